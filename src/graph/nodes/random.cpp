// Draws one of its paths by weight.
#include "graph/behaviour.hpp"

namespace gardenling::graph::nodes {
namespace {

void drawAPath(Visit& visit) {
  int total = 0;
  for (const Path& path : visit.node.paths) total += path.weight;
  int drawn = visit.random.below(total);
  const Path* path = visit.node.paths.data();
  for (; drawn >= path->weight; ++path) drawn -= path->weight;
  visit.next = path->next;
  visit.byChance = true;
}

}  // namespace

constexpr Behaviour kRandom{.act = drawAPath};

}  // namespace gardenling::graph::nodes
