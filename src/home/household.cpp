#include "home/household.hpp"

#include <algorithm>

#include "base/archive.hpp"
#include "garden/rules.hpp"

namespace gardenling::home {
namespace {

// Hunger rises by at least twice as much in this time.
constexpr int kTreatHunger = 50;
constexpr int kTreatWait = minutes(2);

}  // namespace

void Household::step(const Facts& facts, Outbox& out) {
  if (treatWait_ > 0) --treatWait_;
  if (facts.where == Whereabouts::Homeless) return;
  if (facts.where == Whereabouts::Home && !down() && !facts.posing) {
    const Deed deed = garden_.step(gardenFacts(facts), out);
    if (deed != Deed::None) applyDeed(deed, facts.care, out);
  } else {
    // Living on the page is half as tiring as a visit to it, which keeps the trips home rare.
    const bool tires = facts.where == Whereabouts::Page && !down() && (!facts.livesOut || out.now % 2 == 0);
    garden_.stepAway(tires, out);
  }
  if (care_.step(garden_.stats(), facts.care, out)) attend(facts, out);
}

void Household::endAbsence(CareMode mode) {
  longAbsence_ = false;
  if (mode == CareMode::Manual) care_.dropPlans();
}

garden::Facts Household::gardenFacts(const Facts& facts) const {
  return {.owned = facts.owned,
          .pace = facts.livesOut ? Pace::Lively : facts.pace,
          .waitsToBeTended = facts.care == CareMode::Manual && !hasStandIn(facts),
          .mess = care_.messes() > 0,
          .sick = care_.sick(),
          .errand = care_.errand(market_.count(Item::Meal) > 0 && maySpendOn(care::Action::Feed, facts.care)),
          .exhibits = facts.exhibits,
          .weather = facts.livesOut ? std::nullopt : facts.weather};
}

void Household::applyDeed(Deed deed, CareMode mode, Outbox& out) {
  if (deed == Deed::Worked) market_.earn(market::kWage);
  if (deed == Deed::AteMeal) market_.take(Item::Meal);
  if (deed == Deed::TookMedicine && maySpendOn(care::Action::Medicine, mode)) market_.take(Item::Medicine);
  care_.notice(deed, mode, out);
}

void Household::attend(const Facts& facts, Outbox& out) {
  const bool home = facts.where == Whereabouts::Home;
  const bool onPage = facts.where == Whereabouts::Page;
  const garden::Need need = garden_.need();
  const care::Intents intents =
      care_.attend({.mode = facts.care,
                    .mortal = facts.mortal,
                    .absent = facts.absent,
                    .standIn = hasStandIn(facts),
                    .stats = garden_.stats(),
                    .onPage = onPage,
                    .position = onPage ? facts.pagePosition : garden_.position(),
                    .grounded = onPage || (home && garden_.grounded()),
                    .asleep = garden_.state() == garden::State::Sleep,
                    .busy = home && garden_.busy(),
                    .aboutToEat = need == garden::Need::Poop || garden::isAboutFood(need),
                    .hasMedicine = market_.count(Item::Medicine) > 0},
                   out);
  if (intents.buyMedicine) {
    market_.buy(Item::Medicine, out, intents.onCredit ? market::Payment::Credit : market::Payment::Cash);
  }
  if (intents.accident) {
    garden_.emptyBladder();
    if (home) garden_.react(garden::Reaction::Accident, out);
  }
  if (home && care_.fainted()) garden_.stopActivity(out);
  if (home && care_.dead()) garden_.interrupt(out);
}

void Household::eatTreat() {
  if (treatWait_ > 0) return;
  treatWait_ = kTreatWait;
  garden_.snack(kTreatHunger);
}

void Household::react(garden::Reaction reaction, Outbox& out) {
  if (!down()) garden_.react(reaction, out);
}

Outcome Household::tend(care::Action action, const Facts& facts) {
  if (facts.where == Whereabouts::Homeless) return refused("no-garden");
  const bool wastesMeal = action == care::Action::Feed && full() && market_.count(Item::Meal) > 0;
  if (wastesMeal && !care_.dead()) return refused("not-hungry");
  return care_.tend(action, market_.count(Item::Medicine) > 0);
}

// Nine tenths full on the panel's meter, as for a bird.
bool Household::full() const { return garden_.stats().hunger < kHarmfulLevel / 10; }

Outcome Household::adopt(const Facts& facts) {
  const Outcome outcome = care_.adopt();
  if (outcome.ok()) garden_.startOver(facts.pace);
  return outcome;
}

bool Household::wantsHome() const { return care_.errand(false).chore != Chore::None || garden_.sentTo(); }

bool Household::freeForOuting() const {
  return !garden_.busy() && garden_.grounded() && !needCalls() && !wantsHome() && !care_.sick() &&
         mayPlay().ok();
}

bool Household::needsHome(CareMode mode) const {
  return mode == CareMode::Manual ? garden_.stats().fatigue >= garden::kNeedLevels.fatigue : needCalls();
}

bool Household::couldLeave(CareMode mode) const {
  using garden::Need;
  const Need need = garden_.need();
  const bool atLeisure = need == Need::None || need == Need::ReadSpot || need == Need::ReturnBook;
  return atLeisure && garden_.grounded() && !needsHome(mode) && !wantsHome() && !down();
}

Waypoint Household::destination(const GiftSet& owned) const {
  const Waypoint toilet = owned.has(Gift::Toilet) ? Waypoint::Toilet : Waypoint::SideHouse;
  const Errand errand = care_.errand(false);
  if (errand.chore == Chore::Sweep) return errand.place;
  if (errand.chore == Chore::Bathe) return owned.has(Gift::Bathtub) ? Waypoint::Bathroom : Waypoint::Lake;
  if (errand.chore == Chore::FindFood) return Waypoint::Lake;
  const Stats& stats = garden_.stats();
  if (errand.chore == Chore::Toilet || stats.poop >= garden::kNeedLevels.poop) return toilet;
  if (stats.hunger >= garden::kNeedLevels.hunger) return Waypoint::Lake;
  return stats.fatigue >= garden::kNeedLevels.fatigue ? Waypoint::Bedroom : kFrontGarden;
}

Outcome Household::mayPlay() const {
  if (care_.dead()) return refused("dead");
  if (care_.fainted()) return refused("fainted");
  return care_.messes() > 0 ? refused("mess") : kAccepted;
}

void Household::show(const Facts& facts, Scene& scene) const {
  if (facts.where == Whereabouts::Homeless) return;
  garden_.show(scene, facts.where == Whereabouts::Home);
  care_.show(scene, facts.where == Whereabouts::Taken);
}

int Household::ticksUntilChange(const Facts& facts) const {
  if (facts.where == Whereabouts::Homeless) return kForever;
  const bool living = facts.where == Whereabouts::Home && !down();
  return std::min(garden_.ticksUntilChange(gardenFacts(facts), living), care_.ticksUntilChange(facts.care));
}

void Household::describe(Archive& archive) {
  archive.object("garden", garden_);
  archive.object("care", care_);
  archive.object("market", market_);
  archive.number("treatWait", treatWait_, 0, kTreatWait);
}

}  // namespace gardenling::home
