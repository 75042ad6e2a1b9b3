// How a temper shows on the page.
#pragma once

#include "base/rows.hpp"
#include "door/friend.hpp"

namespace gardenling::roam {

struct TemperRow {
  door::Temper key;
  // How fast it runs for a toy, in percent.
  int hurry;
  // How much it likes to begin each of these: to greet, play tag, nap, hop about, and look at the pointer.
  int greet;
  int tag;
  int nap;
  int romp;
  int peek;
};

// The first pet is curious. A shy one also runs from the pointer.
inline constexpr Rows kTempers{std::to_array<TemperRow>({
    {door::Temper::Lazy, 70, 1, 0, 5, 0, 0},
    {door::Temper::Bouncy, 115, 1, 3, 0, 3, 0},
    {door::Temper::Shy, 85, 1, 0, 1, 0, 0},
    {door::Temper::Curious, 100, 3, 1, 0, 0, 2},
})};

}  // namespace gardenling::roam
