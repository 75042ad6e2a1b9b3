#include "protocol/display.hpp"

#include <algorithm>

#include "protocol/targets.hpp"

namespace gardenling::protocol {
namespace {

// With nothing to see, only events and sounds wait for the host, and they can wait this long.
constexpr int kUnseenTicks = seconds(1);
// In art pixels.
constexpr int kSignHeight = 14;

// Changes that fall between two beats are shown together, on the later one.
int onTheBeat(int ticks, Tick now) {
  if (ticks >= kForever) return kForever;
  // Whatever changes this often is moving, and has something new for every beat.
  if (ticks <= kBeat) ticks = 1;
  return ticks + static_cast<int>((kBeat - (now + ticks) % kBeat) % kBeat);
}

// Hearts after a touch, or else the sign of a pause.
void addSign(Scene& scene, const Figure& pet, const PetPicture& picture, std::optional<int> hearts,
             bool paused, int pageScale) {
  if ((!hearts && !paused) || picture.bounds().empty()) return;
  const int scale = pet.onPage ? pageScale : 1;
  const Rect bounds = picture.bounds();
  const Point above{bounds.x + bounds.width / 2, bounds.y - 1};
  Point at = pet.at + Point{above.x * scale, above.y * scale};
  // At the top of the screen it overlaps the pet rather than leaving the picture.
  at.y = std::max(at.y, kSignHeight * scale);
  const Figure sign{hearts ? "sign-hearts" : "sign-paused", at, hearts.value_or(0), false, pet.onPage};
  scene.actors.push_back({.figure = sign, .inFront = true});
}

void addSigns(Scene& scene, const PetPicture& first, const world::World& world, bool paused) {
  const int scale = world.environment().page.scale;
  for (std::size_t i = scene.actors.size(); i-- > 0;) {
    const Actor actor = scene.actors[i];
    const auto hearts = actor.role == Role::Friend ? world.findPet(actor.id)->heartsAge() : std::nullopt;
    if (hearts)
      addSign(scene, actor.figure, PetPicture(scene, {actor.figure}, fileOf(world, actor)), hearts, false,
              scale);
  }
  addSign(scene, scene.pet.figure, first, world.pet().heartsAge(), paused, scale);
}

}  // namespace

const Frame& Display::update(const world::World& world, const Drawing& drawing, bool paused) {
  const bool showsGarden =
      drawing.homeKit != nullptr && (drawing.evenUnseen || world.environment().sight != Sight::None);
  Scene scene = world.scene();
  const PetPicture pet(scene, scene.pet, *world.pet().file());
  // The built-in pet's load is part of its portrait, which is not drawn for own art.
  if (pet.isOwn() && !scene.pet.carried.empty()) {
    const Point top = scene.pet.figure.at + Point{0, pet.bounds().y};
    scene.actors.push_back({.figure = {scene.pet.carried, top}, .inFront = true});
  }
  addSigns(scene, pet, world, paused);
  frame_.garden = {};
  frame_.pet = frame_.magpie = {};
  frame_.ownArt.clear();
  const int ticksUntilGarden =
      showsGarden ? (this->*drawing.homeKit->show)(scene, pet, world, drawing) : kForever;
  const int ticksUntilHome = std::min(ticksUntilGarden, world.ticksUntilHomeChanges());
  const int ticksUntilPage = std::min(showPage(scene, pet, world), world.ticksUntilPageChanges());

  const bool falling = world.falling();
  const auto dashes = [](const roam::Pet& each) { return each.body().ticksUntilChange() == 1; };
  const auto pleased = [](const roam::Pet& each) { return each.heartsAge().has_value(); };
  frame_.playing = world.pet().controller() == Controller::Game;
  frame_.needsPage = world.place() != body::Place::Garden || !frame_.figures.empty();
  // A party that is due needs time to pass, and the page, though the garden be out of view.
  frame_.needsPage = frame_.needsPage || world.home().partyDue();
  frame_.smooth = falling || (paused && std::ranges::any_of(world.pets(), pleased)) ||
                  (!paused && (frame_.playing || std::ranges::any_of(world.pets(), dashes)));
  frame_.wake = onTheBeat(std::min(ticksUntilHome, ticksUntilPage), scene.tick);
  frame_.gardenWake = showsGarden ? onTheBeat(ticksUntilHome, scene.tick) : kForever;
  frame_.pageWake = frame_.smooth ? 1 : ticksUntilPage;
  // An author's own timing would judder on the beat.
  if (pet.isOwn()) frame_.wake = std::min(frame_.wake, pet.ticksUntilChange);
  for (const roam::Pet& each : world.pets()) frame_.wake = std::min(frame_.wake, each.ticksUntilTimedFrame());
  if (!showsGarden && !frame_.needsPage) frame_.wake = std::max(frame_.wake, kUnseenTicks);
  if (paused) frame_.wake = kForever;
  if (frame_.smooth) frame_.wake = 1;
  return frame_;
}

int Display::showPage(const Scene& scene, const PetPicture& pet, const world::World& world) {
  const int scale = world.environment().page.scale;
  int ticks = kForever;
  frame_.figures.clear();
  const auto add = [&](const Actor& actor, const PetPicture& picture, const roam::Pet* who) {
    if (!actor.figure.onPage || picture.box.width == 0) return;
    const OwnArt& own = picture.own;
    const auto ownKey = static_cast<std::uint32_t>(own.sprite) << 19 ^
                        static_cast<std::uint32_t>(own.frame * 2 + static_cast<int>(own.mirrored));
    frame_.figures.push_back({actor.role, actor.id, placed(picture.box, actor.figure.at, scale),
                              picture.isOwn() ? ownKey ^ who->file()->hash : picture.portrait.key(), own,
                              letsInputThrough(world, actor, who), picture.portrait});
    if (who != nullptr) frame_.figures.back().opacity = who->opacity();
    // A toy's frames show how far it has rolled, and not the time.
    if (actor.role != Role::Ball) ticks = std::min(ticks, picture.ticksUntilChange);
  };
  for (const Actor& actor : scene.actors) {
    if (!actor.figure.onPage) continue;
    add(actor, PetPicture(scene, {actor.figure}, fileOf(world, actor)),
        actor.role == Role::Friend ? world.findPet(actor.id) : nullptr);
  }
  add({scene.pet.figure, Role::Pet}, pet, &world.pet());
  return ticks;
}

render::Picture Display::draw(std::size_t figure, render::Renderer& renderer) const {
  return figure < frame_.figures.size() ? renderer.draw(frame_.figures[figure].portrait) : render::Picture{};
}

}  // namespace gardenling::protocol
