#include "catalog/art_unpack.hpp"

#include <algorithm>
#include <utility>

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

// `source` is null for a fill.
void paintLayer(const Sprite& sprite, Frame& frame, const Layer& layer, const Sprite* source) {
  std::array<Color, kMostColors + 1> colors;
  for (std::size_t color = 0; color < colors.size(); ++color) colors[color] = static_cast<Color>(color);
  for (std::size_t i = 0; i < layer.swaps.size(); i += 2) colors[layer.swaps[i]] = layer.swaps[i + 1];

  Rect area = layer.area;
  if (area.empty()) area = {area.x, area.y, source->width, source->height};
  const int left = std::max(area.x, 0);
  const int right = std::min(area.right(), sprite.width);
  if (left >= right) return;
  for (int y = std::max(area.y, 0); y < std::min(area.bottom(), sprite.height); ++y) {
    Color* row = &frame.pixels[static_cast<std::size_t>(y) * sprite.width];
    if (source == nullptr) {
      std::fill(row + left, row + right, static_cast<Color>(layer.frame));
      continue;
    }
    const int down = (y - area.y) % source->height;
    const int line = (layer.flips & Layer::kUpsideDown) != 0 ? source->height - 1 - down : down;
    const Color* from = &source->frames[layer.frame].pixels[static_cast<std::size_t>(line) * source->width];
    const bool mirrored = (layer.flips & Layer::kMirrored) != 0;
    for (int x = left, along = (left - area.x) % source->width; x < right; ++x) {
      const Color color = colors[from[mirrored ? source->width - 1 - along : along]];
      if (color != kClear) row[x] = color;
      if (++along == source->width) along = 0;
    }
  }
}

Rect opaqueBox(const Sprite& sprite, const Frame& frame) {
  Point first{sprite.width, sprite.height};
  Point last;
  for (int y = 0; y < sprite.height; ++y) {
    const Color* row = &frame.pixels[static_cast<std::size_t>(y) * sprite.width];
    int left = 0;
    int right = sprite.width;
    while (left < right && row[left] == kClear) ++left;
    if (left == right) continue;
    while (row[right - 1] == kClear) --right;
    first = {std::min(first.x, left), std::min(first.y, y)};
    last = {std::max(last.x, right), y + 1};
  }
  return last.y == 0 ? Rect{} : Rect{first.x, first.y, last.x - first.x, last.y - first.y};
}

}  // namespace

struct Unpacker::Decoder {
  explicit Decoder(std::string_view bytes) : reader(bytes) {}

  BitReader reader;
  Pack<BitReader> pack{reader};
};

Unpacker::Unpacker(std::string_view names, std::string_view bytes)
    : names_(names), decoder_(std::make_unique<Decoder>(bytes)) {
  decoder_->pack.transfer(art_.palette);
  art_.sprites = std::vector<Sprite>(static_cast<std::size_t>(std::count(names.begin(), names.end(), '\n')));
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
