// Waits a moment for the host, which alone can find an element. If it does, it takes the pet there and leads
// on with Runner::leadTo.
#include "graph/behaviour.hpp"

namespace gardenling::graph::nodes {
namespace {

void awaitTheHost(Visit& visit) {
  visit.ticks = kTicksPerSecond / 2;
  visit.next = visit.node.otherwise;
}

}  // namespace

constexpr Behaviour kGoto{.motion = Motion::Stand, .act = awaitTheHost};

}  // namespace gardenling::graph::nodes
