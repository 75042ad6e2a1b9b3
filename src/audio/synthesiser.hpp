// Makes the built-in sounds, in integers, so that every platform gets the same samples.
#pragma once

#include <cstdint>
#include <span>

#include "audio/score.hpp"
#include "base/list.hpp"
#include "catalog/sounds.hpp"

namespace gardenling::audio {

// Samples a second: half of most devices' rate, and ample for sounds this soft.
inline constexpr int kSampleRate = 24000;

// Mono samples, brought to the loudness that all sounds share.
List<std::int16_t> synthesise(std::span<const Note> notes);
List<std::int16_t> synthesise(Sound sound);

}  // namespace gardenling::audio
