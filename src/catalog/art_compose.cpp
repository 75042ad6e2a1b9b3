#include "catalog/art_compose.hpp"

#include <algorithm>
#include <array>

namespace gardenling::art {
namespace {

void placeHead(Frame& frame, const Layer& layer, const Sprite& source) {
  if (source.role == Role::Costume) frame.head.reset();
  if (source.role != Role::Body) return;
  const Point head = source.frames[layer.frame].head.value_or(Point{});
  const bool mirrored = (layer.flips & Layer::kMirrored) != 0;
  frame.head = Point{layer.area.x + (mirrored ? source.width - head.x : head.x), layer.area.y + head.y};
}

}  // namespace

void paintLayer(const Sprite& sprite, Frame& frame, const Layer& layer, const Sprite* source) {
  if (source != nullptr) placeHead(frame, layer, *source);
  std::array<Color, kMostColors + 1> colors;
  for (std::size_t color = 0; color < colors.size(); ++color) colors[color] = static_cast<Color>(color);
  for (std::size_t i = 0; i < layer.swaps.size(); i += 2) colors[layer.swaps[i]] = layer.swaps[i + 1];

  Rect area = layer.area;
  if (area.empty()) area = {area.x, area.y, source->width, source->height};
  const int left = std::max(area.x, 0);
  const int right = std::min(area.right(), sprite.width);
  if (left >= right) return;
  for (int y = std::max(area.y, 0); y < std::min(area.bottom(), sprite.height); ++y) {
    Color* row = &frame.pixels[static_cast<std::size_t>(y) * sprite.width];
    if (source == nullptr) {
      std::fill(row + left, row + right, static_cast<Color>(layer.frame));
      continue;
    }
    const int down = (y - area.y) % source->height;
    const int line = (layer.flips & Layer::kUpsideDown) != 0 ? source->height - 1 - down : down;
    const Color* from = &source->frames[layer.frame].pixels[static_cast<std::size_t>(line) * source->width];
    const bool mirrored = (layer.flips & Layer::kMirrored) != 0;
    for (int x = left, along = (left - area.x) % source->width; x < right; ++x) {
      const Color color = colors[from[mirrored ? source->width - 1 - along : along]];
      if (color != kClear) row[x] = color;
      if (++along == source->width) along = 0;
    }
  }
}

Rect opaqueBox(const Sprite& sprite, const Frame& frame) {
  Point first{sprite.width, sprite.height};
  Point last;
  for (int y = 0; y < sprite.height; ++y) {
    const Color* row = &frame.pixels[static_cast<std::size_t>(y) * sprite.width];
    int left = 0;
    int right = sprite.width;
    while (left < right && row[left] == kClear) ++left;
    if (left == right) continue;
    while (row[right - 1] == kClear) --right;
    first = {std::min(first.x, left), std::min(first.y, y)};
    last = {std::max(last.x, right), y + 1};
  }
  return last.y == 0 ? Rect{} : Rect{first.x, first.y, last.x - first.x, last.y - first.y};
}

}  // namespace gardenling::art
