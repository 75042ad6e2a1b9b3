#include "render/timing.hpp"

#include <algorithm>

namespace gardenling::render {

Timing timingOf(const art::Sprite& sprite, int age, const Scene& scene) {
  if (scene.reducedMotion) return {sprite.once ? kForever : 0};
  const bool slow =
      !sprite.once && std::all_of(sprite.steps.begin(), sprite.steps.end(),
                                  [](const art::Step& step) { return step.ticks % kSlowBeat == 0; });
  const int beat = slow ? kSlowBeat : 1;
  const auto sinceBeat = static_cast<int>(scene.tick % beat);
  age -= sinceBeat;
  const int left = sprite.ticksUntilChange(age);
  if (left == kForever) return {age};
  const int beats = (left + std::max(-age, 0) + beat - 1) / beat;
  return {age, beats * beat - sinceBeat};
}

}  // namespace gardenling::render
