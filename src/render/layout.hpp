// Collects the stamps of one picture in the order of their depths, and when the picture next changes.
#pragma once

#include <utility>

#include "base/list.hpp"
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

// The part of the garden that is seen at one tick. Cheap to make: it paints nothing.
struct GardenView {
  // Empty if none of it is seen.
  Rect area;
  List<Stamp> stamps;
  // Ticks until it changes though nothing in the scene does but its tick and ages; kForever if never.
  int ticksUntilChange = kForever;

  [[nodiscard]] std::uint32_t key() const { return keyOf(stamps, {area.x, area.y}); }
};

class Layout {
 public:
  // Whatever lies outside `area` is dropped.
  Layout(const Scene& scene, const Rect& area) : scene_(scene), view_{area, {}} {}

  [[nodiscard]] const Scene& scene() const { return scene_; }
  [[nodiscard]] const Rect& area() const { return view_.area; }

  // Goes in front of all that has the same depth or less.
  void add(const Stamp& stamp, int depth);
  void add(const Portrait& portrait, Point at, int depth);
  // An animation at its own place plus `offset`. Nothing happens if the sprite is null.
  void play(const art::Sprite* sprite, int age, int depth, Point offset = {}, Ink ink = Ink::Plain);
  void changesIn(int ticks);

  GardenView finish();

 private:
  [[nodiscard]] bool mayShow(const Stamp& stamp) const;

  const Scene& scene_;
  GardenView view_;
  // Each stamp's depth and its place in `view_`, back to front. They are cheaper to sort than stamps.
  List<std::pair<int, std::size_t>> order_;
};

}  // namespace gardenling::render
