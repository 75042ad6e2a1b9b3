// Which of a character's own animations plays one that it may lack, and how much acting that takes.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace gardenling {

enum class Casting : std::uint8_t {
  // It has the animation.
  Real,
  // It has one of the same kind, which only needs putting in place: `read` for `read-couch`.
  Placed,
  // Its own walk or sleep, with the props.
  Equipped,
  // Its picture at rest, bent to each pose, with the props.
  Posed,
};

// Whether the pet gets about while it plays this.
bool travels(std::string_view animation);

// The names to try for an animation, best first.
std::array<std::string_view, 4> standInsFor(std::string_view animation);

// `isResting` says that what was found is the character's picture at rest, and `isStill` that it has one
// frame, which is a drawing and no animation.
Casting castingOf(std::string_view wanted, std::string_view found, bool isResting, bool isStill);

}  // namespace gardenling
