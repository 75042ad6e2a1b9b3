// Runs after the pointer.
#include "graph/behaviour.hpp"

namespace gardenling::graph::nodes {

constexpr Behaviour kChase{.motion = Motion::Chase};

}  // namespace gardenling::graph::nodes
