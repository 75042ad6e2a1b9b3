// The rare sights: which one comes and when, how it crosses the garden, and which have been seen. They are
// the rows of RareSight in the catalogue.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "base/random.hpp"
#include "catalog/outbox.hpp"
#include "catalog/rare_sights.hpp"
#include "door/environment.hpp"
#include "garden/vocabulary.hpp"

namespace gardenling::home {

class Sights {
 public:
  struct Facts {
    // The visitor is on the page.
    bool present = false;
    // The garden is before their eyes, and nothing else has the stage.
    bool watched = false;
    // The pet is in the middle of something, which a sight would rather not interrupt.
    bool petIsBusy = false;
    // There are surprise gifts yet to come.
    bool giftsComing = false;
  };

  explicit Sights(std::uint32_t seed);

  void sense(const Environment& environment);
  // Runs one tick, and returns what the pet is to do.
  std::optional<garden::Reaction> step(Facts facts, Outbox& outbox);

  void show(const Environment& environment, Scene& scene) const;
  [[nodiscard]] int ticksUntilChange() const;
  // Writes the list `sights`, of those that have been seen, into an open object.
  void report(JsonWriter& json) const;
  void describe(Archive& archive);

 private:
  // Its chance of coming now, against the others that have, or have not, been `seen`.
  [[nodiscard]] int weightOf(std::size_t sight, bool seen) const;
  [[nodiscard]] bool newOneFits() const;
  void begin();

  Random random_;
  // The season, weather and time of day, as bits; none while the date is unknown.
  unsigned conditions_ = 0;
  std::array<bool, kRareSightNames.size()> seen_{};
  int latestDay_ = -1;
  // Days with a visit until there may be a new one.
  int quietDays_ = 0;
  // Ticks of presence until one is due, and below zero how long it has waited to be watched.
  int wait_;
  std::optional<RareSight> passing_;
  int age_ = 0;
};

}  // namespace gardenling::home
