#include "graph/check/sprite_cutter.hpp"

#include <algorithm>
#include <cmath>

#include "base/ticks.hpp"
#include "graph/animation.hpp"

namespace gardenling::graph {
namespace {

// Heights in art pixels: what `idle` is brought near to, and the most that fits under a room's ceiling.
constexpr int kIdealHeight = 24;
constexpr int kRoomHeight = 32;
// Art pixels a side. The host makes a canvas of the size shown, which could otherwise take gigabytes.
constexpr int kLargestShown = 512;

// The whole multiple or fraction that brings `height` nearest to the ideal. A tie goes to the smaller, which
// shows 16 and 32 pixel art as large as the built-in pet.
Scale fittingScale(int height) {
  if (height <= kIdealHeight) return {(2 * kIdealHeight + height - 1) / (2 * height), 1};
  const int per = height / kIdealHeight;
  const bool smallerIsNearer = 2 * kIdealHeight * per * (per + 1) <= height * (2 * per + 1);
  return {1, smallerIsNearer ? per + 1 : per};
}

}  // namespace

std::optional<Point> readPair(const Field& field, int least) {
  if (!field.isList()) return std::nullopt;
  if (field.size() != 2) {
    field.mustBe("two numbers", ", such as [32, 32]");
    return std::nullopt;
  }
  const std::optional<int> x = field.item(0).required().whole(least, kMaxImageSide);
  const std::optional<int> y = field.item(1).required().whole(least, kMaxImageSide);
  return x && y ? std::optional{Point{*x, *y}} : std::nullopt;
}

Sprite& SpriteCutter::begin(std::string_view name, const Grid& grid) {
  List<Sprite>& sprites = file_.sprites;
  for (current_ = 0; current_ < sprites.size() && sprites[current_].name != name;) ++current_;
  if (current_ == sprites.size()) {
    sprites.emplace_back().name = name;
    smoothGiven_.push_back(0);
  }
  grid_ = grid;
  milliseconds_ = 0;
  Sprite& sprite = sprites[current_];
  sprite.frames.clear();
  sprite.image = grid.image;
  sprite.anchor = {grid.cell.x / 2, grid.cell.y};
  sprite.pageScale = {0, 1};
  sprite.flip = name == "run-w" || name == "run-nw" || name == "run-sw";
  return sprite;
}

void SpriteCutter::addFrame(int cell, double milliseconds) {
  List<Frame>& frames = file_.sprites[current_].frames;
  milliseconds_ += milliseconds;
  const auto end = static_cast<int>(
      std::min<double>(std::floor(milliseconds_ * kTicksPerSecond / 1000 + 0.5), kForever - kMaxFrames));
  const Point size = grid_.cell;
  const Point corner{grid_.margin + cell % grid_.columns() * (size.x + grid_.gutter),
                     grid_.margin + cell / grid_.columns() * (size.y + grid_.gutter)};
  frames.push_back(
      {{corner.x, corner.y, size.x, size.y}, std::max(end, frames.empty() ? 1 : frames.back().endTick + 1)});
}

void SpriteCutter::readFrames(Field& field, std::optional<int> row) {
  const Field frames = field["frames"];
  const Field durations = field["durations"];
  const double usual = 1000 / field["fps"].positive().value_or(kDefaultFps);
  const bool isCount = row && !frames.is(JsonValue::Kind::List);
  const bool listed = !isCount && frames.isList();
  int count = listed ? frames.size() : grid_.cells();
  if (isCount)
    count = frames.whole(1, kMaxFrames).value_or(durations.size() > 0 ? durations.size() : grid_.columns());
  const int first = row.value_or(0) * grid_.columns();
  const int timed = durations.isList() ? durations.size() : -1;
  if (listed && count == 0) frames.mustBe("one frame or more, or be left out for all");
  if (timed >= 0 && timed != count && count > 0) {
    durations.mustBe(filledIn("# numbers, one for each frame", count));
  }
  // Leaving `frames` out could otherwise ask for millions.
  if (count > kMaxFrames - frames_) {
    frames.error("too-many-frames", R"(A file may have # frames at most. Set a larger "cell".)", {},
                 kMaxFramesText);
    return;
  }
  frames_ += count;
  for (int i = 0; i < std::max(count, timed); ++i) {
    const double milliseconds = i < timed ? durations.item(i).required().positive().value_or(usual) : usual;
    if (i >= count) continue;
    const int cell = first + (listed ? frames.item(i).required().whole(0, kForever).value_or(0) : i);
    if (cell < grid_.cells()) {
      addFrame(cell, milliseconds);
    } else if (grid_.cells() > 0) {
      (listed ? frames.item(i) : frames)
          .error("frame-outside-image", R"(The image has frames 0 to #. Check @ and "cell".)", {},
                 filledIn("#", grid_.cells() - 1));
    }
  }
}

void SpriteCutter::repeatAs(std::string_view name) {
  List<Frame> frames = file_.sprites[current_].frames;
  begin(name, grid_).frames = std::move(frames);
}

void SpriteCutter::readLooks(Field& field) {
  Sprite& sprite = file_.sprites[current_];
  sprite.flip = field["flip"].flag(sprite.flip);
  sprite.anchor = readPair(field["anchor"], -kMaxImageSide).value_or(sprite.anchor);
  const Field grip = field["grip"];
  sprite.hasGrip = grip.present();
  if (sprite.hasGrip) sprite.grip = readPair(grip, -kMaxImageSide).value_or(Point{});
  const Field scale = field["scale"];
  if (const std::optional<double> value = scale.positive(); value > kMaxSpriteScale) {
    scale.mustBe(filledIn("# at most", kMaxSpriteScale));
  } else if (value) {
    sprite.pageScale = {std::max(1, static_cast<int>(std::floor(*value * 1000 + 0.5))), 1000};
  }
  const Field smooth = field["smooth"];
  sprite.smooth = smooth.flag(false);
  smoothGiven_[current_] = smooth.present() ? 1 : 0;
}

void SpriteCutter::finish() {
  const auto heightOf = [](const Sprite& sprite) {
    return sprite.frames.empty() ? kIdealHeight : sprite.frames[0].source.height;
  };
  if (file_.sprites.empty()) return;
  const Scale usual = fittingScale(heightOf(file_.sprites[spriteFor(file_, "idle")]));
  for (std::size_t i = 0; i < file_.sprites.size(); ++i) {
    Sprite& sprite = file_.sprites[i];
    if (sprite.pageScale.times == 0) sprite.pageScale = usual;
    const int height = heightOf(sprite);
    const int side = std::max(height, sprite.frames.empty() ? 0 : sprite.frames[0].source.width);
    Scale& scale = sprite.pageScale;
    if (side * scale.times > kLargestShown * scale.per) scale = {kLargestShown, side};
    sprite.gardenScale = height * scale.times > kRoomHeight * scale.per ? Scale{kRoomHeight, height} : scale;
    // Art that is shrunk this much would lose most of its pixels.
    if (smoothGiven_[i] == 0) sprite.smooth = scale.times * 2 < scale.per;
  }
}

}  // namespace gardenling::graph
