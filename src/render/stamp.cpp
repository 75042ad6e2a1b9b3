#include "render/stamp.hpp"

#include <SDL.h>

#include <algorithm>
#include <bit>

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

Rect Stamp::bounds() const {
  if (isOwn()) return grown(rounded(placed(own.box, corner)));
  const Rect& box = frame->opaque;
  return {corner.x + (flipped ? sprite->width - box.right() : box.x), corner.y + box.y, box.width,
          box.height};
}

Stamp stampOf(const art::Sprite& sprite, Point at, int age, bool flipped) {
  const Point anchor{flipped ? sprite.width - sprite.anchor.x : sprite.anchor.x, sprite.anchor.y};
  return {&sprite, &sprite.frameAt(age), at - anchor, flipped};
}

Rect rounded(const Box& box) {
  const auto whole = [](double length) {
    constexpr double kLongest = 1 << 14;
    return static_cast<int>(std::clamp(length, -kLongest, kLongest) + (length < 0 ? -0.5 : 0.5));
  };
  return {whole(box.x), whole(box.y), whole(box.width), whole(box.height)};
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
    if (!stamp.isOwn()) continue;
    // Its size follows from the sprite, but it may be lifted.
    for (const int value :
         {own.owner, own.sprite, own.frame * 4 + own.mirrored * 2 + own.dark, rounded(own.box).y})
      mix(value);
  }
  return key;
}

}  // namespace gardenling::render
