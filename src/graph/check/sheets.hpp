// The layouts of the well-known sprite sheets that `skin` takes.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "base/geometry.hpp"

namespace gardenling::graph {

// Cells across and down. Each is a square of a whole multiple of kOnekoCell pixels, which is shown at one
// size.
constexpr Point kOnekoGrid{8, 4};
constexpr int kOnekoCell = 32;
constexpr int kOnekoMilliseconds = 100;

struct OnekoSprite {
  std::string_view name;
  // Ended by -1 if there are fewer than three.
  std::array<std::int8_t, 3> cells;
};

// The last five lend poses to the built-in animations of those names.
inline constexpr auto kOnekoSprites = std::to_array<OnekoSprite>({
    {"idle", {27, -1}},          {"alert", {31, -1}},        {"tired", {19, -1}},
    {"sleep", {2, 10, -1}},      {"groom", {5, 6, 7}},       {"run-n", {17, 25, -1}},
    {"run-ne", {16, 24, -1}},    {"run-e", {3, 11, -1}},     {"run-se", {13, 21, -1}},
    {"run-s", {30, 23, -1}},     {"run-sw", {29, 14, -1}},   {"run-w", {20, 28, -1}},
    {"run-nw", {1, 9, -1}},      {"scratch-n", {0, 8, -1}},  {"scratch-s", {15, 22, -1}},
    {"scratch-e", {18, 26, -1}}, {"scratch-w", {4, 12, -1}}, {"walk", {3, 11, -1}},
    {"run", {3, 11, -1}},        {"climb", {17, 25, -1}},    {"wall", {18, 26, -1}},
    {"yawn", {19, -1}},
});

constexpr int kPetdexColumns = 8;
// The taller sheet's last two rows are not used.
inline constexpr auto kPetdexRows = std::to_array({9, 11});
// At full size.
constexpr Point kPetdexCell{192, 208};
inline constexpr auto kPetdexIdleMilliseconds = std::to_array<std::int16_t>({1680, 660, 660, 840, 840, 1920});

struct PetdexSprite {
  std::string_view name;
  // What `animations` in a pet.json calls it.
  std::string_view manifestName;
  std::uint8_t row;
  std::uint8_t frames;
  // 0 for the idle timing.
  std::int16_t milliseconds;
  std::int16_t lastMilliseconds;
};

inline constexpr auto kPetdexSprites = std::to_array<PetdexSprite>({
    {"idle", "idle", 0, 6, 0, 0},
    {"walk", "running-right", 1, 8, 120, 220},
    {"run", "running-right", 1, 8, 120, 220},
    {"run-w", "running-left", 2, 8, 120, 220},
    {"run-e", "running-right", 1, 8, 120, 220},
    {"wave", "waving", 3, 4, 140, 280},
    {"happy", "waving", 3, 4, 140, 280},
    {"jump", "jumping", 4, 5, 140, 280},
    {"failed", "failed", 5, 8, 140, 240},
    {"waiting", "waiting", 6, 6, 150, 260},
    {"working", "running", 7, 6, 120, 220},
    {"review", "review", 8, 6, 150, 280},
});

}  // namespace gardenling::graph
