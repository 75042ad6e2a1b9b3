#include "catalog/art_unpack.hpp"

#include <algorithm>
#include <utility>

#include "catalog/art_compose.hpp"
#include "catalog/art_pack.hpp"

namespace gardenling::art {
namespace {

class BitReader {
 public:
  explicit BitReader(std::string_view bytes) : bytes_(bytes) {
    for (int i = 0; i < 4; ++i) pull();
  }

  [[gnu::always_inline]] bool code(bool /*ignored*/, int chanceOfOne) {
    const std::uint32_t split = interval_.split(chanceOfOne);
    const bool bit = value_ <= split;
    for (interval_.narrow(bit, split); interval_.topByteSettled(); interval_.shift()) pull();
    return bit;
  }

 private:
  void pull() {
    value_ = value_ << 8 | (next_ < bytes_.size() ? static_cast<std::uint8_t>(bytes_[next_++]) : 0);
  }

  std::string_view bytes_;
  std::size_t next_ = 0;
  Interval interval_;
  std::uint32_t value_ = 0;
};

}  // namespace

struct Unpacker::Decoder {
  explicit Decoder(std::string_view bytes) : reader(bytes) {}

  BitReader reader;
  Pack<BitReader> pack{reader};
};

Unpacker::Unpacker(std::string_view names, std::string_view bytes)
    : names_(names), decoder_(std::make_unique<Decoder>(bytes)) {
  decoder_->pack.transfer(art_.palette);
  art_.sprites = List<Sprite>(static_cast<std::size_t>(std::count(names.begin(), names.end(), '\n')));
}

Unpacker::~Unpacker() = default;

bool Unpacker::step() {
  if (names_.empty()) return false;
  Sprite& sprite = art_.sprites[done_++];
  sprite.name = {names_.data(), names_.find('\n')};
  names_.remove_prefix(sprite.name.size() + 1);
  Recipes recipes;
  decoder_->pack.transfer(sprite, recipes);
  for (std::size_t i = 0; i < recipes.size(); ++i) {
    Frame& frame = sprite.frames[i];
    frame.pixels.resize(static_cast<std::size_t>(sprite.width) * sprite.height);
    for (const Layer& layer : recipes[i]) {
      paintLayer(sprite, frame, layer, layer.sprite == Layer::kFill ? nullptr : &art_.sprites[layer.sprite]);
    }
    frame.opaque = opaqueBox(sprite, frame);
    frame.layers.swap(recipes[i]);
  }
  return true;
}

Unpacked Unpacker::finish() {
  while (step()) {
  }
  decoder_.reset();
  return std::move(art_);
}

}  // namespace gardenling::art
