// What each step looks like, how long it lasts and what follows it. Rules that no column expresses are in
// activities.cpp.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "base/ticks.hpp"
#include "catalog/errand.hpp"
#include "catalog/gifts.hpp"
#include "catalog/living.hpp"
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

// What sets a step apart, as bits.
using Traits = std::uint16_t;
// It is no activity: the pet is on its way, or making up its mind.
constexpr Traits kBetween = 1 << 0;
// It interrupts a thought, which then goes on.
constexpr Traits kAside = 1 << 1;
// A use of a gift that no need calls for. A mess puts an end to it.
constexpr Traits kPastime = 1 << 2;
// It is done only on an errand, and ends if that is called off.
constexpr Traits kErrand = 1 << 3;
// Stopping it would leave the pet between waypoints, or in mid-air.
constexpr Traits kMustFinish = 1 << 4;
constexpr Traits kAirborne = 1 << 5;
// The gift is in the pet's hands, and so not in its place.
constexpr Traits kCarriesGift = 1 << 6;
// Its sprite is drawn facing left.
constexpr Traits kDrawnLeft = 1 << 7;
// A passing pet always takes it up, however many gifts it has.
constexpr Traits kIrresistible = 1 << 8;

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
  // The next four apply only if the step runs to its end.
  bool startsCooldown = false;
  Deed deed = Deed::None;
  Need needAfter = Need::None;
  // On the stats. A sleep that is cut short gives its share.
  Stats effect{};
  std::string_view sprite{};
  // Where its gift, when ready, tempts a passing pet to it.
  std::optional<Waypoint> temptsAt{};
  Traits traits = 0;
};

const StepRow& rowOf(Step step);

inline bool has(Step step, Traits trait) { return (rowOf(step).traits & trait) != 0; }

constexpr auto kStepCount = static_cast<std::size_t>(Step::Count);
extern const std::array<std::string_view, kStepCount> kStepNames;

// The steps that tempt a pet at some waypoint, in the order of their names.
std::span<const Step> temptations();

struct ReactionRow {
  std::string_view sprite;
  int ticks;
  Sound sound;
};

// In the order of Reaction.
inline constexpr auto kReactions = std::to_array<ReactionRow>({
    {"point", seconds(3), Sound::Talk},
    {"happy", 90, Sound::Happy},
    {"startled", 30, Sound::Startled},
    {"accident", seconds(3), Sound::Accident},
});

}  // namespace gardenling::garden
