// Sets of gifts. The built-in ones come first, and then those of a site's home file, which have no row or
// name here.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <initializer_list>
#include <iterator>
#include <string_view>

#include "base/out_of_line.hpp"
#include "catalog/gift_table.hpp"
#include "catalog/home_file_limits.hpp"

namespace gardenling {

class Archive;

constexpr int kGiftCount = static_cast<int>(kGiftNames.size());
constexpr int kGiftNumbers = 256;
static_assert(kGiftCount + kMaxOwnGifts < kGiftNumbers, "A Gift is one byte, and one value stays free.");

constexpr bool isOwn(Gift gift) { return static_cast<int>(gift) >= kGiftCount; }
constexpr Gift ownGift(int index) { return static_cast<Gift>(kGiftCount + index); }
constexpr bool isScenery(Gift gift) { return isOwn(gift) || !rowOf(gift).used; }

class GiftSet {
 public:
  constexpr GiftSet() = default;
  constexpr GiftSet(std::initializer_list<Gift> gifts) {
    for (const Gift gift : gifts) add(gift);
  }

  [[nodiscard]] OUT_OF_LINE constexpr bool has(Gift gift) const {
    return (words_[wordOf(gift)] & bitOf(gift)) != 0;
  }
  [[nodiscard]] OUT_OF_LINE constexpr bool empty() const {
    Word any = 0;
    for (const Word word : words_) any |= word;
    return any == 0;
  }
  [[nodiscard]] constexpr int size() const {
    int count = 0;
    for (const Word word : words_) count += std::popcount(word);
    return count;
  }
  constexpr void add(Gift gift) { words_[wordOf(gift)] |= bitOf(gift); }
  constexpr void remove(Gift gift) { words_[wordOf(gift)] &= ~bitOf(gift); }

  friend constexpr bool operator==(const GiftSet&, const GiftSet&) = default;
  OUT_OF_LINE constexpr GiftSet& operator|=(const GiftSet& other) {
    for (std::size_t i = 0; i < kWords; ++i) words_[i] |= other.words_[i];
    return *this;
  }
  OUT_OF_LINE constexpr GiftSet& operator-=(const GiftSet& other) {
    for (std::size_t i = 0; i < kWords; ++i) words_[i] &= ~other.words_[i];
    return *this;
  }
  OUT_OF_LINE constexpr GiftSet& operator&=(const GiftSet& other) { return *this -= *this - other; }
  OUT_OF_LINE friend constexpr GiftSet operator|(const GiftSet& a, const GiftSet& b) {
    return GiftSet(a) |= b;
  }
  OUT_OF_LINE friend constexpr GiftSet operator-(const GiftSet& a, const GiftSet& b) {
    return GiftSet(a) -= b;
  }
  OUT_OF_LINE friend constexpr GiftSet operator&(const GiftSet& a, const GiftSet& b) {
    return GiftSet(a) &= b;
  }

  // Visits the gifts in the order of their numbers.
  struct Iterator;
  [[nodiscard]] constexpr Iterator begin() const;
  [[nodiscard]] static constexpr std::default_sentinel_t end() { return {}; }

  // The built-in ones are stored as a list of names under `key`. Own ones are not stored.
  void describe(Archive& archive, std::string_view key);

 private:
  using Word = std::uint64_t;
  static constexpr std::size_t kWordBits = 64;
  static constexpr std::size_t kWords = kGiftNumbers / kWordBits;
  static constexpr std::size_t wordOf(Gift gift) { return static_cast<std::size_t>(gift) / kWordBits; }
  static constexpr Word bitOf(Gift gift) { return Word{1} << static_cast<std::size_t>(gift) % kWordBits; }

  std::array<Word, kWords> words_{};
};

struct GiftSet::Iterator {
  GiftSet left;

  constexpr Gift operator*() const {
    std::size_t word = 0;
    while (left.words_[word] == 0) ++word;
    return static_cast<Gift>(word * kWordBits +
                             static_cast<std::size_t>(std::countr_zero(left.words_[word])));
  }
  constexpr void operator++() { left.remove(**this); }
  constexpr bool operator==(std::default_sentinel_t /*end*/) const { return left.empty(); }
};

OUT_OF_LINE constexpr GiftSet::Iterator GiftSet::begin() const { return {*this}; }

// All that are built in.
inline constexpr GiftSet kAllGifts = [] {
  GiftSet gifts;
  for (int i = 0; i < kGiftCount; ++i) gifts.add(static_cast<Gift>(i));
  return gifts;
}();
inline constexpr GiftSet kStarterGifts = [] {
  GiftSet gifts;
  for (const Gift gift : kAllGifts) {
    if (rowOf(gift).starter) gifts.add(gift);
  }
  return gifts;
}();

}  // namespace gardenling
