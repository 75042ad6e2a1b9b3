// The labelled sheet of built-in art.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "catalog/art.hpp"

namespace gardenling::render {

struct Image {
  int width = 0;
  int height = 0;
  // Four bytes a pixel, row by row.
  std::vector<std::uint8_t> rgba;
};

// Every frame of each sprite under its name, at one pixel for each art pixel. The sheet is `width` wide, or
// as wide as its widest frame needs.
Image drawSheet(std::span<const art::Sprite* const> sprites, int width);

// The sheet of all art but the parts.
Image drawSheet();

}  // namespace gardenling::render
