// Strolls sideways.
#include "graph/behaviour.hpp"

namespace gardenling::graph::nodes {

constexpr Behaviour kWalk{.motion = Motion::Walk};

}  // namespace gardenling::graph::nodes
