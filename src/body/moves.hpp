// The ways in which a body can be moving, and what follows from each.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "base/rows.hpp"
#include "base/ticks.hpp"

namespace gardenling::body {

enum class Place : std::uint8_t { Garden, Page, Held, Air };
inline constexpr auto kPlaceNames = std::to_array<std::string_view>({"garden", "page", "held", "air"});
constexpr std::string_view nameOf(Place place) { return kPlaceNames[static_cast<std::size_t>(place)]; }

enum class Move : std::uint8_t {
  Home,
  Held,
  // Dropped, thrown or off an edge: the graph starts again after it.
  Fall,
  Land,
  LeapHome,
  Stand,
  Walk,
  Trot,
  Chase,
  // Where a chase left it, with no ledge under it.
  Hover,
  // Coming down on purpose, from a hover or a wall.
  Descend,
  Leap,
  Approach,
  Climb,
  // On its way to a free spot, along its ledge or through the air. Neither reports Finished.
  StepAside,
  Hop,
  // On a route: along a ledge, and up a wall. Its leaps are hops.
  Run,
  Scale,
  // Leaping up to a ceiling, and crossing it.
  Reach,
  Hang,
  // Under a `move` node: on a ledge or the floor, and anywhere else.
  Slide,
  Glide,
  // A quick leap over the page's content, to where there is room.
  Spring,
};

struct MoveRow {
  Move key{};
  // In saves.
  std::string_view name{};
  Place place = Place::Page;
  // The built-in animation that it calls for, or nothing if the pet is free to play any.
  std::string_view sprite{};
  // Ticks between the pictures that show it.
  int ticksUntilChange = kBeat;
  // Its feet are on a ledge or the floor.
  bool grounded = false;
  // It must run to its end.
  bool committed = false;
};

inline constexpr Rows kMoves{std::to_array<MoveRow>({
    {.key = Move::Home, .name = "home", .place = Place::Garden, .ticksUntilChange = kForever},
    {.key = Move::Held, .name = "held", .place = Place::Held, .sprite = "held"},
    {.key = Move::Fall, .name = "fall", .place = Place::Air, .sprite = "fall", .ticksUntilChange = 1},
    {.key = Move::Land,
     .name = "land",
     .place = Place::Air,
     .sprite = "land",
     .ticksUntilChange = 1,
     .grounded = true},
    {.key = Move::LeapHome,
     .name = "leap-home",
     .place = Place::Air,
     .sprite = "jump",
     .ticksUntilChange = 1},
    {.key = Move::Stand, .name = "stand", .ticksUntilChange = kForever, .grounded = true},
    {.key = Move::Walk, .name = "walk", .grounded = true},
    {.key = Move::Trot, .name = "trot", .sprite = "run", .grounded = true},
    {.key = Move::Chase, .name = "chase"},
    {.key = Move::Hover, .name = "hover", .ticksUntilChange = kForever},
    {.key = Move::Descend, .name = "descend", .sprite = "fall", .ticksUntilChange = 1, .committed = true},
    {.key = Move::Leap, .name = "leap", .ticksUntilChange = 1, .committed = true},
    {.key = Move::Approach, .name = "approach", .sprite = "walk", .grounded = true},
    {.key = Move::Climb, .name = "climb", .committed = true},
    {.key = Move::StepAside, .name = "step-aside", .sprite = "run", .grounded = true},
    {.key = Move::Hop, .name = "hop", .sprite = "jump", .ticksUntilChange = 1, .committed = true},
    {.key = Move::Run, .name = "run", .sprite = "run", .grounded = true},
    {.key = Move::Scale, .name = "scale", .sprite = "wall", .committed = true},
    {.key = Move::Reach, .name = "reach", .sprite = "jump", .ticksUntilChange = 1, .committed = true},
    {.key = Move::Hang, .name = "hang", .committed = true},
    {.key = Move::Slide, .name = "slide", .ticksUntilChange = kForever, .grounded = true},
    {.key = Move::Glide, .name = "glide", .ticksUntilChange = kForever},
    {.key = Move::Spring, .name = "spring", .place = Place::Air, .sprite = "jump", .ticksUntilChange = 1},
})};

}  // namespace gardenling::body
