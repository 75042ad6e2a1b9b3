// Reads the notation of assets/sounds.txt into notes.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "base/list.hpp"
#include "catalog/sounds.hpp"

namespace gardenling::audio {

enum class Wave : std::uint8_t { Sine, Triangle, Hollow, Square, Reed, Bell, Noise };
enum class Shape : std::uint8_t { Hold, Pluck, Ring, Swell };
enum class Motion : std::uint8_t { Steady, Wobble, Warble, Flutter };

struct Note {
  int startMs = 0;
  int lengthMs = 100;
  int levelPercent = 100;
  Wave wave = Wave::Sine;
  Shape shape = Shape::Hold;
  Motion motion = Motion::Steady;
  // The note slides through these at an even pace. Semitones above C0.
  std::uint8_t pitchCount = 0;
  std::array<std::uint8_t, 6> pitches{};
};

struct Score {
  List<Note> notes;
  // The word at which reading stopped; empty if all was read.
  std::string_view badWord;
};

Score readScore(std::string_view text);

// What follows the sound's name in assets/sounds.txt; empty if it has no line.
std::string_view scoreText(Sound sound);

}  // namespace gardenling::audio
