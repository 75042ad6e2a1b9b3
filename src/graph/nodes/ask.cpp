// Stands while the host shows the question. The host leads on from the answer, with Runner::leadTo.
#include "graph/behaviour.hpp"

namespace gardenling::graph::nodes {

constexpr Behaviour kAsk{.motion = Motion::Stand};

}  // namespace gardenling::graph::nodes
