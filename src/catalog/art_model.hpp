// The compressor behind the art pack: a binary range coder whose odds come from what four contexts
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

// Broad ones soon learn, and narrow ones in the end know better. More of them would pack tighter, but
// unpacking holds up the page.
constexpr int kContexts = 4;
using Contexts = std::array<std::uint32_t, kContexts>;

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
  bool bit(bool value, int kind, std::uint32_t question, const Contexts& contexts) {
    std::uint32_t key = (question * kKinds + kind) * kContexts;
    std::array<std::int16_t*, kContexts> cells{};
    int leaning = 0;
    for (std::size_t i = 0; i < cells.size(); ++i) {
      cells[i] = &cellOf(contexts[i], key++);
      leaning += *cells[i] >> kSeenBits;
    }
    const int chance = chanceOf(leaning);
    value = bits_.code(value, chance);
    const int error = (value ? kCertain : 0) - chance;
    for (std::int16_t* cell : cells) learn(*cell, error);
    return value;
  }

  // A yes or no that is nearly always yes, and needs no context.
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
  static constexpr int kKinds = 64;
  static constexpr int kCellBits = 18;
  // A cell is a leaning towards yes, over a count of what it has seen. So much leaning doubles the odds.
  static constexpr int kDoubling = 256;
  static constexpr int kSeenBits = 3;
  static constexpr int kMostSeen = (1 << kSeenBits) - 1;
  static constexpr int kMostLeaning = 14 * kDoubling;
  // How far a sure guess that was wrong moves a cell. It learns fast while it has seen little.
  static constexpr int kFirstRate = 288;
  static constexpr int kSlowing = 24;

  // These are inlined even in a build for size, where calls would take most of the time.
  [[gnu::always_inline]] std::int16_t& cellOf(std::uint32_t context, std::uint32_t key) {
    key += context * 0x2c9277b5;
    return cells_[(key ^ key >> 15) * 0x9e3779b1 >> (32 - kCellBits)];
  }

  [[gnu::always_inline]] static int chanceOf(int leaning) {
    const int strength = std::min(std::abs(leaning), kMostLeaning);
    const int odds = (kDoubling + strength % kDoubling) << strength / kDoubling;
    const int lesser = kCertain * kDoubling / (kDoubling + odds);
    return leaning > 0 ? kCertain - lesser : lesser;
  }

  [[gnu::always_inline]] static void learn(std::int16_t& cell, int error) {
    const int seen = cell & kMostSeen;
    const int step = (error * (kFirstRate - seen * kSlowing) + kCertain / 2) >> 16;
    const int leaning = std::clamp((cell >> kSeenBits) + step, -kMostLeaning, kMostLeaning);
    cell = static_cast<std::int16_t>(leaning * (kMostSeen + 1) + seen + (seen < kMostSeen));
  }

  Bits& bits_;
  List<std::int16_t> cells_ = List<std::int16_t>(1 << kCellBits, 0);
  int likely_ = kCertain / 2;
};

}  // namespace gardenling::art
