// The pet or an actor as it looks at one tick, apart from the garden.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "catalog/scene.hpp"
#include "render/stamp.hpp"

namespace gardenling::render {

// Cheap to make: it paints nothing. All its positions are art pixels from the figure's place.
class Portrait {
 public:
  // The scene's pet, with its leaf, its grime and what it carries.
  explicit Portrait(const Scene& scene);
  Portrait(const Scene& scene, const Figure& figure);

  // The box around its opaque pixels; empty if its sprite is unknown. Add the figure's place for a hit test.
  [[nodiscard]] Rect bounds() const;
  // Changes when the picture does.
  [[nodiscard]] std::uint32_t key() const;
  // kForever if it holds still.
  [[nodiscard]] int ticksUntilChange() const { return ticksUntilChange_; }
  [[nodiscard]] std::span<const Stamp> stamps() const { return {stamps_.data(), count_}; }

 private:
  const Stamp* add(const Scene& scene, const Figure& figure, Ink ink);

  // Body, smudges, leaf or load, and flies.
  std::array<Stamp, 4> stamps_;
  std::size_t count_ = 0;
  int ticksUntilChange_ = kForever;
};

}  // namespace gardenling::render
