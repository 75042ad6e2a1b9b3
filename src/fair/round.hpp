// One round of the catching game: the pet with its basket on the garden path, and the fruit above it.
#pragma once

#include <cstdint>

#include "base/list.hpp"
#include "base/random.hpp"
#include "catalog/outbox.hpp"

namespace gardenling::fair {

constexpr int kRoundTicks = seconds(30);
// Before the clock starts, it counts 3, 2, 1.
constexpr int kCountdownTicks = seconds(2);
// Above what a round can give.
constexpr int kMostPoints = 99;

// The stretch of path on which the pet runs when the whole garden is in view, in art pixels.
constexpr int kLaneLeft = 156;
constexpr int kLaneRight = 372;
constexpr int kLaneY = 184;

struct Fruit {
  enum class Kind : std::uint8_t { Apple, Pear, Cherry, Rotten, Sparkle, Splat };

  Kind kind = Kind::Apple;
  // In fine units, and fine units a tick.
  Point at;
  int speed = kFine;
  int age = 0;

  void describe(Archive& archive);
};

class Round {
 public:
  void start(int petX);
  // Returns whether good fruit was caught.
  bool step(Random& random, Outbox& outbox);
  void stop();
  // Narrows the lane and lowers the sky to fit a window of this size, in art pixels.
  void fit(Point window);
  void steerTo(int x);
  void steerBy(int direction);

  [[nodiscard]] bool playing() const { return playing_; }
  [[nodiscard]] bool countingDown() const { return countdown_ > 0; }
  [[nodiscard]] bool timeIsUp() const { return age_ >= kRoundTicks; }
  [[nodiscard]] int score() const { return score_; }
  // Nothing good was dropped, and nothing rotten caught.
  [[nodiscard]] bool perfect() const { return perfect_; }
  [[nodiscard]] Point petAt() const { return {toPixels(petX_), kLaneY}; }

  void show(Scene& scene) const;
  void report(JsonWriter& json) const;
  void describe(Archive& archive);

 private:
  void run();
  void drop(Random& random);
  // Returns whether it was good, and caught.
  bool fall(Fruit& fruit, Outbox& outbox);

  // The part of the garden that is in view during a round, and the ends of the lane within it.
  Rect view_{0, 0, kSceneWidth, kSceneHeight};
  int left_ = kLaneLeft;
  int right_ = kLaneRight;

  bool playing_ = false;
  int countdown_ = 0;
  int age_ = 0;
  int score_ = 0;
  int streak_ = 0;
  bool perfect_ = false;

  // In fine units.
  int petX_ = kLaneLeft * kFine;
  int goalX_ = kLaneLeft * kFine;
  bool flipped_ = false;
  // Ticks for which it still looks to be running, and disgusted.
  int stride_ = 0;
  int wince_ = 0;

  List<Fruit> fruits_;
  int untilDrop_ = 0;
  // Where the latest good fruit falls, in art pixels.
  int trailX_ = kLaneLeft;
  bool lastWasRotten_ = false;
};

}  // namespace gardenling::fair
