// What the birds and the magpie know of the world around them, and where there is ground for them to stand
// on.
#pragma once

#include <optional>

#include "base/geometry.hpp"
#include "catalog/gifts.hpp"
#include "catalog/scene.hpp"

namespace gardenling {

class Archive;

// A place in the garden or on the page, in fine units: of art pixels at home, of viewport pixels on the page.
struct Spot {
  Point at;
  bool onPage = false;

  friend constexpr bool operator==(const Spot&, const Spot&) = default;
  void describe(Archive& archive);
};

constexpr Spot inGarden(Point pixels) { return {toFine(pixels), false}; }
constexpr Spot onPage(Point pixels) { return {toFine(pixels), true}; }

// The open grass in front of the house, in art pixels.
constexpr Rect kLawn{140, 168, 236, 40};

// The age of a resting companion's animation. All keep time with the world's seconds, so that a garden full
// of sleepers changes no more often than one with a single sleeper; `offset` puts neighbours out of step.
constexpr int restingAge(const Scene& scene, int offset) {
  return static_cast<int>((scene.tick + Tick{offset} * kTicksPerSecond) % minutes(1));
}

struct Surroundings {
  GiftSet owned;
  bool night = false;
  // From 1 to 12.
  int month = 1;
  // Young birds find their own food.
  bool foraging = true;
  // The world is catching up with time that the visitor spent away.
  bool absent = false;
  bool hasGarden = true;
  // Reduced motion.
  bool reducedMotion = false;

  // The pet's feet.
  Spot pet;
  bool petFlipped = false;
  // Held, falling, jumping or on a wall. A ladder counts as ground.
  bool petAloft = false;
  bool petAsleep = false;
  // On the page, what the pet stands on, in viewport pixels; only its top edge counts. No width if there is
  // none.
  Rect ledge;
  // In the garden while it is over the garden; nothing once it has left the window.
  std::optional<Spot> pointer;

  // Width and height in viewport pixels, from 0 to kFarthest.
  Point viewport{1280, 720};
  // Viewport pixels to an art pixel, from 1 to 8.
  int scale = 2;

  // On the page, in viewport pixels; only the top edges count. Birds keep to the margin if there is one, and
  // go home if the page is `crowded`. The magpie keeps to its perch, or with none to the bottom edge.
  std::optional<Rect> margin;
  std::optional<Rect> perch;
  bool crowded = false;

  // A length in art pixels, in the units of that spot.
  [[nodiscard]] OUT_OF_LINE int length(int artPixels, const Spot& where) const {
    return artPixels * kFine * (where.onPage ? scale : 1);
  }
  [[nodiscard]] OUT_OF_LINE bool within(const Spot& a, const Spot& b, int artPixels) const {
    const std::int64_t reach = length(artPixels, a);
    return a.onPage == b.onPage && squaredGap(a.at, b.at) <= reach * reach;
  }
  // The nearest spot from which a small sprite is wholly in view.
  [[nodiscard]] Spot inView(const Spot& spot) const;
  // The nearest place to stand: the grass or a floor at home; the pet's ledge or the bottom edge on the page.
  [[nodiscard]] Spot ground(const Spot& near) const;
};

}  // namespace gardenling
