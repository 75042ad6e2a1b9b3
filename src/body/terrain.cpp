#include "body/terrain.hpp"

#include <algorithm>
#include <climits>
#include <cstdlib>

#include "base/archive.hpp"

namespace gardenling::body {
namespace {

// In art pixels: a wall that is worth a few seconds' walk.
constexpr int kWallReach = 100;

// Unlike std::clamp, this allows a viewport smaller than the pet; `high` wins.
int within(int value, int low, int high) { return std::min(std::max(value, low), high); }

}  // namespace

Point thrownVelocity(Point speed) {
  const Point capped = toward({}, speed, kFastestThrow);
  return {capped.x * kFine / kTicksPerSecond, capped.y * kFine / kTicksPerSecond};
}

void Foothold::describe(Archive& archive) {
  archive.number("ledge", ledge, kViewport, INT_MAX);
  archive.point("offset", offset);
}

bool Terrain::fitsOn(const Rect& box) const {
  return box.y >= size.y && box.y < page->height && box.right() > size.x / 2 &&
         box.x < page->width - size.x / 2 && box.width > 0;
}

std::optional<Rect> Terrain::top(int ledge) const {
  if (ledge == kViewport) return Rect{0, page->height, page->width, 0};
  if (ledge == kPost) return post;
  for (const Ledge& candidate : page->ledges) {
    if (candidate.id == ledge && fitsOn(candidate.box)) return candidate.box;
  }
  return std::nullopt;
}

Span Terrain::standingRoom(const Rect& edge) const {
  const int half = size.x / 2;
  const int inset = std::min(half, edge.width / 2);
  return {std::max(edge.x + inset, half), std::min(edge.right() - inset, page->width - half)};
}

std::optional<Rect> Terrain::underside(int ledge) const {
  if (ledge == kViewport) return Rect{0, 0, page->width, 0};
  for (const auto& [id, box] : page->ledges) {
    const Rect edge{box.x, box.bottom(), box.width, 0};
    if (id != ledge || edge.y < 0 || edge.y + hangingHeight >= page->height) continue;
    if (const Span room = standingRoom(edge); room.right - room.left >= size.x) return edge;
  }
  return std::nullopt;
}

std::optional<Foothold> Terrain::nearestCeiling(Point feet) const {
  const Point at = toPixels(feet);
  std::optional<Foothold> nearest;
  int shortest = INT_MAX;
  const auto consider = [&](int ledge) {
    const auto edge = underside(ledge);
    if (!edge) return;
    const Point hold{standingRoom(*edge).nearest(at.x), edge->y + hangingHeight};
    // Its feet must be well clear of the ground, or it would seem to be walking.
    const int rise = at.y - hold.y;
    const bool inReach = rise >= size.y / 2 && rise <= kLeapUp * page->scale &&
                         std::abs(hold.x - at.x) <= kLeapAcross * page->scale / 2;
    if (!inReach || distance(at, hold) >= shortest) return;
    shortest = distance(at, hold);
    nearest = Foothold{ledge, {(hold.x - edge->x) * kFine, 0}};
  };
  consider(kViewport);
  for (const Ledge& ledge : page->ledges) consider(ledge.id);
  return nearest;
}

std::optional<Point> Terrain::locate(Foothold foothold) const {
  const auto edge = top(foothold.ledge);
  if (!edge) return std::nullopt;
  return toFine({edge->x, edge->y}) + foothold.offset;
}

Foothold Terrain::footholdOn(int ledge, Point feet) const {
  const Rect edge = top(ledge).value_or(Rect{});
  return {ledge, feet - toFine({edge.x, edge.y})};
}

Point Terrain::keepInView(Point feet) const {
  const int half = size.x * kFine / 2;
  return {within(feet.x, half, page->width * kFine - half),
          within(feet.y, size.y * kFine, page->height * kFine)};
}

Point Terrain::restingPlace(Point left) const {
  const int half = size.x / 2;
  const bool held = std::ranges::any_of(page->ledges, [&](const Ledge& ledge) {
    return std::abs(ledge.box.y - left.y) <= 1 && left.x >= ledge.box.x - half && left.x <= ledge.box.right();
  });
  return toPixels(keepInView(toFine(Point{left.x, held ? left.y : page->height})));
}

int Terrain::ledgeBelow(Point feet) const {
  int found = kViewport;
  int highest = page->height;
  for (const auto& [id, box] : page->ledges) {
    const bool under = feet.x >= box.x * kFine && feet.x <= box.right() * kFine && box.y * kFine >= feet.y;
    if (under && box.y < highest && fitsOn(box)) {
      found = id;
      highest = box.y;
    }
  }
  return found;
}

std::optional<Wall> Terrain::nearestWall(Point feet, int from) const {
  const auto ground = top(from);
  if (!ground) return std::nullopt;
  const Point at = toPixels(feet);
  const int half = size.x / 2;
  std::optional<Wall> nearest;
  int shortest = kWallReach * page->scale + 1;
  const auto consider = [&](int ledge, int side, int direction) {
    const int x = side - direction * half;
    const bool reachable =
        x >= std::max(ground->x, half) && x <= std::min(ground->right(), page->width - half);
    if (!reachable || std::abs(x - at.x) >= shortest) return;
    shortest = std::abs(x - at.x);
    nearest = Wall{ledge, x, direction};
  };
  if (at.y >= 3 * size.y) {
    consider(kViewport, 0, -1);
    consider(kViewport, page->width, 1);
  }
  for (const auto& [id, box] : page->ledges) {
    // It must tower over the pet and come down to within its grasp.
    const bool climbable = box.y < at.y - size.y && box.bottom() >= at.y - size.y;
    if (!climbable || !fitsOn(box)) continue;
    consider(id, box.x, 1);
    consider(id, box.right(), -1);
  }
  return nearest;
}

}  // namespace gardenling::body
