// What the pet can be sent to do at home, and what it reports having done.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "catalog/waypoints.hpp"

namespace gardenling {

enum class Chore : std::uint8_t { None, FindFood, EatMeal, Toilet, Bathe, TakeMedicine, Sweep };
inline constexpr auto kChoreNames = std::to_array<std::string_view>(
    {"none", "find-food", "eat-meal", "toilet", "bathe", "take-medicine", "sweep"});

// An errand stands for as long as its sender keeps asking, so it outlasts any interruption. Its costs and
// effects belong to the deed that ends it.
struct Errand {
  Chore chore = Chore::None;
  // Where to sweep. The garden knows the place of every other chore.
  Waypoint place{};

  friend constexpr bool operator==(Errand, Errand) = default;
};

// Something finished in this tick, on an errand or of the pet's own accord.
enum class Deed : std::uint8_t { None, Worked, Played, Ate, AteMeal, Pooped, Bathed, TookMedicine, Swept };

}  // namespace gardenling
