#include "garden/gift_places.hpp"

#include <algorithm>
#include <cstdlib>
#include <string>
#include <utility>

#include "catalog/art.hpp"

namespace gardenling::garden {
namespace {

const art::Sprite* drawingOf(Gift gift) {
  if (isOwn(gift)) return nullptr;
  const std::string name = std::string("gift-").append(nameOf(gift));
  const art::Sprite* whole = art::find(name + "-whole");
  return whole != nullptr ? whole : art::find(name);
}

// More than `margin` if there is no paint that near.
int gapToPaint(const art::Sprite& sprite, Point point, int margin) {
  const Point at = point - sprite.at + sprite.anchor;
  int gap = margin + 1;
  for (int y = std::max(at.y - margin, 0); y < std::min(at.y + margin + 1, sprite.height); ++y) {
    for (int x = std::max(at.x - margin, 0); x < std::min(at.x + margin + 1, sprite.width); ++x) {
      const int index = y * sprite.width + x;
      if (sprite.frames.front().pixels[static_cast<std::size_t>(index)] == art::kClear) continue;
      gap = std::min(gap, std::max(std::abs(x - at.x), std::abs(y - at.y)));
    }
  }
  return gap;
}

}  // namespace

Point placeOf(Gift gift) {
  const art::Sprite* sprite = drawingOf(gift);
  return sprite == nullptr ? Point{} : sprite->at;
}

Rect paintedBoxOf(Gift gift) {
  const art::Sprite* sprite = drawingOf(gift);
  if (sprite == nullptr) return {};
  const Rect& paint = sprite->frames.front().opaque;
  const Point corner = sprite->at - sprite->anchor;
  return {corner.x + paint.x, corner.y + paint.y, paint.width, paint.height};
}

Point topOf(const Scene& scene, Gift gift) {
  Rect box = paintedBoxOf(gift);
  for (const Exhibit& exhibit : scene.exhibits) {
    if (exhibit.gift->gift == gift) box = exhibit.box;
  }
  return {box.x + box.width / 2, box.y};
}

std::optional<Gift> giftAt(const GiftSet& among, Point point, int margin) {
  std::optional<Gift> found;
  std::pair best{margin + 1, 0};
  for (const Gift gift : among) {
    const art::Sprite* sprite = drawingOf(gift);
    if (sprite == nullptr) continue;
    const std::pair rank{gapToPaint(*sprite, point, margin), sprite->width * sprite->height};
    if (rank >= best) continue;
    best = rank;
    found = gift;
  }
  return found;
}

}  // namespace gardenling::garden
