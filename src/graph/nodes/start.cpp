// Where every run begins. It only leads on.
#include "graph/behaviour.hpp"

namespace gardenling::graph::nodes {

constexpr Behaviour kStart{};

}  // namespace gardenling::graph::nodes
