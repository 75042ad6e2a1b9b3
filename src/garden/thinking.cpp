// What the pet decides to do next. Deciding takes no time: each function here ends by starting a step.
#include <array>

#include "garden/garden.hpp"
#include "garden/rules.hpp"
#include "garden/steps.hpp"

namespace gardenling::garden {
namespace {

struct Goal {
  Waypoint place;
  Step step;
};

// A couch or a mat tempts it only above this fatigue.
constexpr int kDrowsy = 200;

// Each time it decides, there is one chance in this many that it pauses first.
constexpr int kChillOdds = 8;

// The foot of the steps has open lawn beside it and no gift. The pet plays there one time in this many.
constexpr Waypoint kPlayground = Waypoint::FrontDoor;
constexpr int kSeasonalOdds = 3;

Step pastimeIn(Weather weather) {
  // In the order of Season.
  constexpr std::array kPastimes{Step::SniffFlowers, Step::EatMelon, Step::JumpInLeaves, Step::BuildSnowman};
  return weather.rain ? Step::SplashInPuddle : kPastimes[static_cast<std::size_t>(weather.season)];
}

// A gift is used one time in this many, so that a full house does not stop the pet at every step.
int interestOdds(int giftsOwned) {
  if (giftsOwned < 15) return 1;
  return giftsOwned < 25 ? 2 : 3;
}

}  // namespace

void Garden::think(Turn& turn) {
  if (turn.facts.seat) return goToSeat(*turn.facts.seat, turn);
  record(State::Think, {}, turn.out);
  chilled_ = false;
  checkNeeds(turn);
}

void Garden::goToSeat(Seat seat, Turn& turn) {
  if (to_ == seat.at) return begin(Step::Sit, turn);
  if (node_ != seat.from && to_ == positionOf(node_)) return hopToward(seat.from, turn);
  // Off the path: from the last seat back to its waypoint, or on to this one.
  begin(Step::StepBack, turn);
  walkTo(node_ == seat.from ? seat.at : positionOf(node_), turn.facts);
}

void Garden::checkNeeds(Turn& turn) {
  dropLostPlans(turn.facts);
  if (errand_.chore != Chore::None && errand_.chore != Chore::FindFood) return runErrand(turn);
  if (errand_.chore == Chore::FindFood && !isAboutFood(need_)) {
    putBack();
    return showNeed(Need::Food, Step::ShowFood, turn);
  }
  if (errand_.chore == Chore::None && goToGift(turn)) return;
  if (celebrationDue_ && !turn.facts.mess && errand_.chore == Chore::None) {
    celebrationDue_ = false;
    putBack();
    needAfter_ = Need::None;
    setNeed(Need::ExpressJoy);
    return begin(Step::Celebrate, turn);
  }
  if (need_ != Need::None) return moveOn(turn);

  if (showNewNeed(turn)) return;
  if (!chilled_ && random_.chance(1, kChillOdds)) {
    chilled_ = true;
    return enter(random_.chance(1, 2) ? Step::Nod : Step::Bend, turn);
  }
  if (!interact(turn)) moveOn(turn);
}

// Gifts may be locked at any moment, and a mess puts an end to cooking and reading.
void Garden::dropLostPlans(const Facts& facts) {
  if (destination_.gift && !facts.owned.has(*destination_.gift)) destination_ = {};
  if (need_ == Need::PrepFood && (facts.mess || (toolsFor(load_) & facts.owned).empty())) setNeed(Need::Eat);
  if (load_ == Load::Book && (facts.mess || !facts.owned.has(Gift::Bookshelf))) {
    putBack();
    setNeed(Need::None);
  }
}

bool Garden::showNewNeed(Turn& turn) {
  const bool mustGo = stats_.poop >= kNeedLevels.poop;
  const bool hungry = stats_.hunger >= kNeedLevels.hunger;
  const bool helpsItself = !turn.facts.waitsToBeTended;
  if (mustGo && helpsItself) {
    showNeed(Need::Poop, Step::ShowPoop, turn);
  } else if (hungry && helpsItself) {
    showNeed(Need::Food, Step::ShowFood, turn);
  } else if ((mustGo || hungry) && patienceLeft_ == 0) {
    patienceLeft_ = kPatienceTicks;
    showedToiletNeed_ = mustGo && !(hungry && showedToiletNeed_);
    enter(showedToiletNeed_ ? Step::ShowPoop : Step::ShowFood, turn);
  } else if (stats_.fatigue >= kNeedLevels.fatigue && wakefulLeft_ == 0) {
    showNeed(Need::Sleep, Step::ShowSleep, turn);
  } else if (needAfter_ != Need::None) {
    showNeed(needAfter_, needAfter_ == Need::Stretch ? Step::ShowStretch : Step::ShowJoy, turn);
  } else {
    return false;
  }
  return true;
}

void Garden::showNeed(Need need, Step emote, Turn& turn) {
  needAfter_ = Need::None;
  if (!isMetOnTheSpot(need)) destination_ = {};
  need_ = need;
  enter(emote, turn);
}

bool Garden::interact(Turn& turn) {
  if (turn.facts.mess) return false;
  if (node_ == kPlayground && turn.facts.weather && state() == State::Walk &&
      random_.chance(1, kSeasonalOdds)) {
    begin(pastimeIn(*turn.facts.weather), turn);
    return true;
  }
  if (stopAtOwnGift(turn)) return true;
  const bool drowsy = stats_.fatigue > kDrowsy && wakefulLeft_ == 0;
  std::array<Step, kStepCount> choices{};
  int count = 0;
  bool irresistible = false;
  for (const Step step : temptations()) {
    const StepRow& row = rowOf(step);
    if (row.temptsAt != node_ || (row.state == State::Sleep && !drowsy)) continue;
    if (!row.gift || !ready(turn.facts.owned).has(*row.gift)) continue;
    choices[static_cast<std::size_t>(count++)] = step;
    irresistible = irresistible || has(step, kIrresistible);
  }
  if (count == 0) return false;
  if (!irresistible && !random_.chance(1, interestOdds((turn.facts.owned & kAllGifts).size()))) return false;
  const int chosen = count > 1 ? count - 1 - random_.below(count) : 0;
  begin(choices[static_cast<std::size_t>(chosen)], turn);
  return true;
}

void Garden::moveOn(Turn& turn) {
  // A second round happens only at the end of a wander, and the next wander never ends where it begins.
  do {
    if (!destination_.place) {
      const GiftSet owned = turn.facts.owned;
      const bool mayReadOnToilet = stats_.poop > 0 && !turn.facts.waitsToBeTended;
      destination_ = chooseDestination(need_, {node_, owned, ready(owned), mayReadOnToilet}, random_);
    }
    if (destination_.place != node_) return hopToward(destination_.place.value_or(node_), turn);
    destination_ = {};
    if (need_ != Need::None) return meetNeed(turn);
  } while (!interact(turn));
}

void Garden::meetNeed(Turn& turn) {
  if (need_ == Need::ReturnBook) return enter(Step::Shelve, turn);
  if (const std::optional<Step> activity = activityForNeed(turn)) return begin(*activity, turn);
  setNeed(Need::None);
  stand();
}

std::optional<Step> Garden::activityForNeed(const Turn& turn) {
  const bool onCouch = node_ == Waypoint::Living && turn.owns(Gift::Couch);
  const bool onToilet = node_ == Waypoint::Toilet;
  switch (need_) {
    case Need::Food:
      if (node_ == Waypoint::Lake) return Step::FishWait;
      if (node_ == Waypoint::Right) return Step::Harvest;
      if (node_ == Waypoint::KitchenLeft) return Step::FridgeLook;
      if (node_ == Waypoint::MidLeft) return Step::PickFruit;
      return {};
    case Need::PrepFood: {
      const GiftSet tools = toolsFor(load_) & turn.facts.owned;
      const bool cooks = tools.size() > 1 ? random_.chance(1, 2) : tools.has(Gift::Stove);
      return cooks ? Step::Cook : Step::Blend;
    }
    case Need::Eat: return onCouch ? Step::EatOnCouch : Step::Eat;
    case Need::Poop: return onToilet ? Step::PoopInToilet : Step::PoopOutside;
    case Need::Sleep: return sleepHere(turn);
    case Need::ReadSpot:
      if (onToilet) return Step::ReadOnToilet;
      return onCouch ? Step::ReadOnCouch : Step::Read;
    default: return {};
  }
}

Step Garden::sleepHere(const Turn& turn) const {
  if (node_ == Waypoint::Tree) return turn.owns(Gift::PicnicMat) ? Step::NapOnMat : Step::NapOnGrass;
  if (node_ == Waypoint::Living) return Step::NapOnCouch;
  return turn.owns(Gift::Bed) ? Step::SleepInBed : Step::SleepOnFloor;
}

// The pet keeps its need, its destination and its load, and goes back to them afterwards.
void Garden::runErrand(Turn& turn) {
  Goal goal{node_, Step::TakeMedicine};
  switch (errand_.chore) {
    case Chore::EatMeal: goal.step = Step::EatMeal; break;
    case Chore::Sweep: goal = {errand_.place, Step::Sweep}; break;
    case Chore::Toilet:
      goal = turn.owns(Gift::Toilet) ? Goal{Waypoint::Toilet, Step::PoopInToilet}
                                     : Goal{Waypoint::SideHouse, Step::PoopOutside};
      break;
    case Chore::Bathe:
      goal = turn.owns(Gift::Bathtub) ? Goal{Waypoint::Bathroom, Step::BatheInTub}
                                      : Goal{Waypoint::Lake, Step::BatheInLake};
      break;
    default: break;
  }
  if (goal.place != node_) return hopToward(goal.place, turn);
  begin(goal.step, turn);
}

}  // namespace gardenling::garden
