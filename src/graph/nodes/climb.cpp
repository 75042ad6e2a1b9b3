// Climbs the side of an element or of the viewport.
#include "graph/behaviour.hpp"

namespace gardenling::graph::nodes {

constexpr Behaviour kClimb{.motion = Motion::Climb};

}  // namespace gardenling::graph::nodes
