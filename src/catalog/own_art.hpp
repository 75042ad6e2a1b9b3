// A frame of a site's own art. The host keeps those images, so the core only says which frame goes where.
#pragma once

#include "base/geometry.hpp"
#include "catalog/casting.hpp"
#include "catalog/marks.hpp"

namespace gardenling {

// Own art is scaled, so its edges need not lie on whole art pixels.
struct Box {
  double x = 0;
  double y = 0;
  double width = 0;
  double height = 0;

  friend bool operator==(const Box&, const Box&) = default;
};

constexpr Box boxOf(const Rect& rect) {
  return {1.0 * rect.x, 1.0 * rect.y, 1.0 * rect.width, 1.0 * rect.height};
}

// A box that is counted from `at`, in pixels of which each is `scale` of the result's.
constexpr Box placed(const Box& box, Point at, int scale = 1) {
  return {at.x + box.x * scale, at.y + box.y * scale, box.width * scale, box.height * scale};
}

// Stands for the home file, where a pet's id would say whose art it is.
constexpr int kHomeFileArt = -1;

struct OwnArt {
  // 0 for the first pet, a friend's id, or kHomeFileArt.
  int owner = 0;
  int sprite = 0;
  int frame = 0;
  bool mirrored = false;
  // It is under the night sky.
  bool dark = false;
  // In art pixels from its place.
  Box box;
  // The piece of the frame that fills the box; empty for all of it.
  Rect part{};
  // Degrees clockwise about the box's centre, before it is mirrored. A quarter turn still fills the box, and
  // a small tilt takes the box along.
  int angle = 0;

  friend bool operator==(const OwnArt&, const OwnArt&) = default;
};

// How far in front of the built-in pet's place a wall touches it, and how far above it the ceiling does.
constexpr Point kBuiltInReach{8, 21};

// What a character has of its own to show one of the pet's animations now.
struct OwnPose {
  // The whole frame, as it is.
  OwnArt art;
  int ticksUntilChange = 0;
  Casting casting = Casting::Real;
  // These three are in the frame's pixels, and `scale` is art pixels to each of them.
  Marks marks{};
  Point size{};
  Point anchor{};
  double scale = 1;
  bool facesLeft = false;
  bool smooth = false;
  Point reach = kBuiltInReach;
};

}  // namespace gardenling
