// Turns what the mouse does into clicks, strokes, drags and throws.
#pragma once

#include <cstdint>
#include <deque>
#include <optional>

#include "world/world.hpp"

namespace gardenling::cli {

// What the pointer is over.
struct Target {
  Role role = Role::Pet;
  int id = 0;
};

// The pointer's place in the window, and the time in milliseconds.
struct Touch {
  Point at;
  std::uint32_t time = 0;
};

class Hand {
 public:
  explicit Hand(world::World& world) : world_(&world) {}

  void press(Touch touch, std::optional<Target> target);
  void move(Touch touch, std::optional<Target> target);
  void release(Touch touch);
  // Puts a held pet back where it was.
  void cancel();

 private:
  // In pixels a second; nothing unless the pointer was flung.
  [[nodiscard]] Point throwSpeed() const;
  void remember(Touch touch);

  world::World* world_;
  // Where the button went down on the pet.
  std::optional<Point> pressedAt_;
  bool holding_ = false;
  // The last moments of the pointer's path.
  std::deque<Touch> trail_;
  bool overPet_ = false;
  // How far the pointer has travelled without leaving the pet.
  int stroked_ = 0;
};

}  // namespace gardenling::cli
