#include "garden/exhibits.hpp"

#include <algorithm>
#include <array>
#include <climits>
#include <utility>

#include "catalog/home_file_limits.hpp"
#include "catalog/scene_size.hpp"
#include "garden/gift_places.hpp"

namespace gardenling::garden {
namespace {

// A square of kSpotSide art pixels, by the middle of its lower edge. No two overlap.
struct Slot {
  GiftSpot spot;
  std::int16_t x;
  std::int16_t y;

  [[nodiscard]] Rect box() const { return {x - kSpotSide / 2, y - kSpotSide, kSpotSide, kSpotSide}; }
};

// clang-format off
constexpr auto kSlots = std::to_array<Slot>({
  {GiftSpot::Shelf, 290, 138}, {GiftSpot::Shelf, 229, 138}, {GiftSpot::Shelf, 267, 99}, {GiftSpot::Shelf, 284, 99},
  {GiftSpot::Shelf, 207, 99}, {GiftSpot::Shelf, 298, 59}, {GiftSpot::Shelf, 199, 59}, {GiftSpot::Shelf, 246, 26},
  {GiftSpot::Wall, 282, 59}, {GiftSpot::Wall, 266, 59}, {GiftSpot::Wall, 246, 99}, {GiftSpot::Wall, 325, 99},
  {GiftSpot::Wall, 325, 138}, {GiftSpot::Wall, 232, 59}, {GiftSpot::Wall, 280, 25},
  {GiftSpot::Floor, 294, 160}, {GiftSpot::Floor, 248, 160}, {GiftSpot::Floor, 232, 160}, {GiftSpot::Floor, 216, 160},
  {GiftSpot::Floor, 268, 120}, {GiftSpot::Floor, 246, 120}, {GiftSpot::Floor, 230, 120}, {GiftSpot::Floor, 214, 120},
  {GiftSpot::Floor, 298, 80}, {GiftSpot::Floor, 244, 80}, {GiftSpot::Floor, 252, 40}, {GiftSpot::Floor, 296, 40},
  {GiftSpot::Lawn, 264, 186}, {GiftSpot::Lawn, 284, 186}, {GiftSpot::Lawn, 192, 188}, {GiftSpot::Lawn, 250, 212},
  {GiftSpot::Lawn, 176, 213}, {GiftSpot::Lawn, 362, 210}, {GiftSpot::Lawn, 136, 164}, {GiftSpot::Lawn, 156, 164},
  {GiftSpot::Lawn, 34, 166}, {GiftSpot::Lawn, 214, 213}, {GiftSpot::Lawn, 158, 213}, {GiftSpot::Lawn, 124, 183},
  {GiftSpot::Lawn, 296, 212},
});
// clang-format on
static_assert(kSlots.size() >= kMostInSpots);

// A gift would rather go to another kind of spot than cover so many pixels of a built-in one.
constexpr int kWrongSpotCost = kSpotSide * kSpotSide / 3;
constexpr int kTaken = INT_MAX / 2;

int sharedArea(const Rect& a, const Rect& b) {
  const int width = std::min(a.right(), b.right()) - std::max(a.x, b.x);
  const int height = std::min(a.bottom(), b.bottom()) - std::max(a.y, b.y);
  return width > 0 && height > 0 ? width * height : 0;
}

// Unless the file gives a scale, it is shown pixel for pixel, or shrunk to fit `room`.
Rect boxOf(const HomePicture& picture, Point at, Point room, bool inSpot = false) {
  const Point size = picture.size;
  const auto fitting = [&](Point within) {
    return std::min((within.x * 1000 + size.x / 2) / size.x, (within.y * 1000 + size.y / 2) / size.y);
  };
  const int most = fitting(inSpot ? room : Point{kSceneWidth, kSceneHeight});
  const int scale =
      std::min(picture.milliScale > 0 ? picture.milliScale : std::min(1000, fitting(room)), most);
  const auto scaled = [&](int pixels) { return (pixels * scale + 500) / 1000; };
  Point shown{std::max(1, scaled(size.x)), std::max(1, scaled(size.y))};
  if (!inSpot) return {at.x - scaled(picture.anchor.x), at.y - scaled(picture.anchor.y), shown.x, shown.y};
  shown = {std::min(shown.x, room.x), std::min(shown.y, room.y)};
  return {at.x - shown.x / 2, at.y - shown.y, shown.x, shown.y};
}

Exhibit inFixedPlace(const HomeGift& gift, const HomePicture& picture) {
  if (gift.at) return {&gift, &picture, boxOf(picture, *gift.at, {kSpotSide, kSpotSide})};
  const Rect old = paintedBoxOf(gift.gift);
  return {&gift, &picture, boxOf(picture, {old.x + old.width / 2, old.bottom()}, {old.width, old.height})};
}

class Slots {
 public:
  Slots(const GiftSet& builtIn, std::span<const Exhibit> fixed) {
    for (const Gift gift : builtIn) {
      const Rect box = paintedBoxOf(gift);
      for (std::size_t i = 0; i < kSlots.size(); ++i) costs_[i] += sharedArea(box, kSlots[i].box());
    }
    for (const Exhibit& exhibit : fixed) {
      for (std::size_t i = 0; i < kSlots.size(); ++i) {
        if (isOwn(exhibit.gift->gift) && sharedArea(exhibit.box, kSlots[i].box()) > 0) costs_[i] = kTaken;
      }
    }
  }

  // Null if none is left.
  const Slot* take(GiftSpot wanted) {
    const auto costOf = [&](std::size_t i) {
      return costs_[i] + (kSlots[i].spot == wanted ? 0 : kWrongSpotCost);
    };
    std::size_t best = 0;
    for (std::size_t i = 1; i < kSlots.size(); ++i) {
      if (costOf(i) < costOf(best)) best = i;
    }
    return std::exchange(costs_[best], kTaken) < kTaken ? &kSlots[best] : nullptr;
  }

 private:
  std::array<int, kSlots.size()> costs_{};
};

}  // namespace

List<Exhibit> arrangeExhibits(const HomeFile& home, const GiftSet& owned, std::span<const Gift> arrivals) {
  List<Exhibit> exhibits;
  // In the order of arrival, with gaps.
  List<Exhibit> waiting(home.gifts.size() + arrivals.size());
  int count = 0;
  for (std::size_t i = 0; i < home.gifts.size(); ++i) {
    const HomeGift& gift = home.gifts[i];
    if (!gift.picture || !owned.has(gift.gift)) continue;
    if (gift.at || !isOwn(gift.gift)) {
      exhibits.push_back(inFixedPlace(gift, *gift.picture));
      continue;
    }
    const auto arrival = static_cast<std::size_t>(std::ranges::find(arrivals, gift.gift) - arrivals.begin());
    waiting[arrival < arrivals.size() ? home.gifts.size() + arrival : i] = {&gift, &*gift.picture};
    ++count;
  }
  Slots slots(owned & kAllGifts, exhibits);
  for (Exhibit exhibit : waiting) {
    if (exhibit.gift == nullptr || count-- > kMostInSpots) continue;
    const Slot* slot = slots.take(exhibit.gift->spot);
    if (slot == nullptr) break;
    exhibit.box = boxOf(*exhibit.picture, {slot->x, slot->y}, {kSpotSide, kSpotSide}, true);
    // What is not meant for a wall needs something to stand on there.
    exhibit.onShelf = slot->spot == GiftSpot::Shelf ||
                      (slot->spot == GiftSpot::Wall && exhibit.gift->spot != GiftSpot::Wall);
    exhibits.push_back(exhibit);
  }
  return exhibits;
}

}  // namespace gardenling::garden
