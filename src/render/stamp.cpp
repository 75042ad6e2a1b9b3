#include "render/stamp.hpp"

#include <SDL.h>

#include <algorithm>
#include <bit>
#include <cmath>

namespace gardenling::render {
namespace {

Rect combine(const Rect& a, const Rect& b, auto operation) {
  const auto first = std::bit_cast<SDL_Rect>(a);
  const auto second = std::bit_cast<SDL_Rect>(b);
  SDL_Rect result{};
  operation(&first, &second, &result);
  return SDL_RectEmpty(&result) == SDL_TRUE ? Rect{} : std::bit_cast<Rect>(result);
}

}  // namespace

Box Stamp::box() const {
  if (isPlain()) return boxOf(bounds());
  const Box box = placed(own.box, corner);
  const double sine = std::abs(turned({1, 0}, own.angle % 90).y);
  const Place more{box.height * sine, box.width * sine};
  return {box.x - more.x / 2, box.y - more.y / 2, box.width + more.x, box.height + more.y};
}

Rect Stamp::bounds() const {
  if (!isPlain()) return isOwn() ? grown(covering(box())) : covering(box());
  const Rect& box = frame->opaque;
  return {corner.x + (flipped ? sprite->width - box.right() : box.x), corner.y + box.y, box.width,
          box.height};
}

Stamp stampOf(const art::Sprite& sprite, Point at, int age, bool flipped) {
  const Point anchor{flipped ? sprite.width - sprite.anchor.x : sprite.anchor.x, sprite.anchor.y};
  return {&sprite, &sprite.frameAt(age), at - anchor, flipped};
}

Place turned(Place place, int degrees) {
  for (int quarters = degrees / 90 & 3; quarters > 0; --quarters) place = {-place.y, place.x};
  const double sine = degrees % 90 * 0.01745;
  const double cosine = 1 - sine * sine / 2;
  return {place.x * cosine - place.y * sine, place.x * sine + place.y * cosine};
}

std::optional<Point> pixelAt(const OwnArt& piece, Place place) {
  const auto& [x, y, width, height] = piece.box;
  const double across = place.x - x - width / 2;
  place = turned({piece.mirrored ? -across : across, place.y - y - height / 2}, -piece.angle);
  const bool sideways = isSideways(piece.angle);
  const Place share{place.x / (sideways ? height : width) + 0.5, place.y / (sideways ? width : height) + 0.5};
  if (share.x < 0 || share.x >= 1 || share.y < 0 || share.y >= 1) return std::nullopt;
  return Point{piece.part.x + static_cast<int>(share.x * piece.part.width),
               piece.part.y + static_cast<int>(share.y * piece.part.height)};
}

int nearest(double length) {
  constexpr double kLongest = 1 << 14;
  return static_cast<int>(std::clamp(length, -kLongest, kLongest) + (length < 0 ? -0.5 : 0.5));
}

Rect rounded(const Box& box) {
  return {nearest(box.x), nearest(box.y), nearest(box.width), nearest(box.height)};
}

Rect covering(const Box& box) {
  // Just under a half, so that an edge which a sum has put a hair over a whole pixel stays on it.
  constexpr double kOutwards = 0.49;
  const Point corner{nearest(box.x - kOutwards), nearest(box.y - kOutwards)};
  return {corner.x, corner.y, nearest(box.x + box.width + kOutwards) - corner.x,
          nearest(box.y + box.height + kOutwards) - corner.y};
}

Rect overlap(const Rect& a, const Rect& b) { return combine(a, b, SDL_IntersectRect); }
Rect around(const Rect& a, const Rect& b) { return combine(a, b, SDL_UnionRect); }

// Stamps that are in both lists, in the same order, paint the same. All others count as changed.
Rect difference(std::span<const Stamp> before, std::span<const Stamp> after) {
  Rect changed;
  auto next = before.begin();
  for (const Stamp& stamp : after) {
    const auto match = std::find(next, before.end(), stamp);
    if (match == before.end()) {
      changed = around(changed, stamp.bounds());
      continue;
    }
    for (; next != match; ++next) changed = around(changed, next->bounds());
    ++next;
  }
  for (; next != before.end(); ++next) changed = around(changed, next->bounds());
  return changed;
}

std::uint32_t keyOf(std::span<const Stamp> stamps, Point origin) {
  std::uint32_t key = 1;
  const auto mix = [&](auto value) {
    key = (key ^ static_cast<std::uint32_t>(value)) * 0x9e3779b1;
    key ^= key >> 15;
  };
  for (const Stamp& stamp : stamps) {
    const OwnArt& own = stamp.own;
    mix(reinterpret_cast<std::uintptr_t>(stamp.frame));
    mix(stamp.corner.x - origin.x);
    mix((stamp.corner.y - origin.y) * 16 + static_cast<int>(stamp.ink) * 2 + stamp.flipped);
    if (stamp.isPlain()) continue;
    const Rect box = rounded(placed(own.box, {}, 16));
    for (const int value : {own.owner, own.sprite, own.frame * 4 + own.mirrored * 2 + own.dark, own.angle,
                            own.part.x, own.part.y, box.x, box.y, box.width, box.height})
      mix(value);
  }
  return key;
}

}  // namespace gardenling::render
