// Which part of the garden a window shows: it keeps the pet in sight, or whatever deserves it more.
#pragma once

#include <optional>

#include "catalog/scene.hpp"

namespace gardenling::render {

// A new camera cuts to its first subject, and glides to later ones.
class Camera {
 public:
  // In art pixels.
  explicit Camera(Point size = {kSceneWidth, kSceneHeight}) : area_{0, 0, size.x, size.y} {}

  // Moves towards what there is to see.
  void follow(const Scene& scene);

  [[nodiscard]] Rect area() const { return area_; }
  [[nodiscard]] bool showsAll() const { return area_.width == kSceneWidth && area_.height == kSceneHeight; }
  // It will move on the next beat, though its subject does not.
  [[nodiscard]] bool gliding() const { return goal_ != Point{area_.x, area_.y}; }

 private:
  Rect area_;
  // Where the window's corner is heading.
  Point goal_;
  // The beat on which it last followed.
  std::optional<Tick> beat_;
};

}  // namespace gardenling::render
