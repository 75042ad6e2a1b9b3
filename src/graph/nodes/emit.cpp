// Tells the page.
#include "graph/behaviour.hpp"

namespace gardenling::graph::nodes {

constexpr Behaviour kEmit{.act = [](Visit& visit) { visit.outbox.record(EmitRecord{}, visit.node.name); }};

}  // namespace gardenling::graph::nodes
