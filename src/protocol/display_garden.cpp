// The garden's part of a frame.
#include <array>
#include <utility>

#include "protocol/display.hpp"
#include "render/garden.hpp"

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
void putBack(Scene& scene, const Figure& figure) {
  if (figure.onPage || !figure.own || !figure.own->standsIn) return;
  for (const auto& [takes, gift] : kTakenUp) {
    if (figure.sprite != takes) continue;
    scene.usedByFriends.remove(gift);
    if (scene.inUse == gift) scene.inUse.reset();
  }
}

}  // namespace

void showGarden(Frame& frame, Scene& scene, const render::Camera& camera) {
  const Rect area = camera.area();
  const auto inView = [&](const PetLook& look) {
    return placed(render::Portrait(scene, look).box(), look.figure.at - Point{area.x, area.y});
  };
  putBack(scene, scene.pet.figure);
  if (!scene.pet.figure.onPage) frame.pet = inView(scene.pet);
  for (const Actor& actor : scene.actors) {
    putBack(scene, actor.figure);
    // Out of the window it has no box, and so no bubble.
    if (actor.role == Role::Magpie && !actor.figure.onPage && area.contains(actor.figure.at))
      frame.magpie = inView({actor.figure});
  }
  frame.garden = render::layOutGarden(scene, camera);
}

}  // namespace gardenling::protocol
