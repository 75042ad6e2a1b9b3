#include "render/sheet.hpp"

#include <algorithm>
#include <array>
#include <string_view>

namespace gardenling::render {
namespace {

constexpr int kSheetWidth = 640;
constexpr int kMargin = 4;
constexpr int kFrameGap = 1;
constexpr int kLetterWidth = 4;
constexpr int kLabelHeight = 7;

// Five rows of three pixels for each letter, one octal digit a row.
constexpr std::string_view kLetters = "abcdefghijklmnopqrstuvwxyz0123456789-";
constexpr std::array<int, kLetters.size()> kGlyphs{
    025755, 065656, 034443, 065556, 074647, 074644, 034553, 055755, 072227, 011152, 055655, 044447, 057755,
    065555, 025552, 065644, 025563, 065655, 034216, 072222, 055557, 055552, 055775, 055255, 055222, 071247,
    075557, 026227, 061247, 061216, 055711, 074616, 034757, 071222, 075757, 075716, 000700};

class SheetPainter {
 public:
  explicit SheetPainter(int width) : image_{width} {}

  void add(const art::Sprite& sprite) {
    const int pitch = sprite.width + kFrameGap;
    const auto frames = static_cast<int>(sprite.frames.size());
    const int columns = std::min(frames, (image_.width - 2 * kMargin + kFrameGap) / pitch);
    const int width = std::max(columns * pitch, static_cast<int>(sprite.name.size()) * kLetterWidth);
    if (next_.x > kMargin && next_.x + width > image_.width - kMargin) next_ = {kMargin, image_.height};
    const int rows = (frames + columns - 1) / columns;
    growTo(next_.y + kLabelHeight + rows * (sprite.height + kFrameGap) + kMargin);
    label(sprite.name);
    for (int i = 0; i < frames; ++i) {
      paint(sprite, sprite.frames[i],
            next_ + Point{i % columns * pitch, kLabelHeight + i / columns * (sprite.height + kFrameGap)});
    }
    next_.x += width + kMargin;
  }

  Image take() { return std::move(image_); }

 private:
  void put(Point at, art::Color color) {
    if (at.x >= image_.width) return;
    const art::Swatch& swatch = art::palette()[color];
    const std::array<std::uint8_t, 4> pixel{swatch.red, swatch.green, swatch.blue, 255};
    std::ranges::copy(pixel, image_.rgba.begin() + (std::ptrdiff_t{at.y} * image_.width + at.x) * 4);
  }

  void growTo(int height) {
    for (; image_.height < height; ++image_.height) {
      image_.rgba.resize(image_.rgba.size() + std::size_t{4} * image_.width);
      for (int x = 0; x < image_.width; ++x) put({x, image_.height}, paper_);
    }
  }

  void label(std::string_view name) {
    Point at = next_;
    for (const char letter : name) {
      const int glyph = kGlyphs.at(kLetters.find(letter));
      for (int dot = 0; dot < 15; ++dot) {
        if ((glyph >> (14 - dot) & 1) != 0) put(at + Point{dot % 3, dot / 3}, lettering_);
      }
      at.x += kLetterWidth;
    }
  }

  void paint(const art::Sprite& sprite, const art::Frame& frame, Point corner) {
    for (int i = 0; i < sprite.width * sprite.height; ++i) {
      const art::Color color = frame.pixels[i];
      put(corner + Point{i % sprite.width, i / sprite.width}, color == art::kClear ? ground_ : color);
    }
  }

  Image image_;
  Point next_{kMargin, kMargin};
  // Middle tones, on which both outlines and pale bodies show.
  art::Color paper_ = art::colorOf('N');
  art::Color ground_ = art::colorOf('s');
  art::Color lettering_ = art::colorOf('w');
};

}  // namespace

Image drawSheet(std::span<const art::Sprite* const> sprites, int width) {
  for (const art::Sprite* sprite : sprites) width = std::max(width, sprite->width + 2 * kMargin);
  SheetPainter painter(width);
  for (const art::Sprite* sprite : sprites) painter.add(*sprite);
  return painter.take();
}

Image drawSheet() {
  std::vector<const art::Sprite*> all;
  for (const art::Sprite& sprite : art::sprites()) {
    if (!sprite.isPart) all.push_back(&sprite);
  }
  return drawSheet(all, kSheetWidth);
}

}  // namespace gardenling::render
