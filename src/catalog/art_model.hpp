// The compressor behind the art pack: a binary range coder whose odds come from mixing what several contexts
// have seen so far. Packing and unpacking run the same code, so they cannot drift apart: each call takes the
// value to write, which an unpacker ignores, and returns the value read.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstdlib>
#include <vector>

namespace gardenling::art {

// Probabilities are in 65536ths.
constexpr int kCertain = 1 << 16;

// What the writer and the reader of a range code share.
struct Interval {
  std::uint32_t low = 0;
  std::uint32_t high = UINT32_MAX;

  // Values up to this one stand for a 1.
  [[nodiscard]] std::uint32_t split(int chanceOfOne) const {
    return low + static_cast<std::uint32_t>(std::uint64_t{high - low} * chanceOfOne / kCertain);
  }
  void narrow(bool bit, std::uint32_t split) { (bit ? high : low) = bit ? split : split + 1; }
  [[nodiscard]] bool topByteSettled() const { return (low ^ high) >> 24 == 0; }
  void shift() {
    low <<= 8;
    high = high << 8 | 0xff;
  }
};

using Contexts = std::array<std::uint32_t, 5>;

// Folds small numbers into one context.
template <typename... Values>
constexpr std::uint32_t context(Values... values) {
  std::uint32_t folded = 0;
  ((folded = folded * 421 + static_cast<std::uint32_t>(values)), ...);
  return folded;
}

// `Bits` has one function, bool code(bool bit, int chanceOfOne).
template <typename Bits>
class Model {
 public:
  // Each kind of question has its own mixing weights.
  static constexpr int kKinds = 64;

  explicit Model(Bits& bits) : bits_(bits) {
    // A logistic curve, from the fact that its slope is p(1 - p).
    int chance = kCertain / 2 << 8;
    for (int odds = 0; odds <= kLongestOdds; ++odds) {
      const int rounded = std::min(chance >> 8, kCertain - 16);
      chanceOf_[kLongestOdds + odds] = rounded;
      chanceOf_[kLongestOdds - odds] = kCertain - rounded;
      chance += static_cast<int>(std::int64_t{chance} * ((kCertain << 8) - chance) >> 32);
    }
    int odds = 0;
    for (int chance12 = 0; chance12 < 4096; ++chance12) {
      while (odds < 2 * kLongestOdds && chanceOf_[odds] < chance12 * 16 + 8) ++odds;
      oddsOf_[chance12] = odds - kLongestOdds;
    }
  }

  // One yes or no. `question` tells apart the questions asked under the same contexts.
  bool bit(bool value, int kind, std::uint32_t question, const Contexts& contexts) {
    std::array<std::uint16_t*, kInputs> cells;
    std::array<int, kInputs> inputs;
    int* weights = &weights_[kind * kInputs];
    int sum = 0;
    for (std::uint32_t i = 0; i < kInputs; ++i) {
      const std::uint32_t key = contexts[i] * 0x2c9277b5 + ((question * kKinds + kind) * kInputs + i);
      cells[i] = &cells_[(key ^ key >> 15) * 0x9e3779b1 >> (32 - kCellBits)];
      inputs[i] = oddsOf_[*cells[i] >> 4];
      sum += inputs[i] * (weights[i] >> 4);
    }
    const int chance = chanceOf_[kLongestOdds + std::clamp(sum >> 12, -kLongestOdds, kLongestOdds)];
    value = bits_.code(value, chance);
    const int error = ((value ? kCertain : 0) - chance) >> 4;
    for (std::uint32_t i = 0; i < kInputs; ++i) {
      weights[i] += inputs[i] * error >> 11;
      // A cell is 12 bits of probability over 4 of count: it learns fast while it has seen little.
      const int count = *cells[i] & 15;
      const int seen = *cells[i] >> 4;
      const int learnt = seen + (((value ? 4095 : 0) - seen) * kRates[count] >> 8);
      *cells[i] = static_cast<std::uint16_t>(learnt << 4 | std::min(count + 1, 15));
    }
    return value;
  }

  // A yes or no that is nearly always yes, for a fraction of the time that mixing takes.
  bool likely(bool value) {
    value = bits_.code(value, likely_);
    likely_ += ((value ? kCertain - 16 : 16) - likely_) / 64;
    return value;
  }

  // An unsigned value of `width` bits.
  int symbol(int value, int width, int kind, const Contexts& contexts) {
    int node = 1;
    for (int place = width - 1; place >= 0; --place) {
      node = node * 2 + bit((value >> place & 1) != 0, kind, node, contexts);
    }
    return node - (1 << width);
  }

  // Any whole number; the nearer to zero, the cheaper.
  int number(int value, int kind, const Contexts& contexts) {
    const auto size = static_cast<unsigned>(std::abs(value));
    int width = 0;
    while (bit(width < static_cast<int>(std::bit_width(size)), kind, width, contexts)) ++width;
    if (width == 0) return 0;
    const bool negative = bit(value < 0, kind, 31, contexts);
    int read = 1;
    for (int place = width - 2; place >= 0; --place) {
      read = read * 2 + bit((size >> place & 1) != 0, kind, (read * 2 + negative) * 32 + width, contexts);
    }
    return negative ? -read : read;
  }

 private:
  static constexpr std::uint32_t kInputs = std::tuple_size_v<Contexts>;
  static constexpr int kCellBits = 19;
  // Odds are natural logarithms, in 256ths.
  static constexpr int kLongestOdds = 2047;
  // In 256ths, by how often a cell has been used.
  static constexpr std::array<std::uint8_t, 16> kRates{160, 96, 70, 54, 44, 37, 32, 28,
                                                       25,  22, 20, 18, 16, 14, 12, 10};

  Bits& bits_;
  std::vector<std::uint16_t> cells_ = std::vector<std::uint16_t>(1 << kCellBits, kCertain / 2);
  std::vector<int> weights_ = std::vector<int>(kKinds * kInputs, kCertain / 3);
  std::vector<int> chanceOf_ = std::vector<int>(2 * kLongestOdds + 1);
  std::vector<int> oddsOf_ = std::vector<int>(4096);
  int likely_ = kCertain / 2;
};

}  // namespace gardenling::art
