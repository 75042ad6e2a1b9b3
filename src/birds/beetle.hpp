// A beetle that walks in from one side to raid the nest or the vegetables, and leaves the way it came.
#pragma once

#include <cstdint>

#include "base/random.hpp"
#include "catalog/outbox.hpp"
#include "catalog/surroundings.hpp"

namespace gardenling::birds {

class Beetle {
 public:
  // Counts a second of waiting for the next raid.
  void lurk(Random& random, Outbox& outbox);
  // Moves it for one beat.
  void crawl();
  // Returns whether it stands its ground.
  bool strike(int damage, Outbox& outbox);
  void vanish() { phase_ = Phase::Away; }

  [[nodiscard]] bool present() const { return phase_ != Phase::Away; }
  // Far enough in to be seen and fought, and not yet on its way out.
  [[nodiscard]] bool raiding() const;
  [[nodiscard]] Spot spot() const;
  void show(Scene& scene, int sinceBeat) const;
  void describe(Archive& archive);

 private:
  enum class Phase : std::uint8_t { Away, Raiding, Leaving, Fleeing };

  Phase phase_ = Phase::Away;
  int waitSeconds_ = 2 * 60;
  bool fromRight_ = false;
  // Half art pixels from where it came in.
  int steps_ = 0;
  int age_ = 0;
  int health_ = 0;
};

}  // namespace gardenling::birds
