// Plays a built-in sound.
#include "graph/behaviour.hpp"

namespace gardenling::graph::nodes {

constexpr Behaviour kSound{.act = [](Visit& visit) { visit.outbox.play(visit.node.sound); }};

}  // namespace gardenling::graph::nodes
