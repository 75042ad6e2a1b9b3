// Starting and finishing steps, and what each does to the pet.
#include <algorithm>

#include "garden/garden.hpp"
#include "garden/routes.hpp"
#include "garden/rules.hpp"
#include "garden/steps.hpp"

namespace gardenling::garden {
namespace {

constexpr Stats kMealEffect{.hunger = -800, .fatigue = 100, .poop = 100};

// From this fatigue, a picnic ends in a nap.
constexpr int kPicnicFatigue = 400;

// A lively pet's sleep is this many times shorter.
constexpr int kLivelySpeedUp = 4;

// The row of bushes that it waters.
constexpr Point kBushesMiddle{208, 172};
constexpr Point kBushesLeft{192, 172};
constexpr Point kBushesRight{232, 172};

// Under the trapdoor: the floor, the top of the bed, and where the bed throws it.
constexpr Point kBedroomFloor = positionOf(Waypoint::Bedroom);
constexpr Point kMattress = kBedroomFloor - Point{0, 8};
constexpr Point kBedside = kBedroomFloor + Point{22, 0};

}  // namespace

void Garden::record(State state, std::optional<Gift> gift, Outbox& out) const {
  out.record(StateRecord{nameOf(state), nameOf(node_), gift, nameOf(need()), stats_});
}

void Garden::begin(Step step, Turn& turn) {
  const StepRow& row = rowOf(step);
  if (row.state != State::Think) record(row.state, row.gift, turn.out);
  enter(step, turn);
  earlier_ = 0;
}

void Garden::enter(Step step, Turn& turn) {
  const StepRow& row = rowOf(step);
  earlier_ = std::min(earlier_ + age_, kLongestStep);
  step_ = step;
  age_ = 0;
  length_ = row.length.most > 0 ? random_.between(row.length.least, row.length.most) : row.length.least;
  if (row.state == State::Sleep && turn.facts.pace == Pace::Lively) length_ /= kLivelySpeedUp;
  from_ = to_;
  // Animations at furniture are drawn for one side of it.
  if (!has(step, kBetween)) facesLeft_ = false;
  if (row.cue.sound) turn.out.play(*row.cue.sound);

  switch (step) {
    case Step::Walk: return walkTo(positionOf(next_), turn.facts);
    case Step::CarryCanOut: return walkTo(kBushesMiddle, turn.facts);
    case Step::WaterLeft: return walkTo(kBushesLeft, turn.facts);
    case Step::WaterRight: return walkTo(kBushesRight, turn.facts);
    case Step::CarryCanBack: return walkTo(positionOf(node_), turn.facts);
    case Step::Drop: return fallTo(turn.owns(Gift::Bed) ? kMattress : kBedroomFloor, 0);
    case Step::Bounce: return fallTo(kBedside, kBounceSpeed);
    case Step::StepToBedroom: return walkTo(kBedroomFloor, turn.facts);
    case Step::Eat:
    case Step::EatOnCouch: return turn.out.play(load_ == Load::Smoothie ? Sound::Slurp : Sound::Munch);
    default: return;
  }
}

void Garden::walkTo(Point goal, const Facts& facts) {
  from_ = to_;
  to_ = goal;
  // One pixel a beat. Within one pixel of a waypoint, it has arrived.
  const int pixels = toPixels(distance(toFine(from_), toFine(to_))) - (step_ == Step::Walk ? 1 : 0);
  length_ = std::max(pixels * kBeat * (facts.sick ? 2 : 1), 1);
  // A friend is half as fast again, so that a short visit gets somewhere.
  if (facts.seat) length_ -= length_ / 3;
  if (facts.seat ? facts.seat->hurry : step_ == Step::Walk && hurrying())
    length_ = std::max(length_ / kHurry, 1);
  if (to_.x != from_.x) facesLeft_ = to_.x < from_.x;
}

void Garden::fallTo(Point goal, int speed) {
  to_ = goal;
  length_ = 1;
  while (dropAfter(speed, length_) < (to_.y - from_.y) * kFine) ++length_;
}

void Garden::hopToward(Waypoint place, Turn& turn) {
  next_ = nextHop(node_, place);
  begin(Step::Walk, turn);
  if (doorOpen()) turn.out.play(Sound::DoorOpen);
}

void Garden::finishStep(Turn& turn) {
  const StepRow& row = rowOf(step_);
  // Work that it is sent back to before the gift is ready earns nothing.
  const bool unpaid = row.deed == Deed::Worked && row.gift && cooldown(*row.gift) > 0;
  if (row.startsCooldown && row.gift) cooldown(*row.gift) = kCooldown;
  if (row.needAfter != Need::None) needAfter_ = row.needAfter;
  turn.deed = unpaid ? Deed::Played : row.deed;
  applyEffects(turn);

  if (has(step_, kAside)) return checkNeeds(turn);
  if (step_ == Step::FishTug) {
    if (random_.chance(1, 2)) return enter(Step::FishCatch, turn);
    return enter(random_.chance(1, 2) ? Step::FishBoot : Step::FishSnap, turn);
  }
  if (step_ == Step::Drop && to_ == kMattress) return enter(Step::Bounce, turn);
  if (row.next) return enter(*row.next, turn);
  if (row.deed == Deed::Ate && node_ == Waypoint::Tree && stats_.fatigue >= kPicnicFatigue &&
      wakefulLeft_ == 0) {
    return begin(sleepHere(turn), turn);
  }
  // Whoever sent it on an errand must hear of the deed before it thinks again, or it would set off once more.
  if (errand_.chore != Chore::None && turn.deed != Deed::None) return stand();
  think(turn);
}

void Garden::applyEffects(Turn& turn) {
  switch (step_) {
    case Step::Walk: return arrive(turn.out);
    case Step::ShowStretch:
    case Step::ShowJoy:
    case Step::Celebrate: need_ = Need::None; return;

    case Step::FishCatch: return takeFood(Load::Fish, turn);
    case Step::Harvest: turn.out.play(Sound::PickUp); return takeFood(Load::Carrot, turn);
    case Step::FridgeTake: turn.out.play(Sound::FridgeShut); return takeFood(Load::Grapes, turn);
    case Step::PickFruit: return takeFood(Load::Fruit, turn);
    case Step::Cook:
      return pickUp(load_ == Load::Fish ? Load::CookedFish : Load::CookedCarrot, Need::Eat, turn);
    case Step::Blend: return pickUp(Load::Smoothie, Need::Eat, turn);
    case Step::Eat:
    case Step::EatOnCouch: load_ = Load::None; return digest();
    case Step::EatMeal: return digest();

    case Step::PoopOutside:
    case Step::PoopInToilet: return relieve(turn.out);
    case Step::StepToBedroom:
      node_ = Waypoint::Bedroom;
      destination_ = {};
      return;

    case Step::SearchBooks: return pickUp(Load::Book, Need::ReadSpot, turn);
    case Step::ReadOnToilet: relieve(turn.out); [[fallthrough]];
    case Step::Read:
    case Step::ReadOnCouch: return setNeed(Need::ReturnBook);
    case Step::Shelve: putBack(); return setNeed(Need::None);
    default: return state() == State::Sleep ? rest() : change(rowOf(step_).effect);
  }
}

void Garden::arrive(Outbox& out) {
  if (doorOpen()) out.play(Sound::DoorShut);
  node_ = next_;
  change(kExertion);
  for (int& hops : cooldowns_) hops = std::max(hops - 1, 0);
}

void Garden::pickUp(Load load, Need need, Turn& turn) {
  load_ = load;
  setNeed(need);
  turn.out.play(Sound::PickUp);
}

void Garden::takeFood(Load food, Turn& turn) {
  load_ = food;
  const bool hasTool = !(toolsFor(food) & turn.facts.owned).empty();
  setNeed(hasTool && random_.chance(1, 2) ? Need::PrepFood : Need::Eat);
}

void Garden::digest() {
  change(kMealEffect);
  if (!isAboutFood(need_)) return;
  putBack();
  setNeed(Need::None);
}

void Garden::relieve(Outbox& out) {
  emptyBladder();
  droppingInToilet_ = step_ != Step::PoopOutside;
  droppingLeft_ = droppingInToilet_ ? kToiletDroppingTicks : kOutdoorDroppingTicks;
  out.play(Sound::Plop);
}

void Garden::emptyBladder() {
  stats_.poop = 0;
  if (need_ == Need::Poop) setNeed(Need::None);
}

// Gives as much of the sleep's effect as it has slept.
void Garden::rest() {
  const Stats whole = rowOf(step_).effect;
  const int slept = std::min(age_, length_);
  change({.hunger = whole.hunger * slept / length_, .fatigue = whole.fatigue * slept / length_});
  if (need_ == Need::Sleep) setNeed(Need::None);
}

}  // namespace gardenling::garden
