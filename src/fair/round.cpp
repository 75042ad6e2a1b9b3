#include "fair/round.hpp"

#include <algorithm>
#include <cstdlib>

#include "base/archive.hpp"
#include "catalog/waypoints.hpp"

namespace gardenling::fair {
namespace {

// A number that changes evenly from the round's first tick to its last.
struct Ramp {
  int first;
  int last;
  [[nodiscard]] constexpr int at(int age) const { return first + (last - first) * age / kRoundTicks; }
};
// Fine units a tick: a fall takes 2.6 s at first, and 1 s at the end.
constexpr Ramp kFallSpeed{1100, 2900};
constexpr Ramp kDropTicks{66, 24};
// How much of what the pet can run between two drops it may have to run, in percent. Below 100, with the
// basket's width to spare, every round can be played perfectly.
constexpr Ramp kStretch{55, 95};
constexpr int kRunSpeed = 2400;

// In art pixels. The basket is kinder to the player than its picture: wider for good fruit, narrower for
// rotten.
constexpr int kRimY = kLaneY - 17;
constexpr int kBasketDepth = 8;
constexpr int kCatchReach = 11;
constexpr int kRottenReach = 8;
// No fruit falls this near the last good one, so that standing still never catches two in a row.
constexpr int kLeastHop = 26;

// What a window shows beyond each end of the lane, and under it, in art pixels.
constexpr int kVerge = 12;

constexpr int kCountTicks = kCountdownTicks / 3;
constexpr int kFirstRottenAge = seconds(3);
// The last fruit lands in time for the pet to trot to a waypoint, where its life goes on.
constexpr int kCurtainAge = kRoundTicks - 20;
constexpr int kLastDropAge = kCurtainAge - 70;
constexpr int kTraceTicks = 25;
constexpr int kWinceTicks = 30;
// Bridges the pauses between the moves of a slow pointer.
constexpr int kStrideTicks = 5;
constexpr std::size_t kMostFruits = 12;

// By Fruit::Kind. Saves use these names too.
constexpr auto kFruitSprites = std::to_array<std::string_view>(
    {"fruit-apple", "fruit-pear", "fruit-cherry", "fruit-rotten", "sparkle", "splat"});

constexpr std::array kGoodFruits{Fruit::Kind::Apple, Fruit::Kind::Pear, Fruit::Kind::Cherry};

bool isTrace(const Fruit& fruit) {
  return fruit.kind == Fruit::Kind::Sparkle || fruit.kind == Fruit::Kind::Splat;
}

void leaveTrace(Fruit& fruit, Fruit::Kind trace) {
  fruit.kind = trace;
  fruit.age = 0;
}

}  // namespace

void Round::start(int petX) {
  const Point window{view_.width, view_.height};
  *this = {};
  fit(window);
  countdown_ = kCountdownTicks;
  playing_ = true;
  perfect_ = true;
  steerTo(petX);
  petX_ = goalX_;
  trailX_ = toPixels(petX_);
}

void Round::stop() {
  playing_ = false;
  perfect_ = perfect_ && timeIsUp();
  fruits_.clear();
}

void Round::fit(Point window) {
  constexpr int kMiddle = (kLaneLeft + kLaneRight) / 2;
  view_ = {std::clamp(kMiddle - window.x / 2, 0, kSceneWidth - window.x),
           std::clamp(kLaneY + kVerge - window.y, 0, kSceneHeight - window.y), window.x, window.y};
  left_ = std::max(view_.x + kVerge, kLaneLeft);
  right_ = std::min(view_.right() - kVerge, kLaneRight);
  if (!playing_ || age_ >= kCurtainAge) return;
  const auto bringIn = [&](int& x) { x = std::clamp(x, left_ * kFine, right_ * kFine); };
  bringIn(petX_);
  bringIn(goalX_);
  for (Fruit& fruit : fruits_) bringIn(fruit.at.x);
  trailX_ = std::clamp(trailX_, left_, right_);
}

void Round::steerTo(int x) { goalX_ = std::clamp(x, left_, right_) * kFine; }

void Round::steerBy(int direction) {
  goalX_ = petX_;
  if (direction != 0) steerTo(direction < 0 ? kLaneLeft : kLaneRight);
}

bool Round::step(Random& random, Outbox& outbox) {
  if (countdown_ > 0) {
    --countdown_;
    run();
    return false;
  }
  age_ = std::min(age_ + 1, kRoundTicks);
  run();
  if (untilDrop_ > 0) --untilDrop_;
  if (untilDrop_ == 0 && age_ <= kLastDropAge && fruits_.size() < kMostFruits) drop(random);
  bool caught = false;
  for (Fruit& fruit : fruits_) {
    fruit.age = std::min(fruit.age + 1, kRoundTicks);
    if (!isTrace(fruit) && fall(fruit, outbox)) caught = true;
  }
  fruits_.eraseIf([](const Fruit& fruit) { return isTrace(fruit) && fruit.age >= kTraceTicks; });
  return caught;
}

void Round::run() {
  if (age_ >= kCurtainAge) goalX_ = positionOf(nearestWaypoint(petAt())).x * kFine;
  const int step = std::clamp(goalX_ - petX_, -kRunSpeed, kRunSpeed);
  petX_ += step;
  if (step != 0) flipped_ = step < 0;
  stride_ = step != 0 ? kStrideTicks : std::max(stride_ - 1, 0);
  wince_ = std::max(wince_ - 1, 0);
}

void Round::drop(Random& random) {
  untilDrop_ = kDropTicks.at(age_);
  const int reach = toPixels(untilDrop_ * kRunSpeed) * kStretch.at(age_) / 100;
  const int length = random.between(kLeastHop, reach);
  const int hop = random.chance(1, 2) ? length : -length;
  const auto inLane = [&](int place) { return place >= left_ && place <= right_; };
  int x = inLane(trailX_ + hop) ? trailX_ + hop : trailX_ - hop;
  // A narrow lane may have no room for the hop either way.
  if (!inLane(x)) {
    x = trailX_ - left_ > right_ - trailX_ ? random.between(left_, trailX_ - kLeastHop)
                                           : random.between(trailX_ + kLeastHop, right_);
  }

  lastWasRotten_ = !lastWasRotten_ && age_ >= kFirstRottenAge && random.chance(1, 4);
  if (!lastWasRotten_) trailX_ = x;
  const auto kind = lastWasRotten_ ? Fruit::Kind::Rotten
                                   : kGoodFruits[static_cast<std::size_t>(random.below(kGoodFruits.size()))];
  fruits_.push_back({kind, toFine(Point{x, 0}), kFallSpeed.at(age_), 0});
}

bool Round::fall(Fruit& fruit, Outbox& outbox) {
  const bool rotten = fruit.kind == Fruit::Kind::Rotten;
  const bool wasAbove = fruit.at.y < kRimY * kFine;
  fruit.at.y = std::min(fruit.at.y + fruit.speed, kLaneY * kFine);
  if (fruit.at.y < kRimY * kFine) return false;

  // Good fruit may still be scooped up from the side; rotten fruit counts only as it passes the rim.
  const bool level = rotten ? wasAbove : fruit.at.y <= (kRimY + kBasketDepth) * kFine;
  if (level && std::abs(fruit.at.x - petX_) <= (rotten ? kRottenReach : kCatchReach) * kFine) {
    score_ = std::clamp(score_ + (rotten ? -1 : 1), 0, kMostPoints);
    streak_ = rotten ? 0 : std::min(streak_ + 1, kMostPoints);
    perfect_ = perfect_ && !rotten;
    if (rotten) wince_ = kWinceTicks;
    leaveTrace(fruit, rotten ? Fruit::Kind::Splat : Fruit::Kind::Sparkle);
    outbox.record(FairRecord{.action = rotten ? "rotten" : "catch", .score = score_});
    outbox.play(rotten ? Sound::GameRotten : Sound::GameCatch);
    return !rotten;
  }
  if (fruit.at.y < kLaneY * kFine) return false;
  if (!rotten) streak_ = 0;
  perfect_ = perfect_ && rotten;
  leaveTrace(fruit, Fruit::Kind::Splat);
  return false;
}

void Round::show(Scene& scene) const {
  if (!playing_) return;
  const int age = kCountdownTicks - countdown_ + age_;
  scene.heldWindow = Point{view_.x, view_.y};
  scene.pet.figure = {stride_ > 0 ? "catch-run" : "catch-idle", petAt(), age, flipped_};
  if (wince_ > 0) scene.pet.figure = {"startled", petAt(), kWinceTicks - wince_, flipped_};
  // The pet is whisked here from wherever it was.
  if (age < kCountTicks) scene.actors.push_back({{"puff", petAt(), age}, Role::Prop, 0, true});
  for (const Fruit& fruit : fruits_) {
    // In a low window the fall is shorter and slower, so that there is as long to see it coming.
    Point at = toPixels(fruit.at);
    if (at.y < kRimY) at.y = view_.y + toPixels(fruit.at.y / kRimY * (kRimY - view_.y) + fruit.at.y % kRimY);
    if (!isTrace(fruit)) {
      const bool rotten = fruit.kind == Fruit::Kind::Rotten;
      scene.actors.push_back({{rotten ? "halo-rotten" : "halo-good", at}, Role::Prop, 0, true});
    }
    const Figure figure{kFruitSprites[static_cast<std::size_t>(fruit.kind)], at, fruit.age};
    scene.actors.push_back({figure, Role::Prop, 0, true});
  }
}

void Round::report(JsonWriter& json) const {
  json.flag("playing", playing_)
      .number("score", score_)
      .number("secondsLeft", playing_ ? (kRoundTicks - age_ + kTicksPerSecond - 1) / kTicksPerSecond : 0)
      .number("ready", playing_ ? (countdown_ + kCountTicks - 1) / kCountTicks : 0)
      .number("streak", streak_)
      .flag("perfect", perfect_);
}

void Fruit::describe(Archive& archive) {
  archive.activity("kind", kind, kFruitSprites);
  archive.point("at", at, kSceneWidth * kFine);
  archive.number("speed", speed, kFine, kBasketDepth * kFine);
  archive.number("age", age, 0, kRoundTicks);
}

void Round::describe(Archive& archive) {
  archive.flag("playing", playing_);
  archive.number("countdown", countdown_, 0, kCountdownTicks);
  archive.number("age", age_, 0, kRoundTicks);
  archive.number("score", score_, 0, kMostPoints);
  archive.number("streak", streak_, 0, kMostPoints);
  archive.flag("perfect", perfect_);
  archive.number("petX", petX_, kLaneLeft * kFine, kLaneRight * kFine);
  archive.number("goalX", goalX_, kLaneLeft * kFine, kLaneRight * kFine);
  archive.flag("flipped", flipped_);
  archive.ticks("stride", stride_);
  archive.number("wince", wince_, 0, kWinceTicks);
  archive.list("fruits", fruits_, kMostFruits);
  archive.ticks("untilDrop", untilDrop_);
  archive.number("trailX", trailX_, kLaneLeft, kLaneRight);
  archive.flag("lastWasRotten", lastWasRotten_);
}

}  // namespace gardenling::fair
