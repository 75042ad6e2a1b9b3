// Gives the pet a gift.
#include "graph/behaviour.hpp"

namespace gardenling::graph::nodes {

constexpr Behaviour kUnlock{.act = [](Visit& visit) { visit.pet.unlock(visit.node.gift); }};

}  // namespace gardenling::graph::nodes
