// Sets of gifts.
#pragma once

#include <bit>
#include <cstdint>
#include <initializer_list>
#include <string_view>

#include "catalog/gift_table.hpp"

namespace gardenling {

class Archive;

constexpr int kGiftCount = static_cast<int>(kGiftNames.size());
static_assert(kGiftCount < 64, "A GiftSet is one word.");

constexpr bool isScenery(Gift gift) { return !rowOf(gift).used; }

class GiftSet {
 public:
  constexpr GiftSet() = default;
  constexpr GiftSet(std::initializer_list<Gift> gifts) {
    for (const Gift gift : gifts) add(gift);
  }
  static constexpr GiftSet fromBits(std::uint64_t bits) {
    GiftSet set;
    set.bits_ = bits & ((std::uint64_t{1} << kGiftCount) - 1);
    return set;
  }

  [[nodiscard]] constexpr bool has(Gift gift) const { return (bits_ & bit(gift)) != 0; }
  [[nodiscard]] constexpr bool empty() const { return bits_ == 0; }
  [[nodiscard]] constexpr int size() const { return std::popcount(bits_); }
  constexpr void add(Gift gift) { bits_ |= bit(gift); }
  constexpr void remove(Gift gift) { bits_ &= ~bit(gift); }

  friend constexpr bool operator==(GiftSet, GiftSet) = default;
  friend constexpr GiftSet operator|(GiftSet a, GiftSet b) { return fromBits(a.bits_ | b.bits_); }
  friend constexpr GiftSet operator&(GiftSet a, GiftSet b) { return fromBits(a.bits_ & b.bits_); }
  friend constexpr GiftSet operator-(GiftSet a, GiftSet b) { return fromBits(a.bits_ & ~b.bits_); }

  // Visits the gifts in the catalogue's order.
  struct Iterator {
    std::uint64_t left;
    constexpr Gift operator*() const { return static_cast<Gift>(std::countr_zero(left)); }
    constexpr void operator++() { left &= left - 1; }
    friend constexpr bool operator==(Iterator, Iterator) = default;
  };
  [[nodiscard]] constexpr Iterator begin() const { return {bits_}; }
  [[nodiscard]] static constexpr Iterator end() { return {0}; }

  // Stored as a list of names under `key`.
  void describe(Archive& archive, std::string_view key);

 private:
  static constexpr std::uint64_t bit(Gift gift) { return std::uint64_t{1} << static_cast<unsigned>(gift); }
  std::uint64_t bits_ = 0;
};

constexpr GiftSet kAllGifts = GiftSet::fromBits(UINT64_MAX);
constexpr GiftSet kStarterGifts = [] {
  GiftSet gifts;
  for (const Gift gift : kAllGifts) {
    if (rowOf(gift).starter) gifts.add(gift);
  }
  return gifts;
}();

}  // namespace gardenling
