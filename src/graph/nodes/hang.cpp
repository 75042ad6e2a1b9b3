// Crosses the underside of an element, or the top of the viewport, hand over hand.
#include "graph/behaviour.hpp"

namespace gardenling::graph::nodes {

constexpr Behaviour kHang{.motion = Motion::Hang};

}  // namespace gardenling::graph::nodes
