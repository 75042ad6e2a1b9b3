// Where on the page a figure is in nobody's way.
#include <algorithm>
#include <climits>
#include <cstdlib>

#include "body/terrain.hpp"

namespace gardenling::body {
namespace {

// In art pixels: how far down a leap goes, and how far a leaf or a hat stands above the body.
constexpr int kLeapDown = 110;
constexpr int kHeadroom = 4;
// How far a sleeper's Zs, a runner's dust or a tune's notes reach beyond the body.
constexpr int kElbowRoom = 8;

// Some poses are a little wider than the standing one.
int clearance(const Terrain& terrain) { return terrain.size.x / 2 + 2 * terrain.page->scale; }

Rect bodyAt(const Terrain& terrain, Point feet, int above = 0) {
  const int height = terrain.size.y + above;
  return {feet.x - clearance(terrain), feet.y - height, 2 * clearance(terrain), height};
}

// What must be free of content. In a margin that is a tall column, since the same is about to scroll by.
Rect spaceAt(const Terrain& terrain, Point feet) {
  const Page& page = *terrain.page;
  if (feet.y < page.height && terrain.manners != Manners::InMargins)
    return bodyAt(terrain, feet, kHeadroom * page.scale);
  const int half = clearance(terrain) + kElbowRoom * page.scale;
  return {feet.x - half, feet.y - terrain.size.y - page.height / 2, 2 * half, terrain.size.y + page.height};
}

const Rect* coveredBy(const Terrain& terrain, Point feet) {
  const Page& page = *terrain.page;
  const Rect body = bodyAt(terrain, feet);
  for (const Rect& box : terrain.crowd) {
    if (box.meets(body)) return &box;
  }
  if (terrain.manners == Manners::None) return nullptr;
  if (const Rect* box = firstIn(page.avoid, body)) return box;
  if (const Rect* box = firstIn(page.ours, body)) return box;
  if (page.button && page.button->meets(body)) return &*page.button;
  if (page.garden && page.garden->meets(body)) return &*page.garden;
  return terrain.polite() ? firstIn(page.content, spaceAt(terrain, feet)) : nullptr;
}

std::optional<int> nearestFreeX(const Terrain& terrain, Point feet, Span room) {
  if (room.left > room.right) return std::nullopt;
  int left = room.nearest(feet.x);
  int right = left;
  // Content may want a little more than its own box cleared.
  const int step = terrain.polite() ? kElbowRoom * terrain.page->scale : 1;
  while (const Rect* box = coveredBy(terrain, {left, feet.y}))
    left = std::min(box->x - clearance(terrain), left - step);
  while (const Rect* box = coveredBy(terrain, {right, feet.y}))
    right = std::max(box->right() + clearance(terrain), right + step);
  if (left >= room.left && (right > room.right || feet.x - left <= right - feet.x)) return left;
  return right <= room.right ? std::optional{right} : std::nullopt;
}

}  // namespace

bool Terrain::covers(Point feet) const { return coveredBy(*this, feet) != nullptr; }

bool Terrain::bars(Point feet) const {
  if (polite()) return covers(feet);
  return manners != Manners::None && firstIn(page->ours, bodyAt(*this, feet)) != nullptr;
}

bool Terrain::wayIsClear(Point from, Point to) const {
  Rect way = bodyAt(*this, {std::min(from.x, to.x), std::max(from.y, to.y)}, std::abs(from.y - to.y));
  way.width += std::abs(from.x - to.x);
  return !polite() || firstIn(page->content, way) == nullptr;
}

Span Terrain::freeSpan(Foothold spot) const {
  const Rect edge = top(spot.ledge).value_or(Rect{});
  const Span room = standingRoom(edge);
  // It goes by half a body's width, which nothing can slip between.
  const auto farthest = [&](int step) {
    int x = edge.x + toPixels(spot.offset.x);
    for (int next = 0; (next = room.nearest(x + step)) != x && !covers({next, edge.y});) x = next;
    return x;
  };
  return {farthest(-clearance(*this)), farthest(clearance(*this))};
}

std::optional<Span> Terrain::marginNear(int x) const {
  for (const int from : {x, 2 * x < page->width ? 0 : page->width, 2 * x < page->width ? page->width : 0}) {
    const auto spot = freeSpotOn(kViewport, from);
    if (!spot) break;
    if (const Span span = freeSpan(*spot); span.right - span.left >= size.x / 2) return span;
  }
  return std::nullopt;
}

std::optional<Foothold> Terrain::freeSpotOn(int ledge, int x) const {
  const auto edge = top(ledge);
  const auto free = edge ? nearestFreeX(*this, {x, edge->y}, standingRoom(*edge)) : std::nullopt;
  if (!free) return std::nullopt;
  return Foothold{ledge, {(*free - edge->x) * kFine, 0}};
}

std::optional<Foothold> Terrain::freeSpotNear(Point feet) const {
  std::optional<Foothold> nearest;
  int shortest = INT_MAX;
  const auto consider = [&](int ledge) {
    const auto spot = freeSpotOn(ledge, feet.x);
    const int gap = spot ? distance(feet, toPixels(locate(*spot).value_or(Point{}))) : INT_MAX;
    if (gap >= shortest) return;
    shortest = gap;
    nearest = spot;
  };
  consider(kViewport);
  for (const Ledge& ledge : page->ledges) consider(ledge.id);
  return nearest;
}

std::optional<Foothold> Terrain::pickLanding(Point feet, int from, Random& random, bool mayCross) const {
  const Point at = toPixels(feet);
  bool seenFree = polite();
  std::optional<Foothold> picked;
  int seen = 0;
  for (const auto& [id, box] : page->ledges) {
    if (id == from || !fitsOn(box)) continue;
    if (box.y < at.y - kLeapUp * page->scale || box.y > at.y + kLeapDown * page->scale) continue;
    const Span whole = standingRoom(box);
    const Span room{std::max(whole.left, at.x - kLeapAcross * page->scale),
                    std::min(whole.right, at.x + kLeapAcross * page->scale)};
    const bool free = nearestFreeX(*this, {at.x, box.y}, room).has_value();
    if (room.left > room.right || (seenFree && !free)) continue;
    if (free && !seenFree) seen = 0;
    seenFree = free;
    if (!random.chance(1, ++seen)) continue;
    const int drawn = random.between(room.left, room.right);
    const int x = nearestFreeX(*this, {drawn, box.y}, room).value_or(drawn);
    if (mayCross || wayIsClear(at, {x, box.y})) picked = Foothold{id, {(x - box.x) * kFine, 0}};
  }
  return picked;
}

}  // namespace gardenling::body
