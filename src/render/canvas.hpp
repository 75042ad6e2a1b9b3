// Paints stamps on an indexed SDL surface, and has SDL turn the result into RGBA.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "render/stamp.hpp"

struct SDL_Surface;

namespace gardenling::render {

class Canvas {
 public:
  // Starts a clear picture of `area`, which is at most as large as the garden.
  void begin(const Rect& area);
  void paint(const Stamp& stamp);
  // The picture's RGBA bytes, good until the next one is finished.
  std::span<const std::uint8_t> finish();

 private:
  struct Release {
    void operator()(SDL_Surface* surface) const;
  };
  using Surface = std::unique_ptr<SDL_Surface, Release>;

  [[nodiscard]] std::uint8_t* row(int y) const;

  Rect area_;
  Surface indexed_;
  std::vector<std::uint8_t> rgba_;
};

}  // namespace gardenling::render
