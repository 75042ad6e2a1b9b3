#include "door/environment.hpp"

#include <algorithm>

#include "catalog/waypoints.hpp"

namespace gardenling {
namespace {

// Hours by the visitor's clock.
constexpr int kDawn = 6;
constexpr int kDusk = 20;

int rescale(int length, int times, int per) {
  const std::int64_t scaled = std::int64_t{length} * times / std::max(per, 1);
  return static_cast<int>(std::clamp<std::int64_t>(scaled, -kFarthest / 2, kFarthest / 2));
}

Point project(Point point, const Rect& from, const Rect& to) {
  return {to.x + rescale(point.x - from.x, to.width, from.width),
          to.y + rescale(point.y - from.y, to.height, from.height)};
}

}  // namespace

// Weak, so that src/wasm can say otherwise.
[[gnu::weak]] extern const bool kHomesExist = true;

bool Environment::night() const {
  return time == TimeOfDay::Auto ? hour < kDawn || hour >= kDusk : time == TimeOfDay::Night;
}

Point Environment::toGarden(Point screen) const {
  return page.garden ? project(screen, *page.garden, gardenArea) : positionOf(kFrontGarden);
}

Point Environment::toScreen(Point art) const {
  return page.garden ? project(art, gardenArea, *page.garden) : page.door;
}

Point Environment::toVisible(Point art) const {
  return toScreen({std::clamp(art.x, gardenArea.x, gardenArea.right()),
                   std::clamp(art.y, gardenArea.y, gardenArea.bottom())});
}

}  // namespace gardenling
