// Turns stamps into pixels, on SDL surfaces and with no window. One Renderer serves any number of pets, since
// it holds only scratch memory.
#pragma once

#include <cstdint>
#include <span>

#include "base/list.hpp"
#include "render/canvas.hpp"
#include "render/figure.hpp"
#include "render/layout.hpp"

namespace gardenling::render {

// Red, green, blue and alpha for each pixel, row by row with no gaps. Alpha is 0 or 255. They are good until
// the renderer paints again.
using Rgba = std::span<const std::uint8_t>;

// Built-in art as pixels, or else a frame of own art for the host to draw.
struct Layer {
  Box box;
  Rgba rgba;
  OwnArt own{};
};

// What a host draws to show anything: a figure, the garden, or the part of it that has changed.
struct Painting {
  // What it replaces. Layers may reach beyond that.
  Box box;
  // Back to front. With built-in art alone there is just one.
  List<Layer> layers;
};

class Renderer {
 public:
  // In the view's pixels. For a host that shows `before`, it is only what has changed since.
  Painting paint(const GardenView& view, const GardenView& before = {});
  // One figure on a clear ground, counted from its place.
  Painting paint(const Portrait& portrait);

 private:
  List<Layer> layersOf(std::span<const Stamp> stamps, const Rect& area, Point origin);

  Canvas canvas_;
  List<std::uint8_t> rgba_;
};

}  // namespace gardenling::render
