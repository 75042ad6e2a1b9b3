// While the dock is folded, a pet at home is seen in the little house.
#pragma once

#include <optional>

#include "protocol/display.hpp"

namespace gardenling::protocol {

struct PetInHouse {
  PageFigure figure;
  int ticksUntilChange = kForever;
};

// Nothing while it is out, or there is no little house.
std::optional<PetInHouse> petInHouse(const Scene& scene, const world::World& world);

}  // namespace gardenling::protocol
