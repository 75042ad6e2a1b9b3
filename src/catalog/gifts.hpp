// The 50 gifts, and sets of them.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <initializer_list>
#include <string_view>

namespace gardenling {

class Archive;

// Those that the pet uses come first; the scenery begins at the tree.
// clang-format off
enum class Gift : std::uint8_t {
  GolfBall, Easel, PicnicMat, Fruit, HotTub, WateringCan, JumpRope, HatRack, Bookshelf, Couch, Stove, Blender,
  Refrigerator, Telephone, Computer, Console, Television, Guitar, Mirror, Telescope, Bed, Bathtub,
  ExerciseBike, Trapdoor, VeggiePatch, Toilet, Tree, Campfire, Nest, Mailbox, Lantern, Birdbath, Gnome,
  Scarecrow, Sunflowers, WindChime, WeatherVane, Kite, Fence, LilyPads, RubberDuck, Rug, WallClock, FloorLamp,
  PottedFern, Painting, Fishbowl, Globe, Trophy, StringLights,
};

inline constexpr auto kGiftNames = std::to_array<std::string_view>({
  "golf-ball", "easel", "picnic-mat", "fruit", "hot-tub", "watering-can", "jump-rope", "hat-rack",
  "bookshelf", "couch", "stove", "blender", "refrigerator", "telephone", "computer", "console", "television",
  "guitar", "mirror", "telescope", "bed", "bathtub", "exercise-bike", "trapdoor", "veggie-patch", "toilet",
  "tree", "campfire", "nest", "mailbox", "lantern", "birdbath", "gnome", "scarecrow", "sunflowers",
  "wind-chime", "weather-vane", "kite", "fence", "lily-pads", "rubber-duck", "rug", "wall-clock",
  "floor-lamp", "potted-fern", "painting", "fishbowl", "globe", "trophy", "string-lights",
});
// clang-format on

constexpr int kGiftCount = static_cast<int>(kGiftNames.size());

constexpr std::string_view nameOf(Gift gift) { return kGiftNames[static_cast<std::size_t>(gift)]; }
constexpr bool isScenery(Gift gift) { return gift >= Gift::Tree; }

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
constexpr GiftSet kStarterGifts{Gift::Tree,   Gift::Bed,         Gift::Couch,    Gift::Easel,
                                Gift::Guitar, Gift::WateringCan, Gift::JumpRope, Gift::Television};

}  // namespace gardenling
