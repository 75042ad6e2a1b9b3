// Where the parts of a character are in one picture of it.
#pragma once

#include <array>

#include "base/geometry.hpp"

namespace gardenling {

// In the picture's own pixels, as it is drawn.
struct Marks {
  // The box around what is not clear.
  Rect body;
  // Where a hat goes, and where it holds things.
  Point head;
  Point hands;
  // Empty for one that it lacks.
  std::array<Rect, 2> eyes{};
  // A pixel in the colour of its eyelids and paws, and one in that of a shut eye.
  Point skin;
  Point lash;

  // Midway between the eyes and along their lower edge, or where they might be.
  [[nodiscard]] constexpr Point face() const {
    const Rect& last = eyes[eyes[1].empty() ? 0 : 1];
    if (last.empty()) return {head.x, (2 * head.y + body.bottom()) / 3};
    return {(2 * eyes[0].x + eyes[0].width + 2 * last.x + last.width) / 4, last.bottom()};
  }
  // The row that lies so many percent of the way from the eyes to the feet.
  [[nodiscard]] constexpr int below(int percent) const {
    const int top = face().y;
    return top + ((body.bottom() - top) * percent + 50) / 100;
  }
};

// For Marks::below().
constexpr int kNeckLevel = 25;
constexpr int kHandLevel = 40;
constexpr int kWaistLevel = 55;

}  // namespace gardenling
