// A frame of a site's own art. The host keeps those images, so the core only says which frame goes where.
#pragma once

#include "base/geometry.hpp"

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

  friend bool operator==(const OwnArt&, const OwnArt&) = default;
};

// How a pet's own art shows one of its animations now.
struct OwnPose {
  OwnArt art;
  int ticksUntilChange = 0;
  // The art lacks that animation, and plays another.
  bool standsIn = false;
};

}  // namespace gardenling
