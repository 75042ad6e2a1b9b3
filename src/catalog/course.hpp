// What a `move` node asks of the body.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "base/geometry.hpp"
#include "base/list.hpp"

namespace gardenling {

enum class Surface : std::uint8_t { Floor, Wall, Ceiling, Air };
inline constexpr auto kSurfaceNames = std::to_array<std::string_view>({"floor", "wall", "ceiling", "air"});

enum class Facing : std::uint8_t { Left, Right, Back, Pointer, Unchanged };
inline constexpr auto kFacingNames = std::to_array<std::string_view>({"left", "right", "back", "pointer"});

// For a pair of percentages that was not given.
constexpr Point kNowhere{-1, -1};

struct Course {
  Surface on = Surface::Floor;
  Facing face = Facing::Unchanged;
  bool turn = false;
  // Fine units a tick, forward and down: at the start and at the end, or else for each frame.
  Point velocity;
  Point endVelocity;
  List<Point> velocities;
  // In percent: at the start and at the end.
  Point opacity{100, 100};
  // Where it begins, in percent of the room across and down the viewport.
  Point at = kNowhere;
  // The range from which its goal is drawn, in percent along its surface.
  Point to = kNowhere;

  [[nodiscard]] bool moves() const {
    return velocity != Point{} || endVelocity != Point{} || !velocities.empty();
  }
};

}  // namespace gardenling
