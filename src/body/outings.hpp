// When the pet leaves the garden by itself, and when it turns for home.
#pragma once

#include <cstdint>

#include "base/random.hpp"
#include "base/ticks.hpp"

namespace gardenling::body {

class Outings {
 public:
  explicit Outings(std::uint32_t seed);

  // One tick at home while outings are allowed. True once one is due.
  bool wait() { return untilNext_ == 0 || --untilNext_ == 0; }
  // It has left the garden: on an outing of its own, or because it was put on the page.
  void leave(bool ownIdea);
  // One tick on the page.
  void stayOut(bool needCalls);
  void callHome() { homeward_ = true; }
  [[nodiscard]] bool homeward() const { return homeward_; }

  void describe(Archive& archive);

 private:
  Random random_;
  int untilNext_;
  int ticksOut_ = 0;
  int length_ = kForever;
  bool homeward_ = false;
};

}  // namespace gardenling::body
