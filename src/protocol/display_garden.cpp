// The garden's part of a frame.
#include <algorithm>
#include <array>
#include <utility>

#include "protocol/display.hpp"
#include "protocol/targets.hpp"

namespace gardenling::protocol {
namespace {

// These built-in animations draw the gift, or a part of it, on the pet.
constexpr auto kTakenUp = std::to_array<std::pair<std::string_view, Gift>>({
    {"use-guitar", Gift::Guitar},
    {"use-jump-rope", Gift::JumpRope},
    {"use-hat-rack", Gift::HatRack},
    {"use-telephone", Gift::Telephone},
});

// What stands in for such an animation has empty hands, so the gift stays where it is.
void putBack(Scene& scene, std::string_view animation) {
  for (const auto& [takes, gift] : kTakenUp) {
    if (animation != takes) continue;
    scene.usedByFriends.remove(gift);
    if (scene.inUse == gift) scene.inUse.reset();
  }
}

}  // namespace

// It also marks these figures in the scene, so that the renderer leaves room for them.
int Display::showOwnArt(Scene& scene, const PetPicture& pet, const world::World& world, const Rect& area) {
  int ticks = kForever;
  const auto add = [&](int id, Figure& figure, const PetPicture& picture) {
    if (figure.onPage || !picture.isOwn()) return;
    if (picture.standsIn) putBack(scene, figure.sprite);
    // A pixel more each way, since its edges were rounded.
    const Rect box = picture.bounds();
    figure.ownArt = Rect{figure.at.x + box.x - 1, figure.at.y + box.y - 1, box.width + 2, box.height + 2};
    const int depth = render::depthOf(figure.at);
    frame_.ownArt.insert(std::ranges::upper_bound(frame_.ownArt, depth, {}, &GardenFigure::depth),
                         {id, placed(picture.box, figure.at - Point{area.x, area.y}), picture.own, depth});
    if (!render::overlap(*figure.ownArt, area).empty()) ticks = std::min(ticks, picture.ticksUntilChange);
  };
  for (Actor& actor : scene.actors) {
    const graph::PetFile& file = fileOf(world, actor);
    if (!file.sprites.empty()) add(actor.id, actor.figure, PetPicture(scene, {actor.figure}, file));
  }
  add(0, scene.pet.figure, pet);
  return ticks;
}

int Display::showGarden(Scene& scene, const PetPicture& pet, const world::World& world,
                        const Drawing& drawing) {
  const int ticksUntilOwnArt = showOwnArt(scene, pet, world, drawing.camera.area());
  const auto layers = pet.isOwn() || !frame_.ownArt.empty() ? render::Layers::Two : render::Layers::One;
  if (stale_ || layers != view_.layers()) {
    view_ = render::View(layers);
    stale_ = false;
  }
  frame_.garden = drawing.renderer.draw(view_, scene, drawing.camera);

  const Point corner{view_.area().x, view_.area().y};
  if (!scene.pet.figure.onPage) frame_.pet = placed(pet.box, scene.pet.figure.at - corner);
  for (const Actor& actor : scene.actors) {
    if (actor.role != Role::Magpie || actor.figure.onPage) continue;
    // Out of the window it has no box, and so no bubble.
    if (!view_.area().contains(actor.figure.at)) continue;
    frame_.magpie = placed(boxOf(render::Portrait(scene, actor.figure).bounds()), actor.figure.at - corner);
  }
  return std::min(ticksUntilOwnArt, frame_.garden.ticksUntilChange);
}

}  // namespace gardenling::protocol
