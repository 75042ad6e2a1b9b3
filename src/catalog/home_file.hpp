// A site's home file, as far as it has passed its checks: gifts of its own, and pictures for built-in ones
// and for the scenery. The host keeps the images, and draws them.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "base/geometry.hpp"
#include "base/list.hpp"
#include "catalog/gifts.hpp"
#include "catalog/spots.hpp"

namespace gardenling {

// One of the file's sprites.
struct HomePicture {
  int sprite = 0;
  // Of a frame, in the image's pixels. The anchor is counted from its top left, as it is shown.
  Point size;
  Point anchor;
  // Art pixels for a thousand of the image's, or 0 to fit it to its place.
  int milliScale = 0;
  // Ticks from the start of the loop to the end of each frame.
  List<int> endTicks;
};

struct HomeGift {
  Gift gift{};
  std::string id;
  std::string name;
  std::string hint;
  // The sprite that the pet plays at it; empty to admire it.
  std::string use;
  GiftSpot spot = GiftSpot::Shelf;
  // Where its anchor goes, in place of a spot.
  std::optional<Point> at;
  // Nothing if its image could not be used.
  std::optional<HomePicture> picture;
};

struct HomeFile {
  // Own gifts are numbered in the order in which they come here.
  List<HomeGift> gifts;
  GiftSet own;
  GiftSet repainted;
  std::optional<HomePicture> day;
  std::optional<HomePicture> night;

  [[nodiscard]] bool hasScenery() const { return day || night; }
};

// These take a null file as one with no gifts. The first is for built-in gifts and own ones alike.
std::optional<Gift> giftNamed(std::string_view id, const HomeFile* home);
// Empty for a built-in gift.
std::string_view ownIdOf(Gift gift, const HomeFile* home);

inline std::string_view idOf(Gift gift, const HomeFile* home) {
  return isOwn(gift) ? ownIdOf(gift, home) : nameOf(gift);
}

// A gift with a picture from the home file, in its place in the garden.
struct Exhibit {
  const HomeGift* gift = nullptr;
  const HomePicture* picture = nullptr;
  // In art pixels.
  Rect box;
  bool onShelf = false;

  [[nodiscard]] Point foot() const { return {box.x + box.width / 2, box.bottom()}; }
};

}  // namespace gardenling
