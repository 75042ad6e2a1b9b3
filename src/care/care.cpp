// The pet's condition: what wears it down, what restores it, and how it shows.
#include "care/care.hpp"

#include <algorithm>

#include "base/archive.hpp"
#include "care/rates.hpp"

namespace gardenling::care {
namespace {

constexpr int kFull = 100 * kPoint;
constexpr int kVitalsTicks = minutes(1);

// A quiet spot on the lawn, clear of the gifts and the paths.
constexpr Point kMemorialPlace{120, 178};

// A mess lies behind the pet's feet, so that the pet does not hide it.
constexpr Point kMessOffset{-7, 0};

void adjust(int& level, int by) { level = std::clamp(level + by, 0, kFull); }

// 0 for the best band, 3 for the worst.
int bandOf(int points, int thirdLevel) {
  if (points >= kGoodLevel) return 0;
  if (points >= kOkayLevel) return 1;
  return points >= thirdLevel ? 2 : 3;
}

}  // namespace

HealthBand Care::healthBand() const { return static_cast<HealthBand>(bandOf(health(), kSickLevel)); }
HygieneBand Care::hygieneBand() const { return static_cast<HygieneBand>(bandOf(hygiene(), kDirtyLevel)); }

bool Care::step(const Stats& stats, CareMode mode, Outbox& out) {
  if (mode == CareMode::Off) turnOff();
  if (dead_) return false;
  if (fainted() && --faintLeft_ == 0) health_ = std::max(health_, kRecoveredHealth * kPoint);
  if (wiping() && ++wipeAge_ == 1) out.play(Sound::Sweep);
  if (wipeAge_ >= kWipeTicks) removeMess(out);

  if (++clock_ >= kVitalsTicks) {
    clock_ = 0;
    out.record(VitalsRecord{health(), hygiene()});
  }
  if (mode == CareMode::Off) return false;
  const bool pulse = clock_ % kPulse == 0;
  const bool wasSick = sick();
  if (pulse) drift(stats);
  if (sick() && !wasSick) out.record(CareRecord{"sick"});
  return pulse || stats.poop >= kAccidentLevel;
}

void Care::turnOff() {
  // Without care nobody would be offered a new pet, so this one comes back.
  if (dead_) dead_ = memorial_ = false;
  health_ = hygiene_ = kFull;
  dirtyPulses_ = faintLeft_ = wipeAge_ = 0;
  messes_.clear();
  dropPlans();
  reasonFor(Action::Clean) = Reason::None;
}

void Care::drift(const Stats& stats) {
  adjust(hygiene_, -kGettingGrubby - (messes_.empty() ? 0 : kMessGrime));
  dirtyPulses_ = hygiene() < kOkayLevel ? std::min(dirtyPulses_ + 1, kHarmlessDirtPulses) : 0;

  const int harm = (dirtyPulses_ == kHarmlessDirtPulses ? kDirtHarm : 0) +
                   (stats.hunger >= kHarmfulLevel ? kStarvingHarm : 0) +
                   (stats.fatigue >= kHarmfulLevel ? kExhaustionHarm : 0);
  // Good care cannot cure: a sick pet needs medicine, and one with no health left must collapse.
  const bool wellKept = harm == 0 && messes_.empty() && !sick();
  adjust(health_, (wellKept ? kGoodCare : 0) - kAgeing - harm);
}

Intents Care::attend(const Facts& facts, Outbox& out) {
  if (fainted()) return {};
  if (health_ == 0 && facts.grounded) {
    collapse(facts.mortal && !facts.absent, out);
    return {};
  }
  // On the page no hop wakes the host as poop rises, so the accident waits for the pulse, which does.
  const bool watched = !facts.onPage || clock_ % kPulse == 0;
  if (facts.stats.poop >= kAccidentLevel && facts.grounded && watched) {
    haveAccident(facts, out);
    return {.accident = true};
  }
  if (sick() && clock_ % (kVitalsTicks / 2) == 0 && !facts.asleep) out.play(Sound::Sneeze);
  if (facts.mode == CareMode::Auto || facts.standIn) return plan(facts);
  dropPlans();
  return {};
}

void Care::collapse(bool fatal, Outbox& out) {
  out.record(CareRecord{fatal ? "death" : "faint"});
  out.play(fatal ? Sound::Farewell : Sound::Faint);
  out.saveDue = true;
  if (fatal) {
    dead_ = memorial_ = true;
    messes_.clear();
    reasons_.fill(Reason::None);
  } else {
    faintLeft_ = kFaintTicks;
  }
}

Outcome Care::adopt() {
  if (!dead_) return refused("alive");
  *this = Care{};
  memorial_ = true;
  return kAccepted;
}

void Care::haveAccident(const Facts& facts, Outbox& out) {
  if (messes() >= kMostMesses) messes_.erase(messes_.begin());
  messes_.push_back({facts.position, facts.onPage});
  wipeAge_ = 0;
  adjust(hygiene_, -kAccidentGrime * kPoint);
  reasonFor(Action::Toilet) = Reason::None;
  out.record(CareRecord{"accident"});
  // At home the sound comes with the pet's reaction.
  if (facts.onPage) out.play(Sound::Accident);
}

void Care::wipe(int mess) {
  if (mess >= messes() || messes_[static_cast<std::size_t>(mess)].clicked) return;
  messes_[static_cast<std::size_t>(mess)].clicked = true;
  // Messes go from the back.
  std::rotate(messes_.begin() + mess, messes_.begin() + mess + 1, messes_.end());
}

void Care::removeMess(Outbox& out) {
  wipeAge_ = 0;
  if (messes_.empty()) return;
  if (messes_.back().clicked && messes() == 1) want(Action::Clean, Reason::Requested);
  messes_.pop_back();
  if (messes_.empty()) complete(Action::Clean, out);
}

void Care::notice(Deed deed, CareMode mode, Outbox& out) {
  switch (deed) {
    case Deed::Worked:
    case Deed::Played:
      if (mode != CareMode::Off) adjust(hygiene_, -kPoint / kDeedsPerPoint);
      return;
    case Deed::Ate:
    case Deed::AteMeal: return complete(Action::Feed, out);
    case Deed::Pooped: return complete(Action::Toilet, out);
    case Deed::Bathed:
      adjust(hygiene_, kBathBoost * kPoint);
      // A soak for pleasure counts as a bath.
      if (mode != CareMode::Off) want(Action::Bathe, Reason::Dirty);
      return complete(Action::Bathe, out);
    case Deed::TookMedicine: adjust(health_, kMedicineBoost * kPoint); return complete(Action::Medicine, out);
    case Deed::Swept: return removeMess(out);
    case Deed::None: return;
  }
}

void Care::show(Scene& scene, bool petIsTaken) const {
  const int age = clock_;
  int id = 0;
  for (const Mess& mess : messes_) {
    const bool going = mess.clicked || (wiping() && &mess == &messes_.back());
    const Figure figure{going ? "scuffle" : "mess", mess.at + kMessOffset, going ? wipeAge_ : age, false,
                        mess.onPage};
    scene.actors.push_back({figure, Role::Mess, id++});
  }
  if (memorial_) scene.actors.push_back({{"memorial", kMemorialPlace, age}});

  PetLook& pet = scene.pet;
  if (dead_) {
    pet = {};
    return;
  }
  // The broom goes toward the mess.
  if (pet.figure.sprite == "clean" && !messes_.empty()) {
    pet.figure.flipped = (messes_.back().at + kMessOffset).x < pet.figure.at.x;
  }
  pet.pale = sick();
  if (pet.mood != Mood::Happy && sick()) pet.mood = Mood::Low;
  if (healthBand() == HealthBand::Healthy) pet.mood = Mood::Happy;
  if (hygieneBand() == HygieneBand::Dirty) pet.grime = Grime::Smudged;
  if (hygieneBand() == HygieneBand::Filthy) pet.grime = Grime::Flies;

  Figure& figure = pet.figure;
  if (sick() && figure.sprite == "idle") figure.sprite = "sick-idle";
  if (sick() && figure.sprite == "walk") figure.sprite = "sick-walk";
  if (fainted() && !petIsTaken) {
    figure.sprite = "faint";
    figure.age = kFaintTicks - faintLeft_;
    pet.carried = {};
  }
}

int Care::ticksUntilChange(CareMode mode) const {
  if (dead_) return mode == CareMode::Off ? 1 : kForever;
  const int period = mode == CareMode::Off ? kVitalsTicks : kPulse;
  int calm = period - clock_ % period;
  if (fainted()) calm = std::min(calm, faintLeft_);
  if (wiping()) calm = std::min(calm, wipeAge_ == 0 ? 1 : kWipeTicks - wipeAge_);
  return calm;
}

void Care::Mess::describe(Archive& archive) {
  archive.point("at", at, kFarthest);
  archive.flag("onPage", onPage);
  archive.flag("clicked", clicked);
}

void Care::describe(Archive& archive) {
  archive.number("health", health_, 0, kFull);
  archive.number("hygiene", hygiene_, 0, kFull);
  archive.number("clock", clock_, 0, kVitalsTicks - 1);
  archive.number("dirtyPulses", dirtyPulses_, 0, kHarmlessDirtPulses);
  archive.number("faintLeft", faintLeft_, 0, kFaintTicks);
  archive.number("wipeAge", wipeAge_, 0, kWipeTicks - 1);
  archive.flag("dead", dead_);
  archive.flag("memorial", memorial_);
  archive.list("messes", messes_, kMostMesses);
  archive.enter("wanted");
  for (std::size_t i = 0; i < reasons_.size(); ++i)
    archive.activity(kActionNames[i], reasons_[i], kReasonNames);
  archive.leave();
  if (messes_.empty()) reasonFor(Action::Clean) = Reason::None;
}

}  // namespace gardenling::care
