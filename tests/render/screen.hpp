// What a host's canvas holds after it has copied every update to it.
#pragma once

#include <cstdint>
#include <cstring>
#include <span>
#include <vector>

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
  explicit Screen(Framing framing = Framing::Garden, Layers layers = Layers::One)
      : camera(framing == Framing::Window ? Camera(kUsualWindow) : Camera()), view(layers) {}

  Update show(const Scene& scene) {
    camera.follow(scene);
    const Update update = renderer_.draw(view, scene, camera);
    copy(update.picture.rgba, update.picture.area, back);
    copy(update.front, update.picture.area, front);
    return update;
  }

  Camera camera;
  View view;
  Pixels back = Pixels(static_cast<std::size_t>(camera.area().width) * camera.area().height);
  Pixels front = back;

 private:
  void copy(std::span<const std::uint8_t> rgba, const Rect& area, Pixels& layer) const {
    const std::size_t pitch = std::size_t{4} * area.width;
    for (std::size_t row = 0; row * pitch < rgba.size(); ++row) {
      std::memcpy(&layer.at((area.y + row) * view.area().width + area.x), &rgba[row * pitch], pitch);
    }
  }

  Renderer renderer_;
};

inline Pixels pictureOf(const Scene& scene) {
  Screen screen;
  screen.show(scene);
  return screen.back;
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
