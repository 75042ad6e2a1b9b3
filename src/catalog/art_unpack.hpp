// Reads an art pack and composes its frames. The pack is made by the build, so it is trusted.
#pragma once

#include <string_view>
#include <vector>

#include "catalog/art.hpp"

namespace gardenling::art {

struct Unpacked {
  std::vector<Swatch> palette;
  std::vector<Sprite> sprites;
};

// `names` has a line for each sprite, empty for a part. The sprites' names point into it.
Unpacked unpack(std::string_view names, std::string_view bytes);

}  // namespace gardenling::art
