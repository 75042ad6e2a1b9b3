// One canvas that shows the garden, and what was last painted there.
#pragma once

#include <cstdint>
#include <vector>

#include "render/camera.hpp"
#include "render/stamp.hpp"

namespace gardenling::render {

enum class Layers : std::uint8_t {
  One,
  // For custom art: the pet is left out, and the host draws its own between two layers.
  AroundPet,
  // The pet is drawn here, and the host draws some of its friends between two layers.
  AroundFriends,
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
