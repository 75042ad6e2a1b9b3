// A pet as it looks now, in the built-in art or a pet file's own.
#pragma once

#include "catalog/scene.hpp"
#include "graph/animation.hpp"
#include "render/figure.hpp"

namespace gardenling::protocol {

// Own art is scaled, so its edges need not lie on whole art pixels.
struct Box {
  double x = 0;
  double y = 0;
  double width = 0;
  double height = 0;
};

struct OwnArt {
  int sprite = graph::kBuiltInArt;
  int frame = 0;
  bool mirrored = false;
};

struct PetPicture {
  PetPicture(const Scene& scene, const PetLook& pet, const graph::PetFile& file);

  [[nodiscard]] bool isOwn() const { return own.sprite != graph::kBuiltInArt; }
  // The box, to the nearest pixels.
  [[nodiscard]] Rect bounds() const;

  render::Portrait portrait;
  OwnArt own;
  // Its own art lacks the animation, and plays another.
  bool standsIn = false;
  // In art pixels from its place; empty if there is no pet to draw.
  Box box;
  int ticksUntilChange = kForever;
};

Box boxOf(const Rect& rect);

constexpr Box placed(const Box& box, Point at, int scale = 1) {
  return {at.x + box.x * scale, at.y + box.y * scale, box.width * scale, box.height * scale};
}

}  // namespace gardenling::protocol
