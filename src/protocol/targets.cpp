#include "protocol/targets.hpp"

#include <algorithm>
#include <climits>

#include "protocol/pet_picture.hpp"

namespace gardenling::protocol {
namespace {

// Pixels by which a mouse may miss a figure.
constexpr int kMouseMargin = 3;
// Pixels a side that a finger takes a figure to have.
constexpr int kFinger = 44;
// Art pixels by which even a finger may miss a gift, since they stand close together.
constexpr int kGiftMargin = 4;

// A box in art pixels from a figure's place, as viewport pixels.
Rect onScreen(const Environment& environment, const Figure& figure, const Rect& box) {
  if (!kHomesExist || figure.onPage) {
    const int scale = environment.page.scale;
    return {figure.at.x + box.x * scale, figure.at.y + box.y * scale, box.width * scale, box.height * scale};
  }
  // Whoever is at home behind a folded dock is in the little house.
  if (!environment.page.garden && environment.page.button) return *environment.page.button;
  const Point corner = environment.toScreen(figure.at + Point{box.x, box.y});
  const Point size = environment.toScreen(figure.at + Point{box.right(), box.bottom()}) - corner;
  return {corner.x, corner.y, size.x, size.y};
}

// How far a point lies outside a box, along the worse axis.
int gapTo(const Rect& box, Point point) {
  if (box.empty()) return INT_MAX;
  return std::max({0, box.x - point.x, point.x - box.right(), box.y - point.y, point.y - box.bottom()});
}

// The nearest wins, and the pet wins a tie.
std::optional<Target> nearest(const world::World& world, Point point, int margin, bool onPage,
                              bool birdsOnly) {
  const Scene scene = world.scene();
  int least =
      birdsOnly || scene.pet.figure.onPage != onPage ? INT_MAX : gapTo(petOnScreen(world, scene), point);
  Target found;
  for (const Actor& actor : scene.actors) {
    if (actor.role == Role::Prop || actor.figure.onPage != onPage || (birdsOnly && actor.role != Role::Bird))
      continue;
    const int gap = gapTo(actorOnScreen(world, scene, actor), point);
    if (gap >= least) continue;
    least = gap;
    found = {actor.role, actor.id};
  }
  return least <= margin ? std::optional{found} : std::nullopt;
}

}  // namespace

Rect petOnScreen(const world::World& world, const Scene& scene) {
  return onScreen(world.environment(), scene.pet.figure, boundsOf(scene, scene.pet, *world.pet().file()));
}

Rect actorOnScreen(const world::World& world, const Scene& scene, const Actor& actor) {
  return onScreen(world.environment(), actor.figure, boundsOf(scene, {actor.figure}, fileOf(world, actor)));
}

const graph::PetFile& fileOf(const world::World& world, const Actor& actor) {
  static const graph::PetFile none;
  const roam::Pet* pet = actor.role == Role::Friend ? world.findPet(actor.id) : nullptr;
  return pet != nullptr ? *pet->file() : none;
}

bool letsInputThrough(const world::World& world, const Actor& actor, const roam::Pet* who) {
  if (actor.role == Role::Prop || (who != nullptr && who->body().chasing())) return true;
  if (Target{actor.role}.isToy()) return false;
  const body::Page& page = world.environment().page;
  const Point feet = actor.figure.at;
  const Rect underFinger{feet.x - kFinger / 2, feet.y - kFinger, kFinger, kFinger + kMouseMargin};
  // A pet stays within reach over the page's own controls, or it could never be taken off one.
  if (who == nullptr && body::firstIn(page.avoid, underFinger) != nullptr) return true;
  const Point point = feet - Point{0, kFinger / 4};
  // The garden's picture lies within the dock's box, and there only what is on top of that matters.
  const int harmless = who != nullptr && world.environment().overGarden(point) ? 1 : 0;
  return std::ranges::count_if(page.ours, [&](const Rect& box) { return box.contains(point); }) > harmless;
}

std::optional<Target> targetInGarden(const world::World& world, Point point, int margin, bool birdsOnly) {
  if (!kHomesExist) return std::nullopt;
  const auto figure = nearest(world, point, margin, false, birdsOnly);
  const Environment& environment = world.environment();
  if (figure || birdsOnly || !environment.overGarden(point)) return figure;
  const Point at = environment.toGarden(point);
  const int reach = std::min(environment.toGarden(point + Point{margin, 0}).x - at.x, kGiftMargin);
  const auto gift = world.home().giftAt(at, std::max(reach, 1));
  return gift ? std::optional{Target{Role::Gift, static_cast<int>(*gift)}} : std::nullopt;
}

std::optional<Target> targetAt(const world::World& world, Point point) {
  if (world.pet().controller() == Controller::Game) return std::nullopt;
  const auto onPage = nearest(world, point, kMouseMargin, true, false);
  if (onPage || !world.environment().overGarden(point)) return onPage;
  return targetInGarden(world, point, kMouseMargin, false);
}

}  // namespace gardenling::protocol
