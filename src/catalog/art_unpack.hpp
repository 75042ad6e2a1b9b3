// Reads an art pack and composes its frames. The pack is made by the build, so it is trusted.
#pragma once

#include <memory>
#include <string_view>

#include "base/list.hpp"
#include "catalog/art.hpp"

namespace gardenling::art {

struct Unpacked {
  List<Swatch> palette;
  List<Sprite> sprites;
};

class Unpacker {
 public:
  // `names` has a line for each sprite, empty for a part. The sprites' names point into it.
  Unpacker(std::string_view names, std::string_view bytes);
  ~Unpacker();

  // Unpacks one sprite. False if none was left.
  bool step();
  // Unpacks the rest, and hands all of it over.
  Unpacked finish();

 private:
  struct Decoder;

  std::string_view names_;
  std::unique_ptr<Decoder> decoder_;
  Unpacked art_;
  std::size_t done_ = 0;
};

}  // namespace gardenling::art
