// Plays a sprite in place.
#include "graph/behaviour.hpp"

namespace gardenling::graph::nodes {

constexpr Behaviour kIdle{.motion = Motion::Stand};

}  // namespace gardenling::graph::nodes
