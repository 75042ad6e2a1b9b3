// Collects the stamps of one picture in the order of their depths, and when the picture next changes.
#pragma once

#include <span>
#include <vector>

#include "catalog/scene.hpp"
#include "render/figure.hpp"
#include "render/stamp.hpp"

namespace gardenling::render {

// What stands on the ground has the y of its foot for a depth. The rest lies behind or in front of all that.
constexpr int kBackdropDepth = -2 * kFarthest;
constexpr int kAloftDepth = 2 * kFarthest;
constexpr int kTopDepth = 4 * kFarthest;

// The ground floor's line. Feet above it are upstairs or in the air, where nothing of the garden hides them.
constexpr int kGroundLine = 160;

constexpr int depthOf(Point feet) { return feet.y < kGroundLine ? kAloftDepth + feet.y : feet.y; }

class Layout {
 public:
  // Whatever lies outside `area` is dropped.
  Layout(const Scene& scene, const Rect& area) : scene_(scene), area_(area) {}

  [[nodiscard]] const Scene& scene() const { return scene_; }

  // Goes in front of all that has the same depth or less.
  void add(Stamp stamp, int depth);
  void add(const Portrait& portrait, Point at, int depth);
  // An animation at its own place plus `offset`. Nothing happens if the sprite is null.
  void play(const art::Sprite* sprite, int age, int depth, Point offset = {}, Ink ink = Ink::Plain);
  // Stamps added from now on lie in front of the pet if they have this depth or more, as do deeper ones so
  // far.
  void placePet(int depth);

  void changesIn(int ticks);
  [[nodiscard]] int ticksUntilChange() const { return ticksUntilChange_; }
  [[nodiscard]] const Rect& area() const { return area_; }
  [[nodiscard]] std::span<Stamp> stamps() { return stamps_; }
  [[nodiscard]] int depthAt(std::size_t stamp) const { return depths_[stamp]; }
  std::vector<Stamp> takeStamps() { return std::move(stamps_); }

 private:
  [[nodiscard]] bool mayShow(const Stamp& stamp) const;

  const Scene& scene_;
  Rect area_;
  std::vector<Stamp> stamps_;
  std::vector<int> depths_;
  int petDepth_ = kTopDepth;
  int ticksUntilChange_ = kForever;
};

}  // namespace gardenling::render
