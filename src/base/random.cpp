#include "base/random.hpp"

#include "base/archive.hpp"

namespace gardenling {

Random::Random(std::uint32_t seed, Stream stream)
    : state_(std::uint64_t{seed} << 32U | static_cast<std::uint64_t>(stream)) {}

int Random::below(int count) {
  // SplitMix64: a counter through a mixing function.
  state_ += 0x9e3779b97f4a7c15U;
  std::uint64_t mixed = (state_ ^ state_ >> 30U) * 0xbf58476d1ce4e5b9U;
  mixed = (mixed ^ mixed >> 27U) * 0x94d049bb133111ebU;
  return static_cast<int>((mixed ^ mixed >> 31U) % static_cast<std::uint64_t>(count));
}

void Random::describe(Archive& archive) {
  // In halves, because JavaScript would round a 64-bit number.
  auto high = static_cast<std::int64_t>(state_ >> 32U);
  auto low = static_cast<std::int64_t>(state_ & UINT32_MAX);
  archive.number("high", high, 0, UINT32_MAX);
  archive.number("low", low, 0, UINT32_MAX);
  state_ = static_cast<std::uint64_t>(high) << 32U | static_cast<std::uint64_t>(low);
}

}  // namespace gardenling
