// Whether anyone is there: a visitor who does nothing for a while is idle.
#pragma once

#include <utility>

#include "base/archive.hpp"
#include "base/ticks.hpp"

namespace gardenling::body {

// Long enough to read a paragraph without scrolling.
constexpr int kIdleAfter = seconds(30);

class Visitor {
 public:
  // One tick. True at the moment that the visitor becomes idle.
  bool wait() { return !idle() && ++quiet_ == kIdleAfter; }
  // The visitor did something. True if that ends an idle spell.
  bool stir() { return std::exchange(quiet_, 0) == kIdleAfter; }

  [[nodiscard]] bool idle() const { return quiet_ == kIdleAfter; }
  [[nodiscard]] int calmTicks() const { return idle() ? kForever : kIdleAfter - quiet_; }
  void describe(Archive& archive) { archive.number("quiet", quiet_, 0, kIdleAfter); }

 private:
  int quiet_ = 0;
};

}  // namespace gardenling::body
