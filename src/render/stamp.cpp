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
  const Rect& box = frame->opaque;
  return {corner.x + (flipped ? sprite->width - box.right() : box.x), corner.y + box.y, box.width,
          box.height};
}

Stamp stampOf(const art::Sprite& sprite, Point at, int age, bool flipped) {
  const Point anchor{flipped ? sprite.width - sprite.anchor.x : sprite.anchor.x, sprite.anchor.y};
  return {&sprite, &sprite.frameAt(age), at - anchor, flipped};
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

}  // namespace gardenling::render
