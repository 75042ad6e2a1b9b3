// What a type of node does when the runner enters it. Each file in nodes/ defines one; the catalogue has its
// fields and exits.
#pragma once

#include <optional>

#include "base/random.hpp"
#include "catalog/outbox.hpp"
#include "graph/counts.hpp"
#include "graph/node_list.hpp"
#include "graph/performer.hpp"
#include "graph/pet_file.hpp"

namespace gardenling::graph {

// One entry into a node.
struct Visit {
  const Node& node;
  Performer& pet;
  Random& random;
  Outbox& outbox;
  Counts& counts;
  // How long the node will last, if it has a motion.
  int ticks = 0;
  // Where to go on. It begins as the node's first exit.
  int next = kNoNode;
  // The way on was left to chance, so coming round to the same node again need not be an endless loop.
  bool byChance = false;
  // The graph stops here.
  bool stops = false;
};

struct Behaviour {
  // What the body does meanwhile; nothing for a node that takes no time. If the body cannot, the node takes
  // its second exit at once, or its only one.
  std::optional<Motion> motion{};
  // Runs on entry, once any motion has begun.
  void (*act)(Visit&) = nullptr;
};

}  // namespace gardenling::graph
