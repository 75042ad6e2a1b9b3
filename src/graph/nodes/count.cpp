// Changes a saved number.
#include "graph/behaviour.hpp"

namespace gardenling::graph::nodes {
namespace {

void change(Visit& visit) {
  const Node& node = visit.node;
  const int before = visit.counts.get(node.name);
  visit.counts.change(node.name, node.amount, node.sets);
  const int after = visit.counts.get(node.name);
  if (after != before) visit.outbox.count({node.name, node.sets ? after : after - before, node.sets});
}

}  // namespace

constexpr Behaviour kCount{.act = change};

}  // namespace gardenling::graph::nodes
