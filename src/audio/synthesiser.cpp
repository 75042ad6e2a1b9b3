#include "audio/synthesiser.hpp"

#include <algorithm>
#include <cstdlib>

namespace gardenling::audio {
namespace {

// Levels and fractions are fixed-point, with this as one. A cycle of phase is 2^32.
using Fixed = std::int64_t;
constexpr Fixed kOne = 1 << 16;
constexpr Fixed kCycle = kOne * kOne;

constexpr int kSamplesPerMs = kSampleRate / 1000;
// A note that starts or stops faster than this clicks.
constexpr int kShortestRamp = 4 * kSamplesPerMs;
// Overtones fade out towards this frequency, which keeps high notes gentle and free of aliasing.
constexpr Fixed kBrightestStep = kCycle * 8000 / kSampleRate;
// C0 is 16.352 Hz.
constexpr Fixed kLowestStep = kCycle * 16352 / 1000 / kSampleRate;

// The ear sums loudness over about this long.
constexpr int kLoudnessWindow = 100 * kSamplesPerMs;
// The loudest such stretch is brought to this RMS, 26 dB under full scale, unless its peak would pass kPeak.
constexpr Fixed kLoudness = 1640;
// A quarter of full scale, so that four sounds at once cannot clip.
constexpr Fixed kPeak = 8191;

// A tone is a sum of sines: each has a multiple of the pitch, in quarters, and a level in percent.
struct Partial {
  std::uint8_t quarters, percent;
};
constexpr Partial kPartials[][4] = {
    {{4, 100}},                                // Sine: a whistle, or a drop of water.
    {{4, 100}, {12, 12}, {20, 4}},             // Triangle: round.
    {{4, 100}, {8, 12}, {12, 25}},             // Hollow: wooden, like an ocarina.
    {{4, 90}, {12, 33}, {20, 20}, {28, 14}},   // Square: an old console.
    {{4, 75}, {8, 52}, {12, 30}, {20, 15}},    // Reed: nasal, like a small voice.
    {{4, 100}, {8, 20}, {11, 30}, {22, 14}}};  // Bell: its overtones are out of tune.

// By Shape: the shares of a note spent rising and falling, and how long it sounds on under later notes.
struct Envelope {
  std::uint8_t risePercent, fallPercent, tailMs;
};
constexpr Envelope kEnvelopes[] = {{5, 35, 0}, {0, 100, 0}, {0, 100, 250}, {55, 45, 0}};

// By Motion: a slow wave that bends the pitch, or dips the level.
struct Sway {
  std::uint8_t hertz, cents, dipPercent;
};
constexpr Sway kSways[] = {{0, 0, 0}, {7, 45, 0}, {17, 170, 0}, {29, 0, 80}};

// Two parabolas, squared a little towards a true sine.
Fixed sine(Fixed phase) {
  const Fixed x = static_cast<std::int32_t>(phase) >> 15;
  const Fixed y = 4 * x * (kOne - std::abs(x)) / kOne;
  return y + (y * std::abs(y) / kOne - y) * 9 / 40;
}

// The phase gained in one sample, at a pitch in fixed-point semitones. A cubic stands in for 2^x.
Fixed stepAt(Fixed pitch) {
  const Fixed octaves = std::max<Fixed>(pitch, 0) / 12;
  const Fixed x = octaves % kOne;
  const Fixed ratio = kOne + x * (45554 + x * (14824 + x * 5158 / kOne) / kOne) / kOne;
  return (kLowestStep * ratio / kOne) << (octaves / kOne);
}

Fixed pitchAt(const Note& note, Fixed progress) {
  const Fixed along = progress * (note.pitchCount - 1);
  const Fixed leg = along / kOne;
  const Fixed from = note.pitches[leg];
  return along == 0 ? from * kOne : from * kOne + (note.pitches[leg + 1] - from) * (along % kOne);
}

Fixed toneAt(Wave wave, Fixed phase, Fixed step) {
  Fixed sum = 0;
  for (const auto& [quarters, percent] : kPartials[static_cast<int>(wave)]) {
    const Fixed room = std::max<Fixed>(kBrightestStep - step * quarters / 4, 0);
    sum += sine(phase * quarters / 4) * percent * room / (kBrightestStep * 100);
  }
  return sum;
}

// White noise through a band-pass filter at the note's pitch: a hiss when high, a rustle or thud when low.
class Noise {
 public:
  Fixed next(Fixed step) {
    state_ = state_ * 1664525 + 1013904223;
    const Fixed white = static_cast<std::int32_t>(state_) >> 15;
    const Fixed tuning = 2 * sine(step / 2);
    low_ += tuning * band_ / kOne;
    band_ += tuning * (white - low_ - band_ / 2) / kOne;
    // A second, gentler filter takes the harshness off the top.
    soft_ += tuning * (band_ - soft_) / (kOne + tuning);
    return soft_ * 3 / 2;
  }

