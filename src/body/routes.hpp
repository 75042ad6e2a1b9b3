// Finds the quickest way from one ledge to another, by running, leaping, dropping and climbing.
#pragma once

#include <optional>

#include "body/terrain.hpp"

namespace gardenling::body {

// The way from one ledge to the next: run to `takeOff`, climb the wall there if there is one, and leap.
struct Leg {
  Foothold takeOff;
  std::optional<Wall> wall;
  Foothold landing;
};

// Nothing if there is no way. The two must be on different ledges.
std::optional<Leg> firstLeg(const Terrain& terrain, Foothold from, Foothold goal);

}  // namespace gardenling::body
