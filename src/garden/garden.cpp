// The passing of time, and what the world may do to the pet or ask about it.
#include "garden/garden.hpp"

#include <algorithm>

#include "garden/routes.hpp"
#include "garden/rules.hpp"
#include "garden/steps.hpp"

namespace gardenling::garden {
namespace {

constexpr std::array kFirstPoops{0, 0, 10, 350};

}  // namespace

Garden::Garden(std::uint32_t seed, Pace pace) : random_(seed, Stream::Garden) {
  stats_.hunger = random_.between(0, kNeedLevels.hunger);
  const int fatigue = random_.between(0, kNeedLevels.fatigue);
  stats_.fatigue = pace == Pace::Classic ? fatigue : 0;
  stats_.poop = kFirstPoops[static_cast<std::size_t>(random_.below(kFirstPoops.size()))];
  resume(static_cast<Waypoint>(random_.below(kWaypointCount)));
}

void Garden::startOver(Pace pace) {
  *this = Garden(static_cast<std::uint32_t>(random_.below(INT32_MAX)), pace);
}

Deed Garden::step(const Facts& facts, Outbox& out) {
  if (mustStop(facts)) stopActivity(out);
  errand_ = facts.errand;
  if (step_ == Step::Sit && (!facts.seat || facts.seat->at != to_)) age_ = length_;
  const bool waits = paused();
  passTime(out);
  if (waits) return Deed::None;

  if (++age_ < length_) {
    const Cue& cue = rowOf(step_).cue;
    if (cue.sound && cue.everySeconds > 0 && age_ % seconds(cue.everySeconds) == 0) out.play(*cue.sound);
    return Deed::None;
  }
  age_ = length_;
  Turn turn{facts, out};
  finishStep(turn);
  return turn.deed;
}

void Garden::stepAway(bool onPage, Outbox& out) {
  passTime(out);
  if (onPage && ++pageTicks_ >= kPageTicks) {
    pageTicks_ = 0;
    change(kExertion);
  }
}

void Garden::passTime(Outbox& out) {
  if (reactionLeft_ > 0) --reactionLeft_;
  if (wakefulLeft_ > 0) --wakefulLeft_;
  if (patienceLeft_ > 0) --patienceLeft_;
  if (droppingLeft_ > 0 && --droppingLeft_ == 0 && droppingInToilet_) out.play(Sound::Flush);
}

bool Garden::mustStop(const Facts& facts) const {
  if (has(step_, kMustFinish)) return false;
  const StepRow& row = rowOf(step_);
  if (row.gift && !facts.owned.has(*row.gift)) return true;
  if (facts.mess && has(step_, kPastime)) return true;
  if (facts.errand == errand_) return false;
  // A new errand is taken up at once, unless the pet is already doing that very thing.
  switch (facts.errand.chore) {
    case Chore::None: return has(step_, kErrand);
    case Chore::FindFood: return has(step_, kErrand) || !isAboutFood(need_);
    case Chore::Toilet: return row.state != State::Poop;
    default: return true;
  }
}

void Garden::stopActivity(Outbox& out) {
  if (has(step_, kMustFinish)) return;
  if (state() == State::Sleep) {
    rest();
    wakefulLeft_ = kWakefulTicks;
  }
  if (rowOf(step_).gift == Gift::Refrigerator) out.play(Sound::FridgeShut);
  if (isMetOnTheSpot(need_)) need_ = Need::None;

  const Point here = position();
  stand();
  if (here != to_) {
    step_ = Step::StepBack;
    to_ = here;
    walkTo(positionOf(node_), {});
  }
}

void Garden::interrupt(Outbox& out) {
  if (doorOpen()) out.play(Sound::DoorShut);
  stopActivity(out);
  putBack();
  setNeed(Need::None);
  needAfter_ = Need::None;
  errand_ = {};
  sentTo_.reset();
  resume(node_);
}

void Garden::resume(Waypoint place, std::optional<Point> offPath) {
  node_ = place;
  reactionLeft_ = 0;
  pageTicks_ = 0;
  stand();
  if (offPath) from_ = to_ = *offPath;
}

void Garden::react(Reaction reaction, Outbox& out) {
  const bool looksUp = reaction == Reaction::Point && !has(step_, kBetween) && errand_.chore == Chore::None;
  if (looksUp || state() == State::Sleep) stopActivity(out);
  if (reactionLeft_ > 0 && reaction <= reaction_) return;
  const ReactionRow& row = kReactions[static_cast<std::size_t>(reaction)];
  reaction_ = reaction;
  reactionLeft_ = row.ticks;
  out.play(row.sound);
}

void Garden::stand() {
  step_ = Step::Stand;
  age_ = 0;
  length_ = 1;
  from_ = to_ = positionOf(node_);
}

void Garden::putBack() {
  if (load_ == Load::Fruit) cooldown(Gift::Fruit) = 0;
  if (load_ == Load::Carrot) cooldown(Gift::VeggiePatch) = 0;
  if (load_ == Load::Grapes) cooldown(Gift::Refrigerator) = 0;
  load_ = Load::None;
}

void Garden::change(Stats by) {
  stats_.hunger = std::clamp(stats_.hunger + by.hunger, 0, kStatLimit);
  stats_.fatigue = std::clamp(stats_.fatigue + by.fatigue, 0, kStatLimit);
  stats_.poop = std::clamp(stats_.poop + by.poop, 0, kStatLimit);
}

void Garden::setNeed(Need need) {
  need_ = need;
  destination_ = {};
}

State Garden::state() const { return rowOf(step_).state; }

Need Garden::need() const {
  if (errand_.chore == Chore::Toilet) return Need::Poop;
  return errand_.chore == Chore::EatMeal ? Need::Eat : need_;
}

bool Garden::needCalls() const {
  return stats_.hunger >= kNeedLevels.hunger || stats_.fatigue >= kNeedLevels.fatigue ||
         stats_.poop >= kNeedLevels.poop;
}

bool Garden::busy() const {
  return need_ != Need::None || errand_.chore != Chore::None || !has(step_, kBetween) || celebrationDue_ ||
         sentTo_;
}

bool Garden::grounded() const { return !climbing() && !has(step_, kAirborne); }

bool Garden::facesLeft() const { return facesLeft_ || has(step_, kDrawnLeft); }

bool Garden::climbing() const { return step_ == Step::Walk && age_ > 0 && isLadder(node_, next_); }

bool Garden::doorOpen() const { return step_ == Step::Walk && isDoorway(node_, next_); }

// It stops to react only when it has both feet on the floor and no prop to let go of.
bool Garden::paused() const { return reactionLeft_ > 0 && between(); }

bool Garden::between() const { return has(step_, kBetween) && !climbing(); }

GiftSet Garden::ready(GiftSet owned) const {
  for (std::size_t i = 0; i < cooldowns_.size(); ++i) {
    if (cooldowns_[i] > 0) owned.remove(static_cast<Gift>(i));
  }
  return owned;
}

}  // namespace gardenling::garden