 private:
  std::uint32_t state_ = 1;
  Fixed low_ = 0, band_ = 0, soft_ = 0;
};

// How far, up to one, a ramp of `percent` of the note has come after `elapsed` samples.
Fixed ramp(int elapsed, int length, int percent) {
  return std::min(kOne, elapsed * kOne / std::max(length * percent / 100, kShortestRamp));
}

int samplesOf(const Note& note) {
  return (note.lengthMs + kEnvelopes[static_cast<int>(note.shape)].tailMs) * kSamplesPerMs;
}

void addNote(const Note& note, Noise& noise, int* mix) {
  const Envelope& envelope = kEnvelopes[static_cast<int>(note.shape)];
  const Sway& sway = kSways[static_cast<int>(note.motion)];
  const int length = samplesOf(note);
  Fixed phase = 0;
  for (int at = 0; at < length; ++at) {
    const Fixed swing = sine(kCycle / kSampleRate * sway.hertz * at);
    const Fixed progress = std::min(kOne - 1, at * kOne / (note.lengthMs * kSamplesPerMs));
    const Fixed step = stepAt(pitchAt(note, progress) + swing * sway.cents / 100);
    phase += step;

    const Fixed fall = ramp(length - 1 - at, length, envelope.fallPercent);
    Fixed level = ramp(at, length, envelope.risePercent) * fall * fall / kCycle;
    level -= level * (kOne - swing) * sway.dipPercent / (200 * kOne);
    const Fixed sample = note.wave == Wave::Noise ? noise.next(step) : toneAt(note.wave, phase, step);
    mix[at] += static_cast<int>(sample * level * note.levelPercent / (100 * kOne));
  }
}

// The RMS of the loudest stretch, with what is under about 500 Hz counted less, as the ear counts it.
Fixed loudnessOf(std::span<const int> mix) {
  Fixed bass = 0, power = 0, greatest = 0;
  for (const int sample : mix) {
    bass += (sample - bass) / 8;
    power += ((sample - bass) * (sample - bass) - power) / kLoudnessWindow;
    greatest = std::max(greatest, power);
  }
  Fixed root = 1;
  while (root * root < greatest) root += root / 64 + 1;
  return root;
}

}  // namespace

List<std::int16_t> synthesise(std::span<const Note> notes) {
  int length = 0;
  for (const Note& note : notes) length = std::max(length, note.startMs * kSamplesPerMs + samplesOf(note));
  List<int> mix(length);
  Noise noise;
  for (const Note& note : notes) addNote(note, noise, &mix[note.startMs * kSamplesPerMs]);

  Fixed peak = 1;
  for (const int sample : mix) peak = std::max<Fixed>(peak, std::abs(sample));
  const Fixed gain = std::min(kLoudness * kOne / loudnessOf(mix), kPeak * kOne / peak);

  List<std::int16_t> samples(length);
  for (int at = 0; at < length; ++at) samples[at] = static_cast<std::int16_t>(mix[at] * gain / kOne);
  return samples;
}

List<std::int16_t> synthesise(Sound sound) { return synthesise(readScore(scoreText(sound)).notes); }

}  // namespace gardenling::audio
