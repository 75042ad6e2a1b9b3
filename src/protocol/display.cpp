#include "protocol/display.hpp"

#include <algorithm>

#include "protocol/group_photo.hpp"
#include "protocol/little_house.hpp"
#include "protocol/pet_picture.hpp"
#include "protocol/targets.hpp"

namespace gardenling::protocol {
namespace {

// With nothing to see, only events and sounds wait for the host, and they can wait this long.
constexpr int kUnseenTicks = seconds(1);
// In art pixels.
constexpr int kSignHeight = 14;
// A host that shows the garden wakes sooner than this. The window need not follow all of a longer run.
constexpr int kLongestFollowed = seconds(8);

// Changes that fall between two beats are shown together, on the later one.
int onTheBeat(int ticks, Tick now) {
  if (ticks >= kForever) return kForever;
  // Whatever changes this often is moving, and has something new for every beat.
  if (ticks <= kBeat) ticks = 1;
  return ticks + static_cast<int>((kBeat - (now + ticks) % kBeat) % kBeat);
}

// Hearts after a touch, or else the sign of a pause.
void addSign(Scene& scene, const PetLook& look, std::optional<int> hearts, bool paused, int pageScale) {
  if (!hearts && !paused) return;
  const Figure& pet = look.figure;
  const Rect bounds = render::Portrait(scene, look).bounds();
  if (bounds.empty()) return;
  const int scale = pet.onPage ? pageScale : 1;
  const Point above{bounds.x + bounds.width / 2, bounds.y - 1};
  Point at = pet.at + Point{above.x * scale, above.y * scale};
  // At the top of the screen it overlaps the pet rather than leaving the picture.
  at.y = std::max(at.y, kSignHeight * scale);
  const Figure sign{hearts ? "sign-hearts" : "sign-paused", at, hearts.value_or(0), false, pet.onPage};
  scene.actors.push_back({.figure = sign, .inFront = true});
}

void addSigns(Scene& scene, const world::World& world, bool paused) {
  const int scale = world.environment().page.scale;
  for (std::size_t i = scene.actors.size(); i-- > 0;) {
    const Actor& actor = scene.actors[i];
    if (actor.role == Role::Friend)
      addSign(scene, {actor.figure}, world.findPet(actor.id)->heartsAge(), false, scale);
  }
  addSign(scene, scene.pet, world.pet().heartsAge(), paused, scale);
}

// Gives every pet that has its own art its pose in that.
Scene sceneOf(const world::World& world, bool paused, bool posed) {
  Scene scene = world.scene(posed);
  if (kHomesExist && posed) lineUp(scene);
  for (Actor& actor : scene.actors)
    actor.figure.own = ownPoseOf(scene, actor.figure, fileOf(world, actor), actor.id);
  Figure& pet = scene.pet.figure;
  pet.own = ownPoseOf(scene, pet, *world.pet().file(), 0);
  if (!posed) addSigns(scene, world, paused);
  return scene;
}

// Returns the ticks until one of the figures' sprites changes.
int showPage(Frame& frame, const Scene& scene, const world::World& world) {
  int ticks = kForever;
  const auto add = [&](const Actor& actor, const PetLook& look, const roam::Pet* who) {
    const render::Portrait portrait(scene, look);
    const Box box = placed(portrait.box(), actor.figure.at, world.environment().page.scale);
    if (box.width == 0) return;
    frame.figures.push_back(
        {actor.role, actor.id, box, portrait.key(), letsInputThrough(world, actor, who), portrait});
    if (who != nullptr) frame.figures.back().opacity = who->opacity();
    // A toy's frames show how far it has rolled, and not the time.
    if (actor.role != Role::Ball) ticks = std::min(ticks, portrait.ticksUntilChange());
  };
  for (const Actor& actor : scene.actors) {
    if (actor.figure.onPage)
      add(actor, {actor.figure}, actor.role == Role::Friend ? world.findPet(actor.id) : nullptr);
  }
  if (scene.pet.figure.onPage) add({scene.pet.figure, Role::Pet}, scene.pet, &world.pet());
  return ticks;
}

}  // namespace

Frame frameOf(const world::World& world, const render::Camera& camera, const HomeKit* kit, bool paused,
              bool posed) {
  Frame frame;
  Scene scene = sceneOf(world, paused, posed);
  if (!kHomesExist) kit = nullptr;
  if (kit != nullptr) kit->show(frame, scene, camera);
  const int ticksUntilHome = std::min(frame.garden.ticksUntilChange, world.ticksUntilHomeChanges());
  const int ticksUntilPage = std::min(showPage(frame, scene, world), world.ticksUntilPageChanges());

  const bool falling = world.falling();
  const auto dashes = [](const roam::Pet& each) { return each.body().ticksUntilChange() == 1; };
  const auto pleased = [](const roam::Pet& each) { return each.heartsAge().has_value(); };
  frame.playing = world.pet().controller() == Controller::Game;
  frame.needsPage = world.place() != body::Place::Garden || !frame.figures.empty();
  // A party that is due needs time to pass, and the page, though the garden be out of view.
  frame.needsPage = frame.needsPage || world.home().partyDue();
  frame.smooth = falling || (paused && std::ranges::any_of(world.pets(), pleased)) ||
                 (!paused && (frame.playing || std::ranges::any_of(world.pets(), dashes)));
  frame.wake = onTheBeat(std::min(ticksUntilHome, ticksUntilPage), scene.tick);
  frame.gardenWake = kit != nullptr ? onTheBeat(ticksUntilHome, scene.tick) : kForever;
  frame.pageWake = frame.smooth ? 1 : ticksUntilPage;
  // An author's own timing would judder on the beat.
  if (const auto& own = scene.pet.figure.own) frame.wake = std::min(frame.wake, own->ticksUntilChange);
  for (const roam::Pet& each : world.pets()) frame.wake = std::min(frame.wake, each.ticksUntilTimedFrame());
  if (kit == nullptr && !frame.needsPage) frame.wake = std::max(frame.wake, kUnseenTicks);
  if (const auto indoors = petInHouse(scene, world)) {
    frame.figures.push_back(indoors->figure);
    frame.pageWake = std::min(frame.pageWake, indoors->ticksUntilChange);
    frame.wake = std::min(frame.wake, onTheBeat(indoors->ticksUntilChange, scene.tick));
  }
  if (paused) frame.wake = kForever;
  if (frame.smooth) frame.wake = 1;
  return frame;
}

void moveCamera(world::World& world, render::Camera& camera, const HomeKit* kit) {
  if (!kHomesExist || kit == nullptr) return;
  if (!camera.showsAll()) (camera.*kit->follow)(world.scene());
  world.senseWindow(camera.area());
}

void runWithCamera(world::World& world, render::Camera& camera, const HomeKit* kit, int ticks) {
  while (ticks > 0) {
    const int toBeat = kBeat - static_cast<int>(world.tick() % kBeat);
    const int step = std::min(ticks, std::max(toBeat, ticks - kLongestFollowed));
    world.run(step);
    ticks -= step;
    if (step >= toBeat) moveCamera(world, camera, kit);
  }
}

}  // namespace gardenling::protocol
