// Another way in, which Runner::raise finds by its event. It only leads on.
#include "graph/behaviour.hpp"

namespace gardenling::graph::nodes {

constexpr Behaviour kOn{};

}  // namespace gardenling::graph::nodes
