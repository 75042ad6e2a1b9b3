// Paints stamps on an indexed SDL surface, and has SDL turn the result into RGBA.
#pragma once

#include <cstdint>
#include <memory>
#include <span>

#include "render/stamp.hpp"

struct SDL_Surface;

namespace gardenling::render {

class Canvas {
 public:
  // Fills `rgba` with the picture of `area`. Own art is left out.
  void paint(std::span<const Stamp> stamps, const Rect& area, std::uint8_t* rgba);

 private:
  struct Release {
    void operator()(SDL_Surface* surface) const;
  };
  using Surface = std::unique_ptr<SDL_Surface, Release>;

  void add(const Stamp& stamp);
  void addPiece(const Stamp& stamp);
  [[nodiscard]] std::uint8_t* row(int y) const;

  Rect area_;
  Surface indexed_;
};

}  // namespace gardenling::render
