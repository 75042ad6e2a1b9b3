// One canvas that shows the garden, and what was last painted there.
#pragma once

#include <cstdint>
#include <vector>

#include "render/camera.hpp"
#include "render/stamp.hpp"

namespace gardenling::render {

enum class Layers : std::uint8_t {
  One,
  // The host draws pets' own art between them.
  Two,
};

// A new View has painted nothing, so its first picture is whole. Make another when the canvas is lost.
class View {
 public:
  explicit View(Layers layers = Layers::One) : layers_(layers) {}

  // The part of the garden that the last picture showed.
  [[nodiscard]] Rect area() const { return area_; }
  [[nodiscard]] Layers layers() const { return layers_; }

 private:
  friend class Renderer;

  Rect area_;
  Layers layers_;
  std::vector<Stamp> painted_;
};

}  // namespace gardenling::render
