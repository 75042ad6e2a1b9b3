// What each step looks like, how long it lasts and what follows it. Rules that no column expresses are in
// activities.cpp.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "base/ticks.hpp"
#include "catalog/errand.hpp"
#include "catalog/gifts.hpp"
#include "catalog/sounds.hpp"
#include "garden/vocabulary.hpp"

namespace gardenling::garden {

// In ticks; drawn evenly from `least` to `most` if there is a most. A step that moves the pet lasts until it
// gets there.
struct Length {
  std::int16_t least = 1;
  std::int16_t most = 0;
};

// Plays as the step begins, and again every so many seconds if that is given.
struct Cue {
  std::optional<Sound> sound{};
  std::uint8_t everySeconds = 0;
};

struct StepRow {
  Step step{};
  // Its name in a save, and the name of its sprite unless `sprite` gives another.
  std::string_view name{};
  State state{};
  Length length{};
  Cue cue{};
  // The gift in use. Locking it ends the step.
  std::optional<Gift> gift{};
  // The state ends if there is none.
  std::optional<Step> next{};
  // The next three apply only if the step runs to its end.
  bool startsCooldown = false;
  Deed deed = Deed::None;
  Need afterglow = Need::None;
  std::string_view sprite{};
};

const StepRow& rowOf(Step step);

constexpr std::size_t kStepCount = static_cast<std::size_t>(Step::Sweep) + 1;
extern const std::array<std::string_view, kStepCount> kStepNames;

constexpr bool isErrand(Step step) { return step >= Step::EatMeal; }

// Stopping any of these would leave the pet between waypoints, or in mid-air.
constexpr bool mustFinish(Step step) {
  return step == Step::Walk || step == Step::StepBack || (step >= Step::Hang && step <= Step::StepToBedroom);
}

// Uses of gifts that no need calls for.
constexpr bool isPastime(Step step) { return step >= Step::LiftCan && step <= Step::ReadOnToilet; }

struct ReactionRow {
  std::string_view sprite;
  int ticks;
  Sound sound;
};

// In the order of Reaction.
inline constexpr auto kReactions = std::to_array<ReactionRow>({
    {"happy", 90, Sound::Happy},
    {"startled", 30, Sound::Startled},
    {"accident", seconds(3), Sound::Accident},
});

}  // namespace gardenling::garden
