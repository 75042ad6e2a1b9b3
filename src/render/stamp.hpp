// A picture is a list of stamps, back to front. Comparing two lists tells what has to be painted again.
#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "base/geometry.hpp"
#include "base/list.hpp"
#include "catalog/art.hpp"
#include "catalog/own_art.hpp"

namespace gardenling::render {

// How a stamp's colours reach the picture. The first four pick a version of the palette.
enum class Ink : std::uint8_t {
  Pale,
  Plain,
  Dim,
  Dark,
  // Paints nothing, but brightens what lies under it: fully where it is white, elsewhere to Dim.
  Light,
  // Paints nothing, but dims what lies under it.
  Shade,
};

// One frame in one place: of a built-in sprite, or else of a site's own art.
struct Stamp {
  const art::Sprite* sprite = nullptr;
  const art::Frame* frame = nullptr;
  // Where the top left of a built-in frame goes, and what own art's box is counted from.
  Point corner;
  bool flipped = false;
  Ink ink = Ink::Plain;
  // Built-in art that is cut, stretched or turned has its `box`, `part`, `angle` and `mirrored` here too.
  OwnArt own{};

  friend bool operator==(const Stamp&, const Stamp&) = default;
  [[nodiscard]] bool isOwn() const { return sprite == nullptr; }
  // It is the whole of a built-in frame, pixel for pixel.
  [[nodiscard]] bool isPlain() const { return !isOwn() && own.part.empty(); }
  // It paints nothing outside these. The second allows for a host that smooths own art.
  [[nodiscard]] Box box() const;
  [[nodiscard]] Rect bounds() const;
};

// A stamp of the frame at `age`, with the sprite's anchor on `at`.
Stamp stampOf(const art::Sprite& sprite, Point at, int age, bool flipped = false);

struct Place {
  double x = 0;
  double y = 0;
};

// Clockwise about the origin, by whole quarters or by a few degrees.
Place turned(Place place, int degrees);
constexpr bool isSideways(int degrees) { return degrees / 90 % 2 != 0; }
// The pixel of the frame that a piece shows at a place, counted as its box is. Nothing outside the piece.
std::optional<Point> pixelAt(const OwnArt& piece, Place place);

// The smallest box of whole pixels around it.
Rect covering(const Box& box);
// To the nearest pixels.
int nearest(double length);
Rect rounded(const Box& box);
// A pixel more on each side.
constexpr Rect grown(const Rect& rect) { return {rect.x - 1, rect.y - 1, rect.width + 2, rect.height + 2}; }
Rect overlap(const Rect& a, const Rect& b);
// The box around both. An empty rectangle adds nothing.
Rect around(const Rect& a, const Rect& b);

// A box outside which the two lists paint the same.
Rect difference(std::span<const Stamp> before, std::span<const Stamp> after);

// Differs whenever the picture does that they make, as seen from `origin`. It is good for one run of the
// program.
std::uint32_t keyOf(std::span<const Stamp> stamps, Point origin = {});

}  // namespace gardenling::render
