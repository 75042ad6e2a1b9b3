// Turns a Scene into pixels, on SDL surfaces and with no window. One Renderer serves any number of pets: it
// holds only scratch surfaces, and what is remembered between pictures lives in each pet's View.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "base/geometry.hpp"
#include "catalog/scene.hpp"
#include "render/canvas.hpp"
#include "render/figure.hpp"
#include "render/home_art.hpp"
#include "render/view.hpp"

namespace gardenling::render {

// Pixels that are good until the renderer draws again.
struct Picture {
  Rect area;
  // Red, green, blue and alpha for each pixel of the area, row by row with no gaps. Alpha is 0 or 255.
  std::span<const std::uint8_t> rgba;
};

struct Update {
  // What has changed since the view was last drawn, in the view's pixels. The area is empty if nothing has.
  Picture picture;
  // With own art or a home file, the same area of the layer in front. It replaces what was there.
  // Of two layers, one that has not changed has no pixels.
  std::span<const std::uint8_t> front;
  // Ticks until the picture changes though nothing in the scene does but its tick and ages; kForever if
  // never.
  int ticksUntilChange = kForever;
  std::vector<HomeStamp> homeArt{};
};

class Renderer {
 public:
  // Figures that are on the page are left out, and so are those whose sprite is unknown.
  Update draw(View& view, const Scene& scene, const Camera& camera = Camera());

  // One figure on a clear ground, trimmed. The area is relative to the figure's place.
  Picture draw(const Portrait& portrait);

  // A sprite's first frame, trimmed, for albums and icons; the pet wears its outfit. The area is empty if
  // there is no such sprite.
  Picture drawSprite(std::string_view name, Outfit outfit = {});

 private:
  Canvas back_;
  Canvas front_;
};

}  // namespace gardenling::render
