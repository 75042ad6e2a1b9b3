// Reads the sprites of one file.
#include <memory>
#include <optional>
#include <utility>

#include "catalog/packer/line.hpp"
#include "catalog/packer/source.hpp"

namespace gardenling::packer {
namespace {

constexpr int kUsualBeats = 2;
constexpr int kMostBeats = 10'000;
constexpr int kMostFrames = 1000;

// Gathers one sprite, from its first line to the blank one.
class SpriteReader {
 public:
  SpriteReader(Line& header, bool isPart, const List<art::Swatch>& palette)
      : header_(header), palette_(palette) {
    drawing_.where = header.where();
    drawing_.name = header.word("a name");
    if (drawing_.name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") != std::string::npos ||
        std::isalpha(drawing_.name[0]) == 0) {
      header.fail("'" + drawing_.name + "' is no name: start with a letter, and use a-z, 0-9 and -");
    }
    sprite_.isPart = isPart;
    while (!header.done()) readSetting();
  }

  void read(Line& line) {
    if (line.take("frame")) {
      if (sprite_.width == 0) line.fail("a composed sprite needs a size");
      sprite_.frames.emplace_back();
      drawing_.recipes.emplace_back();
      readLayers(line);
    } else if (line.take("+")) {
      if (!composing()) line.fail("'+' must follow a frame");
      readLayers(line);
    } else {
      if (composing()) line.fail("expected 'frame', '+' or a blank line");
      readRow(line);
    }
  }

  Drawing finish() {
    if (sprite_.frames.empty()) header_.fail("'" + drawing_.name + "' has no frames");
    if (size_ && *size_ != Point{sprite_.width, sprite_.height}) header_.fail("the grid is not of this size");
    sprite_.anchor = anchor_.value_or(Point{sprite_.width / 2, sprite_.height});
    expectOneOrEach(heads_.size(), sprite_.frames.size(), "head", "frames");
    for (std::size_t i = 0; i < sprite_.frames.size() && !heads_.empty(); ++i) {
      sprite_.frames[i].head = heads_[i % heads_.size()];
    }
    finishSteps();
    return std::move(drawing_);
  }

 private:
  [[nodiscard]] bool composing() const {
    return !drawing_.recipes.empty() && !drawing_.recipes.back().empty();
  }

  void readSetting() {
    const std::string key = header_.word("a setting");
    if (key == "once") {
      sprite_.once = true;
    } else if (key == "public") {
      sprite_.isPublic = true;
    } else if (key == "as") {
      sprite_.role = readRole();
    } else if (key == "size") {
      size_ = header_.pair(',', 1);
      sprite_.width = size_->x;
      sprite_.height = size_->y;
    } else if (key == "anchor") {
      anchor_ = header_.pair(',', -kFarthestPixel);
    } else if (key == "at") {
      sprite_.at = header_.pair(',', -kFarthestPixel);
    } else if (key == "from") {
      sprite_.at = origin_ = header_.pair(',', -kFarthestPixel);
    } else if (key == "head") {
      do heads_.push_back(header_.pair(',', -kFarthestPixel));
      while (header_.atNumber());
    } else if (key == "beats") {
      do beats_.push_back(header_.number(1, kMostBeats));
      while (header_.atNumber());
    } else if (key == "order") {
      do order_.push_back(header_.number(0, kMostFrames));
      while (header_.atNumber());
    } else {
      header_.fail("unknown setting '" + key + "'");
    }
    if (key == "from") anchor_ = Point{};
  }

  art::Role readRole() {
    // In the order of art::Role.
    int role = 0;
    for (const char* name :
         {"prop", "body", "face", "limb", "arm", "costume", "effect", "ground", "wrap", "line"}) {
      if (header_.take(name)) return static_cast<art::Role>(role);
      ++role;
    }
    header_.fail("'as' takes body, face, limb, arm, costume, effect, ground, wrap, line or prop");
  }

  void readRow(Line& line) {
    std::vector<std::string> cells;
    while (!line.done()) cells.push_back(line.word("a row"));
    if (sprite_.frames.empty()) {
      sprite_.frames.resize(cells.size());
      drawing_.recipes.resize(cells.size());
      sprite_.width = static_cast<int>(cells[0].size());
      sprite_.height = 0;
    }
    if (cells.size() != sprite_.frames.size()) {
      line.fail("this row has " + std::to_string(cells.size()) + " frames, and the first has " +
                std::to_string(sprite_.frames.size()));
    }
    for (std::size_t i = 0; i < cells.size(); ++i) {
      if (std::cmp_not_equal(cells[i].size(), sprite_.width)) {
        line.fail("frame " + std::to_string(i) + " is " + std::to_string(cells[i].size()) +
                  " wide here, not " + std::to_string(sprite_.width));
      }
      for (const char letter : cells[i]) sprite_.frames[i].pixels.push_back(line.colorOf(letter, palette_));
    }
    ++sprite_.height;
  }

