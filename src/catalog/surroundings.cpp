#include "catalog/surroundings.hpp"

#include <algorithm>
#include <array>
#include <cstdint>

#include "base/archive.hpp"

namespace gardenling {
namespace {

// Edges included, so a floor has no height.
constexpr auto kHomeGrounds = std::to_array<Rect>({
    kLawn,
    {8, 164, 132, 16},  // behind the lake
    {196, 160, 124, 0},
    {196, 120, 124, 0},
    {196, 80, 124, 0},
    {214, 40, 72, 0},  // the attic, under its slopes
});

// Art pixels that a companion takes up to each side of its feet, and above them.
constexpr int kCompanionHalfWidth = 8;
constexpr int kCompanionHeight = 16;

constexpr Point nearestIn(const Rect& pixels, Point fine) {
  return {std::min(std::max(fine.x, pixels.x * kFine), pixels.right() * kFine),
          std::min(std::max(fine.y, pixels.y * kFine), pixels.bottom() * kFine)};
}

}  // namespace

void Spot::describe(Archive& archive) {
  archive.point("at", at);
  archive.flag("onPage", onPage);
}

Spot Surroundings::inView(const Spot& spot) const {
  const Point size = spot.onPage ? viewport : Point{kSceneWidth, kSceneHeight};
  const int zoom = spot.onPage ? scale : 1;
  const int side = std::min(kCompanionHalfWidth * zoom, size.x / 2);
  const int top = kCompanionHeight * zoom;
  return {nearestIn({side, top, size.x - 2 * side, size.y - top}, spot.at), spot.onPage};
}

Spot Surroundings::ground(const Spot& near) const {
  Spot best = near;
  std::int64_t least = INT64_MAX;
  const auto consider = [&](Point place) {
    const std::int64_t gap = squaredGap(place, near.at);
    if (gap >= least) return;
    least = gap;
    best.at = place;
  };
  if (!near.onPage) {
    for (const Rect& area : kHomeGrounds) {
      const Point place = nearestIn(area, near.at);
      if (place == near.at) return near;
      consider(place);
    }
    return best;
  }
  if (margin) return {nearestIn(*margin, near.at), true};
  const int x = inView(near).at.x;
  consider({x, viewport.y * kFine});
  if (ledge.width > 0 && ledge.y >= 0 && ledge.y < viewport.y && ledge.right() > 0 && ledge.x < viewport.x) {
    consider(nearestIn({ledge.x, ledge.y, ledge.width, 0}, {x, 0}));
  }
  return best;
}

}  // namespace gardenling
