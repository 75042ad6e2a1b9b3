// When the pet leaves the garden by itself, and when it turns for home.
#pragma once

#include <cstdint>

#include "base/random.hpp"
#include "base/ticks.hpp"

namespace gardenling::roam {

class Outings {
 public:
  explicit Outings(std::uint32_t seed);

  // One tick at home while outings are allowed. True once one is due.
  bool wait(bool livesOut = false);
  // One tick anywhere.
  void passTime() { stayIn_ = stayIn_ > 0 ? stayIn_ - 1 : 0; }
  // It has left the garden: on an outing of its own, or because it was put on the page.
  void leave(bool ownIdea);
  // It has come out to introduce itself, which does not count as an outing.
  void leaveBriefly();
  // One tick on the page. A pet that lives out turns home only for a need.
  void stayOut(bool needCalls, bool livesOut = false);
  void callHome() { homeward_ = true; }
  // It was sent home, and takes no outing for ten minutes or until it is let out.
  void keepIn();
  // The page had no room for it, and it does not look for any just yet.
  void waitForRoom();
  void letOut() { stayIn_ = 0; }
  [[nodiscard]] bool keptIn() const { return stayIn_ > 0; }
  // It left the garden by itself, and nobody has put it anywhere since.
  [[nodiscard]] bool ownIdea() const { return length_ != kForever; }
  // It has never been out, apart from its introduction.
  [[nodiscard]] bool first() const { return first_; }
  [[nodiscard]] bool homeward() const { return homeward_; }

  void describe(Archive& archive);

 private:
  Random random_;
  int untilNext_;
  int ticksOut_ = 0;
  int length_ = kForever;
  bool homeward_ = false;
  bool first_ = true;
  int ticksIn_ = 0;
  int stayIn_ = 0;
};

}  // namespace gardenling::roam
