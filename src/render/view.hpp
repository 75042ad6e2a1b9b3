// One canvas that shows the garden: which part of it, and what was last painted there.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "catalog/scene.hpp"
#include "render/stamp.hpp"

namespace gardenling::render {

// The usual size of the window that follows the pet, in art pixels.
constexpr int kWindowWidth = kUsualWindow.x;
constexpr int kWindowHeight = kUsualWindow.y;

enum class Framing : std::uint8_t { Garden, Window };

enum class Layers : std::uint8_t {
  One,
  // For custom art: the pet is left out, and the host draws its own between two layers. The window still
  // follows the pet's place.
  AroundPet,
};

// A new View has painted nothing, so its first picture is whole. Make another when the canvas is lost.
class View {
 public:
  explicit View(Framing framing = Framing::Garden, Layers layers = Layers::One, Point window = kUsualWindow);

  // The part of the garden that the last picture showed.
  [[nodiscard]] Rect area() const { return area_; }
  [[nodiscard]] Layers layers() const { return layers_; }

 private:
  friend class Renderer;

  // Moves the window towards what there is to see, and returns the ticks until it next moves by itself.
  int follow(const Scene& scene);

  Rect area_;
  Layers layers_;
  // Where the window's corner is heading.
  Point goal_;
  // The beat of the last picture.
  std::optional<Tick> beat_;
  std::vector<Stamp> painted_;
};

}  // namespace gardenling::render
