// The 30 places in the house and garden between which the pet walks.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "base/geometry.hpp"

namespace gardenling {

// clang-format off
// Up to AtticRight they form one path; the last three are dead ends.
enum class Waypoint : std::uint8_t {
  FarLeft, Left, Tree, MidLeft, Lake, HotTub, Mid, JumpRope, FrontDoor,
  Entryway, Bookshelf, Living, KitchenRight, KitchenLeft, Stairs1Bottom,
  Stairs2Top, Office, Playroom, Television, Stairs2Bottom,
  Stairs3Top, Bedroom, Bathroom, Stairs3Bottom,
  Stairs4Top, AtticLeft, AtticRight,
  Right, Toilet, SideHouse,
};

inline constexpr auto kWaypointNames = std::to_array<std::string_view>({
  "out-far-left", "out-left", "out-tree", "out-midleft", "out-lake", "out-hot-tub", "out-mid", "out-jump-rope",
  "out-front-door",
  "in-entryway", "in-bookshelf", "in-living", "in-kitchen-right", "in-kitchen-left", "in-stairs-1b",
  "in-stairs-2t", "in-office", "in-playroom", "in-tv", "in-stairs-2b",
  "in-stairs-3t", "in-bedroom", "in-bathroom", "in-stairs-3b",
  "in-stairs-4t", "in-attic-left", "in-attic-right",
  "out-right", "in-toilet", "out-side-house",
});

// Where the pet's feet are, in art pixels.
inline constexpr auto kWaypointPositions = std::to_array<Point>({
  {40, 168}, {64, 168}, {88, 168}, {136, 176}, {136, 192}, {164, 192}, {208, 184}, {240, 184}, {312, 184},
  {312, 160}, {296, 160}, {272, 160}, {240, 160}, {216, 160}, {200, 160},
  {200, 120}, {240, 120}, {280, 120}, {296, 120}, {312, 120},
  {312, 80}, {272, 80}, {240, 80}, {216, 80},
  {216, 40}, {232, 40}, {272, 40},
  {336, 184}, {200, 80}, {160, 160},
});
// clang-format on

constexpr int kWaypointCount = static_cast<int>(kWaypointNames.size());

// Where a pet that walks home from the page comes in.
constexpr Waypoint kFrontGarden = Waypoint::FrontDoor;

constexpr std::string_view nameOf(Waypoint place) { return kWaypointNames[static_cast<std::size_t>(place)]; }
constexpr Point positionOf(Waypoint place) { return kWaypointPositions[static_cast<std::size_t>(place)]; }

// The point is in art pixels, and may lie outside the scene.
Waypoint nearestWaypoint(Point point);

}  // namespace gardenling
