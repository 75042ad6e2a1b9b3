// The actions that are wanted, by the visitor or the caretaker, and which of them comes first.
#include <algorithm>

#include "care/care.hpp"
#include "care/rates.hpp"

namespace gardenling::care {

Outcome Care::tend(Action action, bool hasMedicine) {
  if (dead_) return refused("dead");
  if (action == Action::Medicine && health() == 100) return refused("full-health");
  if (action == Action::Medicine && !hasMedicine) return refused("no-medicine");
  if (action == Action::Clean && messes_.empty()) return refused("no-mess");
  // The visitor wipes up, as by a click on each. Only the caretaker sends the pet with its broom.
  for (Mess& mess : messes_) mess.clicked = mess.clicked || action == Action::Clean;
  want(action, Reason::Requested);
  return kAccepted;
}

Intents Care::plan(const Facts& facts) {
  // A stand-in brings its own medicine.
  const bool standsIn = facts.mode == CareMode::Manual;
  const auto intend = [&](Action action, Reason reason) {
    // Its plans end with the absence, and must not take the visitor's requests with them.
    if (!standsIn || !requested(action)) want(action, reason);
  };
  const bool critical = healthBand() == HealthBand::Critical;
  // Credit never fails, so the medicine will be there.
  if (critical) intend(Action::Medicine, Reason::Critical);
  if (facts.stats.hunger >= kHarmfulLevel) intend(Action::Feed, Reason::Starving);
  if (!messes_.empty()) intend(Action::Clean, Reason::Mess);
  // No stat rises during sleep, so the rest can wait until it wakes.
  if (!facts.asleep) {
    if (facts.stats.poop >= kPressingPoop) intend(Action::Toilet, Reason::Bladder);
    if (facts.stats.hunger >= kPressingHunger && !facts.aboutToEat) intend(Action::Feed, Reason::Hungry);
    if (sick() && (facts.hasMedicine || standsIn)) intend(Action::Medicine, Reason::Sick);
  }
  if (hygiene() < kOkayLevel && !facts.busy) intend(Action::Bathe, Reason::Dirty);
  // The tickets are the visitor's, so it lays in no stock.
  return {.buyMedicine = !standsIn && !facts.hasMedicine && sick(), .onCredit = critical};
}

void Care::dropPlans() {
  for (Reason& reason : reasons_) {
    if (reason != Reason::Requested) reason = Reason::None;
  }
}

void Care::want(Action action, Reason reason) { reasonFor(action) = std::min(reasonFor(action), reason); }

void Care::complete(Action action, Outbox& out) {
  if (reasonFor(action) == Reason::None) return;
  reasonFor(action) = Reason::None;
  out.record(CareRecord{nameOf(action)});
}

std::optional<Task> Care::task() const {
  Task first{.reason = Reason::None};
  for (std::size_t i = 0; i < reasons_.size(); ++i) {
    if (reasons_[i] < first.reason) first = {static_cast<Action>(i), reasons_[i]};
  }
  return first.reason == Reason::None ? std::nullopt : std::optional{first};
}

bool Care::wiping() const {
  const bool wanted = reasons_[static_cast<std::size_t>(Action::Clean)] != Reason::None;
  return !messes_.empty() && (messes_.back().clicked || (messes_.back().onPage && wanted));
}

Errand Care::errand(bool hasMeal) const {
  const std::optional<Task> first = task();
  if (!first) return {};
  switch (first->action) {
    case Action::Medicine: return {Chore::TakeMedicine};
    case Action::Clean: return wiping() ? Errand{} : Errand{Chore::Sweep, nearestWaypoint(messes_.back().at)};
    case Action::Toilet: return {Chore::Toilet};
    case Action::Feed: return {hasMeal ? Chore::EatMeal : Chore::FindFood};
    case Action::Bathe: return {Chore::Bathe};
  }
  return {};
}

}  // namespace gardenling::care
