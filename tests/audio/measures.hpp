// Measures samples in floating point, sharing nothing with the synthesiser's own arithmetic.
#pragma once

#include <algorithm>
#include <cmath>
#include <complex>
#include <cstdint>
#include <numbers>
#include <span>
#include <vector>

#include "audio/synthesiser.hpp"

namespace gardenling::audio::measures {

using Samples = std::span<const std::int16_t>;

constexpr double kFullScale = 32768;
constexpr std::size_t kMs = kSampleRate / 1000;

inline double decibels(double power) { return 10 * std::log10(power + 1e-12); }

inline int peak(Samples samples) {
  int greatest = 0;
  for (const int sample : samples) greatest = std::max(greatest, std::abs(sample));
  return greatest;
}

// The loudest 200 ms, in dB of full scale, through the A-weighting curve's four high-pass poles.
inline double loudness(Samples samples) {
  constexpr std::size_t kWindow = 200 * kMs;
  std::vector<double> wave(samples.begin(), samples.end());
  for (const double corner : {20.6, 20.6, 107.7, 737.9}) {
    const double warped = std::tan(std::numbers::pi * corner / kSampleRate);
    double before = 0;
    double passed = 0;
    for (double& sample : wave) {
      passed = (sample - before + (1 - warped) * passed) / (1 + warped);
      before = sample;
      sample = passed;
    }
  }
  double energy = 0;
  double greatest = 0;
  for (std::size_t at = 0; at < wave.size(); ++at) {
    energy += wave[at] * wave[at] - (at < kWindow ? 0 : wave[at - kWindow] * wave[at - kWindow]);
    greatest = std::max(greatest, energy);
  }
  constexpr double kLossAtOneKilohertz = 1.94;
  return decibels(greatest / kWindow / kFullScale / kFullScale) + kLossAtOneKilohertz;
}

// The amplitude at one frequency, under a Hann window, as a share of full scale.
inline double strength(Samples samples, double hertz) {
  const auto length = static_cast<double>(samples.size());
  const std::complex<double> turn = std::polar(1.0, 2 * std::numbers::pi * hertz / kSampleRate);
  const std::complex<double> windowTurn = std::polar(1.0, 2 * std::numbers::pi / length);
  std::complex<double> sum;
  std::complex<double> phase = 1;
  std::complex<double> window = 1;
  for (const double sample : samples) {
    sum += phase * (sample * (1 - window.real()));
    phase *= turn;
    window *= windowTurn;
  }
  return 2 * std::abs(sum) / length / kFullScale;
}

// The strongest burst at 11 kHz. No overtone reaches that high, so in a tone only a click does.
inline double worstClick(Samples samples) {
  constexpr std::size_t kWindow = 2 * kMs;
  std::vector<std::int16_t> padded(kWindow);
  padded.insert(padded.end(), samples.begin(), samples.end());
  padded.resize(padded.size() + kWindow);
  double worst = 0;
  for (std::size_t at = 0; at + kWindow <= padded.size(); at += kWindow / 2) {
    worst = std::max(worst, strength(Samples{padded}.subspan(at, kWindow), 11000));
  }
  return worst;
}

// A coarse spectrogram of unit length: twelve bands for each 40 ms.
inline std::vector<double> fingerprint(Samples samples) {
  constexpr std::size_t kSlice = 40 * kMs;
  constexpr int kBands = 12;
  std::vector<double> cells((samples.size() / kSlice + 1) * kBands);
  for (int band = 0; band < kBands; ++band) {
    // A resonator about a third of an octave wide.
    const double angle = 2 * std::numbers::pi * 250 * std::pow(2, band / 3.0) / kSampleRate;
    const std::complex<double> pole = std::polar(1 - angle / 8, angle);
    std::complex<double> ringing;
    for (std::size_t at = 0; at < samples.size(); ++at) {
      ringing = ringing * pole + samples[at] * angle;
      cells[at / kSlice * kBands + band] += std::norm(ringing);
    }
  }
  double total = 0;
  for (const double cell : cells) total += cell;
  for (double& cell : cells) cell = std::sqrt(cell / total);
  return cells;
}

// 1 for two of the same sound, and 0 for sounds that share no band at any moment.
inline double likeness(const std::vector<double>& a, const std::vector<double>& b) {
  double sum = 0;
  for (std::size_t i = 0; i < std::min(a.size(), b.size()); ++i) sum += a[i] * b[i];
  return sum;
}

}  // namespace gardenling::audio::measures
