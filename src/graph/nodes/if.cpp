// Goes one way or the other, on one fact.
#include "graph/behaviour.hpp"

namespace gardenling::graph::nodes {
namespace {

bool holds(const Node& node, const Facts& facts, const Counts& counts) {
  const auto inRange = [&](int value) { return value >= node.min && value <= node.max; };
  const auto [hunger, fatigue, poop, health, hygiene, scroll, x, y] = facts.percent;
  switch (node.fact) {
    case Fact::Hunger: return inRange(hunger);
    case Fact::Fatigue: return inRange(fatigue);
    case Fact::Poop: return inRange(poop);
    case Fact::Health: return inRange(health);
    case Fact::Hygiene: return inRange(hygiene);
    case Fact::Scroll: return inRange(scroll);
    case Fact::X: return inRange(x);
    case Fact::Y: return inRange(y);
    case Fact::Gift: return facts.owned.has(node.gift);
    case Fact::Path: return matchesPath(node.name, facts.path);
    case Fact::Count: return inRange(counts.get(node.name));
    case Fact::Night: return facts.night;
    case Fact::PointerNear: return facts.pointerNear;
    case Fact::VisitorIdle: return facts.visitorIdle;
    case Fact::VisitorLongIdle: return facts.visitorLongIdle;
    case Fact::OnFloor: return facts.onFloor;
    case Fact::OnLedge: return facts.onLedge;
    case Fact::AtWall: return facts.atWall;
    case Fact::AtCeiling: return facts.atCeiling;
    case Fact::FacingRight: return facts.facingRight;
  }
  return false;
}

}  // namespace

constexpr Behaviour kIf{.act = [](Visit& visit) {
  if (!holds(visit.node, visit.pet.facts(), visit.counts)) visit.next = visit.node.otherwise;
}};

}  // namespace gardenling::graph::nodes
