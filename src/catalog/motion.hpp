// What a graph may ask the body to do out on the page.
#pragma once

#include <cstdint>

namespace gardenling {

enum class Motion : std::uint8_t { Stand, Walk, Chase, Jump, Climb, Hang, Move };

}  // namespace gardenling
