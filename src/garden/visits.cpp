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

// Passing a site's own gifts, it stops at one of them one time in this many.
constexpr int kOwnGiftOdds = 3;

// What hangs on a wall or flies is admired from the ground below it.
Waypoint viewpointOf(Point at) {
  const int floor = (at.y + kStoreyHeight - 1) / kStoreyHeight * kStoreyHeight;
  at.y = kHouse.contains(at) ? floor : std::max(at.y, kLawnLine);
  return nearestWaypoint(at);
}

Visit visitTo(Gift gift) {
  for (const Step step : temptations()) {
    const StepRow& row = rowOf(step);
    if (row.gift == gift && row.temptsAt) return {step, *row.temptsAt};
  }
  for (const Visit& visit : kNeedfulVisits) {
    if (rowOf(visit.step).gift == gift) return visit;
  }
  return {Step::Admire, viewpointOf(placeOf(gift))};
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
  if (isOwn(gift)) return goToOwnGift(turn);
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
  ownUse_.clear();
  facesLeft_ = placeOf(gift).x < position().x;
  return true;
}

bool Garden::goToOwnGift(Turn& turn) {
  const auto isWanted = [&](const Exhibit& exhibit) { return exhibit.gift->gift == sentTo_; };
  const auto exhibit = std::ranges::find_if(turn.facts.exhibits, isWanted);
  if (exhibit == turn.facts.exhibits.end()) {
    sentTo_.reset();
    return false;
  }
  putBack();
  setNeed(Need::None);
  needAfter_ = Need::None;
  if (const Waypoint place = viewpointOf(exhibit->foot()); place != node_) {
    hopToward(place, turn);
  } else {
    sentTo_.reset();
    admire(*exhibit, turn);
  }
  return true;
}

bool Garden::stopAtOwnGift(Turn& turn) {
  if (turn.facts.exhibits.empty() || step_ != Step::Walk || !random_.chance(1, kOwnGiftOdds)) return false;
  const Exhibit* chosen = nullptr;
  int seen = 0;
  for (const Exhibit& exhibit : turn.facts.exhibits) {
    const bool isHere = isOwn(exhibit.gift->gift) && viewpointOf(exhibit.foot()) == node_;
    if (isHere && random_.below(++seen) == 0) chosen = &exhibit;
  }
  if (chosen != nullptr) admire(*chosen, turn);
  return chosen != nullptr;
}

void Garden::admire(const Exhibit& exhibit, Turn& turn) {
  const HomeGift& gift = *exhibit.gift;
  turn.out.record(StateRecord{nameOf(State::UseGift), nameOf(node_), gift.gift, nameOf(need()), stats_},
                  gift.id);
  enter(Step::Admire, turn);
  ownUse_ = gift.use;
  facesLeft_ = exhibit.foot().x < position().x;
}

}  // namespace gardenling::garden