  void readLayers(Line& line) {
    while (!line.done()) {
      NamedLayer named = layerIn(line);
      do {
        const Point at = line.pair(',', -kFarthestPixel) - origin_;
        const Point size = line.atPair('x') ? line.pair('x', 1) : Point{};
        if (named.name.empty() && size.x == 0) line.fail("a fill needs a size, such as 8x2");
        named.layer.area = {at.x, at.y, size.x, size.y};
        drawing_.recipes.back().push_back(named);
      } while (line.atNumber());
    }
    if (!composing()) line.fail("a frame needs a layer");
  }

  // name[:frame][~][^][/pairs], or =letter.
  NamedLayer layerIn(Line& line) const {
    std::string word = line.word("a layer");
    NamedLayer named{line.where()};
    if (word.size() == 2 && word[0] == '=') {
      named.layer.frame = line.colorOf(word[1], palette_);
      return named;
    }
    if (const std::size_t slash = word.find('/'); slash != std::string::npos) {
      for (const char letter : word.substr(slash + 1))
        named.layer.swaps.push_back(line.colorOf(letter, palette_));
      if (named.layer.swaps.size() % 2 != 0)
        line.fail("colours are swapped in pairs, as in " + word.substr(0, slash) + "/rU");
      word.resize(slash);
    }
    for (; word.ends_with('~') || word.ends_with('^'); word.pop_back()) {
      named.layer.flips |= word.back() == '~' ? art::Layer::kMirrored : art::Layer::kUpsideDown;
    }
    const std::size_t colon = word.find(':');
    if (colon != std::string::npos) named.layer.frame = line.numberIn(word.substr(colon + 1), 0, kMostFrames);
    named.name = word.substr(0, colon);
    if (named.name.empty()) line.fail("a layer starts with the name of a sprite");
    return named;
  }

  void expectOneOrEach(std::size_t given, std::size_t wanted, const std::string& key,
                       const std::string& of) const {
    if (given > 1 && given != wanted) {
      header_.fail("'" + key + "' has " + std::to_string(given) + " values for " + std::to_string(wanted) +
                   " " + of);
    }
  }

  void finishSteps() {
    const auto frames = static_cast<int>(sprite_.frames.size());
    if (order_.empty()) {
      for (int frame = 0; frame < frames; ++frame) order_.push_back(frame);
    }
    expectOneOrEach(beats_.size(), order_.size(), "beats", "steps");
    for (std::size_t i = 0; i < order_.size(); ++i) {
      if (order_[i] >= frames) header_.fail("there is no frame " + std::to_string(order_[i]));
      sprite_.steps.push_back(
          {order_[i], kBeat * (beats_.empty() ? kUsualBeats : beats_[i % beats_.size()])});
    }
  }

  Line& header_;
  const List<art::Swatch>& palette_;
  Drawing drawing_;
  art::Sprite& sprite_ = drawing_.sprite;
  std::optional<Point> size_;
  std::optional<Point> anchor_;
  // What the places of layers are counted from.
  Point origin_;
  std::vector<Point> heads_;
  std::vector<int> beats_;
  std::vector<int> order_;
};

}  // namespace

std::vector<Drawing> parseSprites(const File& file, const List<art::Swatch>& palette) {
  std::vector<Drawing> drawings;
  std::unique_ptr<SpriteReader> reader;
  std::vector<Line> lines = linesOf(file);
  lines.emplace_back(file.path, "");
  for (Line& line : lines) {
    const bool blank = line.done();
    const bool isPart = line.take("part");
    const bool starts = isPart || line.take("sprite");
    if (reader && (blank || starts)) {
      drawings.push_back(reader->finish());
      reader.reset();
    }
    if (starts) {
      reader = std::make_unique<SpriteReader>(line, isPart, palette);
    } else if (!blank) {
      if (!reader) line.fail("expected 'sprite' or 'part'");
      reader->read(line);
    }
  }
  return drawings;
}

}  // namespace gardenling::packer
