// Sending the pet to a gift: it runs there, and uses the gift or admires it.
#include <algorithm>
#include <array>

#include "garden/garden.hpp"
#include "garden/gift_places.hpp"
#include "garden/rules.hpp"
#include "garden/steps.hpp"

namespace gardenling::garden {
namespace {

// What the pet does at a gift, and what it must have in its hands for that.
struct Visit {
  Step step = Step::Admire;
  Waypoint place{};
  Load load = Load::None;
};

// The gifts that otherwise serve only a need, and so tempt nobody in passing.
constexpr auto kNeedfulVisits = std::to_array<Visit>({
    {Step::PickFruit, Waypoint::MidLeft},
    {Step::Harvest, Waypoint::Right},
    {Step::FridgeLook, Waypoint::KitchenLeft},
    {Step::Cook, Waypoint::KitchenRight, Load::Carrot},
    {Step::Blend, Waypoint::KitchenRight, Load::Grapes},
    {Step::SleepInBed, Waypoint::Bedroom},
    {Step::PoopInToilet, Waypoint::Toilet},
});

// In art pixels.
constexpr Rect kHouse{188, 18, 144, 143};
constexpr int kStoreyHeight = 40;
constexpr int kLawnLine = 176;

Visit visitTo(Gift gift) {
  for (const Step step : temptations()) {
    const StepRow& row = rowOf(step);
    if (row.gift == gift && row.temptsAt) return {step, *row.temptsAt};
  }
  for (const Visit& visit : kNeedfulVisits) {
    if (rowOf(visit.step).gift == gift) return visit;
  }
  // What hangs on a wall or flies is admired from the ground below it.
  Point at = placeOf(gift);
  const int floor = (at.y + kStoreyHeight - 1) / kStoreyHeight * kStoreyHeight;
  at.y = kHouse.contains(at) ? floor : std::max(at.y, kLawnLine);
  return {Step::Admire, nearestWaypoint(at)};
}

}  // namespace

void Garden::sendTo(Gift gift, bool isHome, Outbox& out) {
  const bool wasHurrying = hurrying();
  sentTo_.reset();
  if (isHome && rowOf(step_).gift == gift) return;
  sentTo_ = gift;
  if (!isHome || errand_.chore != Chore::None) return;
  stopActivity(out);
  if (step_ != Step::Walk || wasHurrying) return;
  age_ /= kHurry;
  length_ = std::max(length_ / kHurry, age_ + 1);
}

bool Garden::goToGift(Turn& turn) {
  if (sentTo_ && (turn.facts.mess || !turn.owns(*sentTo_))) sentTo_.reset();
  if (!sentTo_) return false;
  const Gift gift = *sentTo_;
  const Visit visit = visitTo(gift);
  putBack();
  setNeed(Need::None);
  needAfter_ = Need::None;
  if (visit.place != node_) {
    hopToward(visit.place, turn);
    return true;
  }
  sentTo_.reset();
  load_ = visit.load;
  if (load_ != Load::None) setNeed(Need::PrepFood);
  if (kConsumables.has(gift)) cooldown(gift) = 0;
  if (visit.step != Step::Admire) {
    begin(visit.step, turn);
    return true;
  }
  record(State::UseGift, gift, turn.out);
  enter(Step::Admire, turn);
  facesLeft_ = placeOf(gift).x < position().x;
  return true;
}

}  // namespace gardenling::garden
