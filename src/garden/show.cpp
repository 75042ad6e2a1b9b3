// What there is to see of the pet and its props, and how soon that changes.
#include <algorithm>
#include <array>

#include "garden/garden.hpp"
#include "garden/gift_places.hpp"
#include "garden/routes.hpp"
#include "garden/rules.hpp"
#include "garden/steps.hpp"

namespace gardenling::garden {
namespace {

struct LoadSprites {
  std::string_view carried;
  std::string_view eaten;
};

// In the order of Load.
constexpr auto kLoadSprites = std::to_array<LoadSprites>({
    {"", "eat-meal"},
    {"item-fish", "eat-fish"},
    {"item-carrot", "eat-carrot"},
    {"item-grapes", "eat-grapes"},
    {"item-fruit", "eat-fruit"},
    {"item-cooked-fish", "eat-cooked-fish"},
    {"item-cooked-carrot", "eat-cooked-carrot"},
    {"item-smoothie", "eat-smoothie"},
    {"item-book", "read"},
});

constexpr Point kToiletBowl = positionOf(Waypoint::Toilet) - Point{0, 5};
constexpr Point kBehindBush = positionOf(Waypoint::SideHouse) - Point{7, 0};

// Most sights pass to the left of this.
constexpr int kSightsLine = 100;

constexpr Point kTee = positionOf(Waypoint::FarLeft) - Point{14, 2};
// Pixels a tick, up and to the left.
constexpr int kBallSpeed = 3;
// By then the ball has left the scene.
constexpr int kBallTicks = 16;

}  // namespace

Point Garden::position() const {
  const int age = std::min(age_, length_);
  const Point gap = to_ - from_;
  Point at = from_ + toPixels(Point{gap.x * kFine / length_ * age, gap.y * kFine / length_ * age});
  if (step_ == Step::Drop || step_ == Step::Bounce) {
    at.y = std::min(from_.y + toPixels(dropAfter(step_ == Step::Drop ? 0 : kBounceSpeed, age)), to_.y);
  }
  return at;
}

void Garden::show(Scene& scene, bool petIsHome) const {
  scene.away = (scene.owned - ready(scene.owned)) & kConsumables;
  if (droppingLeft_ > 0 && (!droppingInToilet_ || scene.owned.has(Gift::Toilet))) {
    const int age = kOutdoorDroppingTicks - droppingLeft_;
    scene.actors.push_back({{"dropping", droppingInToilet_ ? kToiletBowl : kBehindBush, age}});
  }
  if (sentTo_) {
    const Figure sign{"sign-here", topOf(scene, *sentTo_), static_cast<int>(scene.tick % seconds(1))};
    scene.actors.push_back({.figure = sign, .inFront = true});
  }
  if (!petIsHome) return;
  showPet(scene.pet, scene.reducedMotion);

  const int stateAge = earlier_ + age_;
  const std::optional<Gift> gift = rowOf(step_).gift;
  if (gift && has(step_, kCarriesGift)) scene.away.add(*gift);
  if (gift && !scene.away.has(*gift)) {
    scene.inUse = gift;
    scene.useAge = stateAge;
  }
  scene.doorOpen = scene.doorOpen || doorOpen();
  if (step_ == Step::Celebrate) scene.celebration = age_;
  if (state() == State::Telescope) {
    scene.telescope = TelescopeView{stateAge, step_ == Step::WatchSaucer ? age_ : -1};
    scene.pet.figure.age = stateAge;
  }
  if (step_ == Step::GolfWatch && age_ < kBallTicks && !scene.reducedMotion) {
    const int flown = age_ * kBallSpeed;
    scene.actors.push_back({.figure = {"golf-ball", kTee - Point{flown, flown}, age_}, .inFront = true});
  }
}

void Garden::showPet(PetLook& pet, bool reducedMotion) const {
  const StepRow& row = rowOf(step_);
  const LoadSprites& load = kLoadSprites[static_cast<std::size_t>(load_)];
  Figure& figure = pet.figure;
  figure = {row.sprite.empty() ? row.name : row.sprite, reducedMotion ? from_ : position(), age_, facesLeft_};

  if (step_ == Step::Admire && !ownUse_.empty()) figure.sprite = ownUse_;
  if (step_ == Step::Eat || step_ == Step::EatOnCouch) figure.sprite = load.eaten;
  if (step_ == Step::EatOnCouch) figure.at.y -= kCouchSeatHeight;
  if (step_ == Step::Stand || step_ == Step::Walk) {
    const bool strides = step_ == Step::Walk && !reducedMotion;
    pet.carried = load.carried;
    if (load_ != Load::None) figure.sprite = strides ? "carry" : "carry-idle";
    if (load_ == Load::None && !strides) figure.sprite = "idle";
    if (load_ == Load::None && strides && hurrying()) figure.sprite = "run";
    if (strides && isLadder(node_, next_)) figure.sprite = "climb";
  }
  if (reactionLeft_ > 0 && reaction_ == Reaction::Happy) pet.mood = Mood::Happy;
  if (paused()) {
    const ReactionRow& reaction = kReactions[static_cast<std::size_t>(reaction_)];
    figure.sprite = reaction.sprite;
    if (reaction_ == Reaction::Point) figure.flipped = figure.at.x > kSightsLine;
    figure.age = std::max(reaction.ticks - reactionLeft_, 0);
  }
}

int Garden::ticksUntilChange(const Facts& facts, bool petIsHome) const {
  int calm = droppingLeft_ > 0 ? droppingLeft_ : kForever;
  if (reactionLeft_ > 0) calm = std::min(calm, reactionLeft_);
  if (!petIsHome) return calm;
  if (mustStop(facts)) return 1;
  if (paused()) return calm;

  const bool fast =
      step_ == Step::Drop || step_ == Step::Bounce || (step_ == Step::GolfWatch && age_ < kBallTicks);
  if (fast) return 1;
  if (from_ != to_ || step_ == Step::Celebrate || state() == State::Telescope) {
    calm = std::min(calm, kBeat - age_ % kBeat);
  }
  if (const int every = seconds(rowOf(step_).cue.everySeconds); every > 0) {
    calm = std::min(calm, every - age_ % every);
  }
  return std::clamp(length_ - age_, 1, calm);
}

}  // namespace gardenling::garden
