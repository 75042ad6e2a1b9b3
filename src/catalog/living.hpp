// The pet's three stats, and the settings that say how it lives.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace gardenling {

// A stat stops rising here, so that two meals are always enough for a neglected pet.
constexpr int kStatLimit = 2200;

// Each runs from 0 to kStatLimit.
struct Stats {
  int hunger = 0;
  int fatigue = 0;
  int poop = 0;

  friend constexpr bool operator==(Stats, Stats) = default;
};

enum class Pace : std::uint8_t { Lively, Classic };
inline constexpr auto kPaceNames = std::to_array<std::string_view>({"lively", "classic"});

enum class CareMode : std::uint8_t { Auto, Manual, Off };
inline constexpr auto kCareModeNames = std::to_array<std::string_view>({"auto", "manual", "off"});

enum class Whereabouts : std::uint8_t {
  Home,
  Page,
  // Held, in the air, or in the game.
  Taken,
  // The site has no garden, so the pet has no needs and takes no care.
  Homeless,
};

}  // namespace gardenling
