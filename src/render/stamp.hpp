// A picture is a list of stamps, back to front. Comparing two lists tells what has to be painted again.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "base/geometry.hpp"
#include "catalog/art.hpp"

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

// One frame in one place.
struct Stamp {
  const art::Sprite* sprite = nullptr;
  const art::Frame* frame = nullptr;
  // Where the top left of the frame goes.
  Point corner;
  bool flipped = false;
  Ink ink = Ink::Plain;
  // Lies in front of the pet.
  bool inFront = false;

  friend bool operator==(const Stamp&, const Stamp&) = default;
  // The box around what it paints.
  [[nodiscard]] Rect bounds() const;
};

// A stamp of the frame at `age`, with the sprite's anchor on `at`.
Stamp stampOf(const art::Sprite& sprite, Point at, int age, bool flipped = false);

Rect overlap(const Rect& a, const Rect& b);
// The box around both. An empty rectangle adds nothing.
Rect around(const Rect& a, const Rect& b);

// A box outside which the two lists paint the same.
Rect difference(std::span<const Stamp> before, std::span<const Stamp> after);

}  // namespace gardenling::render
