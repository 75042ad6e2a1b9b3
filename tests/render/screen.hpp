// What a host's canvas holds after it has drawn every painting.
#pragma once

#include <cstdint>
#include <cstring>
#include <functional>
#include <utility>
#include <vector>

#include "render/garden.hpp"
#include "render/renderer.hpp"

namespace gardenling::render {

// Four bytes in the order of a picture's, so a clear pixel is 0.
using Pixels = std::vector<std::uint32_t>;

inline std::uint32_t pixelOf(art::Color color) {
  const art::Swatch& swatch = art::palette()[color];
  return swatch.red | swatch.green << 8U | swatch.blue << 16U | 0xffU << 24U;
}

enum class Framing : std::uint8_t { Garden, Window };

class Screen {
 public:
  explicit Screen(Framing framing = Framing::Garden)
      : camera(framing == Framing::Window ? Camera(kUsualWindow) : Camera()) {}

  // Returns the part that has changed.
  Rect show(const Scene& scene) {
    camera.follow(scene);
    const GardenView before = std::exchange(view, layOutGarden(scene, camera));
    const Painting painting = renderer_.paint(view, before);
    for (const Layer& layer : painting.layers)
      draw(rounded(layer.box), layer.rgba.empty() ? ownPixels(layer.own) : layer.rgba, rounded(painting.box));
    return rounded(painting.box);
  }

  Camera camera;
  GardenView view;
  Pixels pixels = Pixels(static_cast<std::size_t>(camera.area().width) * camera.area().height);
  // At one pixel to an art pixel.
  std::function<Rgba(const OwnArt&)> ownPixels;

 private:
  void draw(const Rect& box, Rgba rgba, const Rect& clip) {
    const Rect seen = overlap(box, clip);
    for (int y = seen.y; y < seen.bottom(); ++y) {
      const std::uint8_t* from = &rgba[std::size_t{4} * ((y - box.y) * box.width + seen.x - box.x)];
      std::uint32_t* to = &pixels.at(y * view.area.width + seen.x);
      for (int x = 0; x < seen.width; ++x, from += 4) {
        if (from[3] != 0) std::memcpy(to + x, from, 4);
      }
    }
  }

  Renderer renderer_;
};

inline Pixels pictureOf(const Scene& scene) {
  Screen screen;
  screen.show(scene);
  return screen.pixels;
}

inline int differences(const Pixels& a, const Pixels& b) {
  int count = 0;
  for (std::size_t i = 0; i < a.size(); ++i) count += a[i] != b[i];
  return count;
}

// The share of a stamp's pixels that show in a picture of the garden by day, in percent.
inline int shareInSight(const Stamp& stamp, const Pixels& picture) {
  int drawn = 0;
  int seen = 0;
  for (int i = 0; i < std::ssize(stamp.frame->pixels); ++i) {
    const art::Color color = stamp.frame->pixels[i];
    if (color == art::kClear) continue;
    const Point at = stamp.corner + Point{i % stamp.sprite->width, i / stamp.sprite->width};
    ++drawn;
    seen += Rect{0, 0, kSceneWidth, kSceneHeight}.contains(at) &&
            picture[at.y * kSceneWidth + at.x] == pixelOf(color);
  }
  return 100 * seen / drawn;
}

}  // namespace gardenling::render
