// The compressor behind the art pack: a binary range coder whose odds come from what two contexts
// have seen so far. Packing and unpacking run the same code, so they cannot drift apart: each call takes the
// value to write, which an unpacker ignores, and returns the value read.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstdlib>

#include "base/list.hpp"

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

// The broad one soon learns, and the narrow one in the end knows better. Mixing more of them would pack
// tighter, but unpacking holds up the page.
struct Contexts {
  std::uint32_t broad = 0;
  std::uint32_t narrow = 0;
};

// Folds small numbers into one context.
template <typename... Values>
[[gnu::always_inline]] constexpr std::uint32_t context(Values... values) {
  std::uint32_t folded = 0;
  ((folded = folded * 421 + static_cast<std::uint32_t>(values)), ...);
  return folded;
}

// `Bits` has one function, bool code(bool bit, int chanceOfOne).
template <typename Bits>
class Model {
 public:
  explicit Model(Bits& bits) : bits_(bits) {}

  // One yes or no. `kind` and `question` tell apart the questions asked under the same contexts.
  bool bit(bool value, int kind, std::uint32_t question, Contexts contexts) {
    const std::uint32_t key = (question * kKinds + kind) * 2;
    std::uint16_t& narrow = cellOf(contexts.narrow, key);
    const int seen = narrow & kMostSeen;
    if (seen >= kEnough) {
      value = bits_.code(value, narrow);
    } else {
      std::uint16_t& broad = cellOf(contexts.broad, key + 1);
      if (seen == 0) narrow = broad & ~kMostSeen;
      value = bits_.code(value, (narrow * 5 + broad * 3) / 8);
      learn(broad, value);
    }
    learn(narrow, value);
    return value;
  }

  // A yes or no that is nearly always yes, and needs no context.
  bool likely(bool value) {
    value = bits_.code(value, likely_);
    likely_ += ((value ? kCertain - 16 : 16) - likely_) / 64;
    return value;
  }

  // An unsigned value of `width` bits.
  int symbol(int value, int width, int kind, Contexts contexts) {
    int node = 1;
    for (int place = width - 1; place >= 0; --place) {
      node = node * 2 + bit((value >> place & 1) != 0, kind, node, contexts);
    }
    return node - (1 << width);
  }

  // Any whole number; the nearer to zero, the cheaper.
  int number(int value, int kind, Contexts contexts) {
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
  static constexpr int kKinds = 64;
  static constexpr int kCellBits = 18;
  // A cell is 12 bits of probability over 4 that count what it has seen.
  static constexpr int kMostSeen = 15;
  // A narrow context that has seen this much does without the broad one.
  static constexpr int kEnough = 4;
  // In 256ths: a cell learns fast while it has seen little.
  static constexpr std::array<std::uint8_t, kMostSeen + 1> kRates{128, 96, 70, 54, 44, 37, 32, 28,
                                                                  25,  22, 20, 18, 16, 14, 12, 10};

  // These are inlined even in a build for size, where calls would take most of the time.
  [[gnu::always_inline]] std::uint16_t& cellOf(std::uint32_t context, std::uint32_t key) {
    key += context * 0x2c9277b5;
    return cells_[(key ^ key >> 15) * 0x9e3779b1 >> (32 - kCellBits)];
  }

  [[gnu::always_inline]] static void learn(std::uint16_t& cell, bool value) {
    const int seen = cell & kMostSeen;
    const int step = ((value ? 4095 : 0) - (cell >> 4)) * kRates[seen] >> 8;
    cell = static_cast<std::uint16_t>(cell + step * 16 + (seen < kMostSeen));
  }

  Bits& bits_;
  List<std::uint16_t> cells_ = List<std::uint16_t>(1 << kCellBits, kCertain / 2);
  int likely_ = kCertain / 2;
};

}  // namespace gardenling::art
