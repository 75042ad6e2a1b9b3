// What is under a point of the screen.
#pragma once

#include <optional>

#include "world/world.hpp"

namespace gardenling::protocol {

using world::Target;

// In viewport pixels, wherever it is.
Rect petOnScreen(const world::World& world, const Scene& scene);
Rect actorOnScreen(const world::World& world, const Scene& scene, const Actor& actor);
// The file whose art draws an actor. Only a friend's may have any.
const graph::PetFile& fileOf(const world::World& world, const Actor& actor);
// Whether a figure on the page leaves the pointer to what lies under it. `who` is null for all but a pet.
bool letsInputThrough(const world::World& world, const Actor& actor, const roam::Pet* who);
// What is at home within `margin` of a viewport point.
std::optional<Target> targetInGarden(const world::World& world, Point point, int margin, bool birdsOnly);
// What a mouse there points at, on the page or in the garden.
std::optional<Target> targetAt(const world::World& world, Point point);

}  // namespace gardenling::protocol
