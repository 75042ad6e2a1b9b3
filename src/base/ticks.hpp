// Simulated time. The world moves in whole ticks and never reads a clock.
#pragma once

#include <cstdint>

namespace gardenling {

// A moment, counted from the world's first tick. Lengths of time are plain ints.
using Tick = std::int64_t;

constexpr int kTicksPerSecond = 60;

// Ticks between pictures. Walking covers one art pixel in this time, so all calm motion shares the beat
// and a host wakes 12 times a second at most.
constexpr int kBeat = 5;

// The longest that anything waits or lasts, in ticks (over six months): far from overflowing an int.
constexpr int kForever = 1'000'000'000;

// The latest moment that a save may hold: JSON readers keep integers exact up to here.
constexpr Tick kLastTick = Tick{1} << 52;

constexpr int seconds(int count) { return count * kTicksPerSecond; }
constexpr int minutes(int count) { return seconds(count * 60); }

}  // namespace gardenling
