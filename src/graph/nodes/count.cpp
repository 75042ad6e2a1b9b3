// Changes a saved number.
#include "graph/behaviour.hpp"

namespace gardenling::graph::nodes {
namespace {

void change(Visit& visit) {
  const Node& node = visit.node;
  const int before = visit.counts.get(node.name);
  visit.counts.set(node.name, node.sets ? node.amount : before + node.amount);
  if (visit.counts.get(node.name) != before) visit.outbox.saveDue = true;
}

}  // namespace

constexpr Behaviour kCount{.act = change};

}  // namespace gardenling::graph::nodes
