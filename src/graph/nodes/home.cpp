// Sends the pet to its garden, or leads on if it has none.
#include "graph/behaviour.hpp"

namespace gardenling::graph::nodes {

constexpr Behaviour kHome{.act = [](Visit& visit) { visit.stops = visit.pet.goHome(); }};

}  // namespace gardenling::graph::nodes
