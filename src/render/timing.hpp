// Which frame a sprite shows, and for how long. Slow things all change on the same ticks, so that a quiet
// garden wakes its host twice a second.
#pragma once

#include "catalog/art.hpp"
#include "catalog/scene.hpp"

namespace gardenling::render {

// Ticks between the moments at which clouds, water and scenery move.
constexpr int kSlowBeat = 6 * kBeat;

constexpr int ticksToNext(int beat, Tick tick) { return beat - static_cast<int>(tick % beat); }

// How many have passed; with reduced motion, none.
inline Tick slowBeats(const Scene& scene) { return scene.reducedMotion ? 0 : scene.tick / kSlowBeat; }

struct Timing {
  // The age whose frame is shown.
  int age = 0;
  int ticksUntilChange = kForever;
};

// A loop made only of slow beats is shown as it was at the last of them.
Timing timingOf(const art::Sprite& sprite, int age, const Scene& scene);

}  // namespace gardenling::render
