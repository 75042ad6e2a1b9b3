// Leaps to a ledge in reach, and lasts until it lands.
#include "graph/behaviour.hpp"

namespace gardenling::graph::nodes {

constexpr Behaviour kJump{.motion = Motion::Jump};

}  // namespace gardenling::graph::nodes
