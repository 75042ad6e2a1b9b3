#include "body/page.hpp"

#include <algorithm>
#include <climits>
#include <cstdlib>

#include "base/archive.hpp"

namespace gardenling::body {
namespace {

// Reach, in art pixels: a leap clears a paragraph or two, and a wall is worth a few seconds' walk.
constexpr int kLeapAcross = 110;
constexpr int kLeapUp = 80;
constexpr int kLeapDown = 110;
constexpr int kWallReach = 100;

// Unlike std::clamp, this allows a viewport smaller than the pet; `high` wins.
int within(int value, int low, int high) { return std::min(std::max(value, low), high); }

bool hasRoom(const Page& page, const Rect& box) {
  return box.y >= page.petSize.y && box.y < page.height && box.right() > page.petSize.x / 2 &&
         box.x < page.width - page.petSize.x / 2 && box.width > 0;
}

}  // namespace

void Foothold::describe(Archive& archive) {
  archive.number("ledge", ledge, kViewport, INT_MAX);
  archive.point("offset", offset);
}

std::optional<Rect> Page::top(int ledge) const {
  if (ledge == kViewport) return Rect{0, height, width, 0};
  for (const Ledge& candidate : ledges) {
    if (candidate.id == ledge && hasRoom(*this, candidate.box)) return candidate.box;
  }
  return std::nullopt;
}

std::optional<Point> Page::locate(Foothold foothold) const {
  const auto edge = top(foothold.ledge);
  if (!edge) return std::nullopt;
  return toFine({edge->x, edge->y}) + foothold.offset;
}

Foothold Page::footholdOn(int ledge, Point feet) const {
  const Rect edge = top(ledge).value_or(Rect{});
  return {ledge, feet - toFine({edge.x, edge.y})};
}

Point Page::keepInView(Point feet) const {
  const int half = petSize.x * kFine / 2;
  return {within(feet.x, half, width * kFine - half), within(feet.y, petSize.y * kFine, height * kFine)};
}

Point Page::restingPlace(Point left) const {
  const int half = petSize.x / 2;
  const bool held = std::ranges::any_of(ledges, [&](const Ledge& ledge) {
    return std::abs(ledge.box.y - left.y) <= 1 && left.x >= ledge.box.x - half && left.x <= ledge.box.right();
  });
  return toPixels(keepInView(toFine(Point{left.x, held ? left.y : height})));
}

int Page::ledgeBelow(Point feet) const {
  int found = kViewport;
  int highest = height;
  for (const auto& [id, box] : ledges) {
    const bool under = feet.x >= box.x * kFine && feet.x <= box.right() * kFine && box.y * kFine >= feet.y;
    if (under && box.y < highest && hasRoom(*this, box)) {
      found = id;
      highest = box.y;
    }
  }
  return found;
}

std::optional<Foothold> Page::pickLanding(Point feet, int from, Random& random) const {
  const Point at = toPixels(feet);
  const int half = petSize.x / 2;
  std::optional<Foothold> picked;
  int seen = 0;
  for (const auto& [id, box] : ledges) {
    if (id == from || !hasRoom(*this, box)) continue;
    if (box.y < at.y - kLeapUp * scale || box.y > at.y + kLeapDown * scale) continue;
    const int inset = std::min(half, box.width / 2);
    const int left = std::max(std::max(box.x + inset, half), at.x - kLeapAcross * scale);
    const int right = std::min(std::min(box.right() - inset, width - half), at.x + kLeapAcross * scale);
    if (left > right || !random.chance(1, ++seen)) continue;
    picked = Foothold{id, {(random.between(left, right) - box.x) * kFine, 0}};
  }
  return picked;
}

std::optional<Wall> Page::nearestWall(Point feet, int from) const {
  const auto ground = top(from);
  if (!ground) return std::nullopt;
  const Point at = toPixels(feet);
  const int half = petSize.x / 2;
  std::optional<Wall> nearest;
  int shortest = kWallReach * scale + 1;
  const auto consider = [&](int ledge, int side, int direction) {
    const int x = side - direction * half;
    const bool reachable = x >= std::max(ground->x, half) && x <= std::min(ground->right(), width - half);
    if (!reachable || std::abs(x - at.x) >= shortest) return;
    shortest = std::abs(x - at.x);
    nearest = Wall{ledge, x, direction};
  };
  if (at.y >= 3 * petSize.y) {
    consider(kViewport, 0, -1);
    consider(kViewport, width, 1);
  }
  for (const auto& [id, box] : ledges) {
    // It must tower over the pet and come down to within its grasp.
    const bool climbable = box.y < at.y - petSize.y && box.bottom() >= at.y - petSize.y;
    if (!climbable || !hasRoom(*this, box)) continue;
    consider(id, box.x, 1);
    consider(id, box.right(), -1);
  }
  return nearest;
}

}  // namespace gardenling::body
