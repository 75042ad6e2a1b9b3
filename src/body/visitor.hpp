// Whether anyone is there: a visitor who does nothing for a while is idle.
#pragma once

#include <utility>

#include "base/archive.hpp"
#include "base/ticks.hpp"

namespace gardenling::body {

// Long enough to read a paragraph without scrolling, and to read a whole screen.
constexpr int kIdleAfter = seconds(30);
// An absence of this length earns a greeting. A shorter one is a look at another tab.
constexpr int kMissedAfter = minutes(10);
constexpr int kLongIdleAfter = minutes(3);

class Visitor {
 public:
  // One tick. True at the moment that the visitor becomes idle.
  bool wait() {
    if (!idle()) return ++quiet_ == kIdleAfter;
    if (!longIdle()) ++idleFor_;
    return false;
  }
  // The visitor did something. True if that ends an idle spell.
  bool stir() {
    lookAgain();
    return std::exchange(quiet_, 0) == kIdleAfter;
  }
  // Someone who has come back to the tab is watching, though they may not have moved yet.
  void lookAgain() { idleFor_ = 0; }

  [[nodiscard]] bool idle() const { return quiet_ == kIdleAfter; }
  [[nodiscard]] bool longIdle() const { return idleFor_ == kLongIdleAfter - kIdleAfter; }
  [[nodiscard]] int ticksUntilChange() const { return idle() ? kForever : kIdleAfter - quiet_; }
  void describe(Archive& archive) {
    archive.number("quiet", quiet_, 0, kIdleAfter);
    archive.number("idleFor", idleFor_, 0, kLongIdleAfter - kIdleAfter);
  }

 private:
  int quiet_ = 0;
  int idleFor_ = 0;
};

}  // namespace gardenling::body
