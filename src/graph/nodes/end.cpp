// Has no exit, and so goes back to Start.
#include "graph/behaviour.hpp"

namespace gardenling::graph::nodes {

constexpr Behaviour kEnd{};

}  // namespace gardenling::graph::nodes
