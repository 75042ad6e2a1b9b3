#include "graph/animation.hpp"

#include <algorithm>
#include <cstdlib>

#include "base/text.hpp"
#include "base/ticks.hpp"
#include "catalog/art.hpp"
#include "catalog/own_art.hpp"

namespace gardenling::graph {
namespace {

// Row by row from the top left; standing still counts as east.
constexpr auto kRunsByHeading = std::to_array<std::string_view>(
    {"run-nw", "run-n", "run-ne", "run-w", "run-e", "run-e", "run-sw", "run-s", "run-se"});

int findSprite(const PetFile& file, std::string_view name) {
  for (std::size_t i = 0; i < file.sprites.size(); ++i) {
    if (file.sprites[i].name == name) return static_cast<int>(i);
  }
  return kBuiltInArt;
}

// Rounding the sum, and not each frame, keeps 8 fps from becoming 7.5.
int ticksAtRate(int frames, int milliFps) {
  const std::int64_t ticks = (std::int64_t{frames} * kTicksPerSecond * 1000 + milliFps / 2) / milliFps;
  return static_cast<int>(std::min<std::int64_t>(ticks, kForever));
}

// The frames of an own or a built-in sprite, as the tick at which each ends.
class Timeline {
 public:
  Timeline(const PetFile& file, std::string_view name) : index_(spriteFor(file, name)) {
    if (index_ == kBuiltInArt) {
      builtIn_ = art::find(name);
    } else {
      own_ = &file.sprites[static_cast<std::size_t>(index_)];
    }
  }

  [[nodiscard]] int index() const { return index_; }
  [[nodiscard]] bool once() const { return builtIn_ != nullptr && builtIn_->once; }
  [[nodiscard]] int frames() const {
    if (own_ != nullptr) return static_cast<int>(own_->frames.size());
    return builtIn_ == nullptr ? 1 : static_cast<int>(builtIn_->steps.size());
  }

  // Ticks that the first `count` frames take.
  [[nodiscard]] int ticksOf(int count, int milliFps) const {
    if (count == 0) return 0;
    if (milliFps > 0) return ticksAtRate(count, milliFps);
    if (own_ != nullptr) return own_->frames[static_cast<std::size_t>(count - 1)].endTick;
    if (builtIn_ == nullptr) return kTicksPerSecond;
    int ticks = 0;
    for (int i = 0; i < count; ++i) ticks += builtIn_->steps[static_cast<std::size_t>(i)].ticks;
    return ticks;
  }

 private:
  int index_;
  const Sprite* own_ = nullptr;
  const art::Sprite* builtIn_ = nullptr;
};

}  // namespace

int spriteFor(const PetFile& file, std::string_view name) {
  if (file.sprites.empty()) return kBuiltInArt;
  const int heading = indexOf(kRunsByHeading, name);
  const std::string_view mirrored =
      heading < 0 ? name : kRunsByHeading[static_cast<std::size_t>(heading / 3 * 3 + 2 - heading % 3)];
  const auto [same, family, kind, last] = standInsFor(name);
  for (const std::string_view candidate : {same, mirrored, family, kind, last}) {
    const int index = findSprite(file, candidate);
    if (index != kBuiltInArt) return index;
  }
  return 0;
}

std::string_view runToward(const PetFile& file, Point heading) {
  if (file.sprites.empty()) return "run";
  // An axis counts within 67 degrees of the heading, whose tangent is near 12/5.
  const auto side = [](std::int64_t along, std::int64_t across) -> std::size_t {
    if (std::abs(along) * 12 <= std::abs(across) * 5) return 1;
    return along < 0 ? 0 : 2;
  };
  return kRunsByHeading[side(heading.y, heading.x) * 3 + side(heading.x, heading.y)];
}

Pose poseAt(const PetFile& file, std::string_view name, int age, int milliFps) {
  const Timeline timeline{file, name};
  const int frames = timeline.frames();
  const int loop = timeline.ticksOf(frames, milliFps);
  const int within = timeline.once() ? std::clamp(age, 0, loop - 1) : std::max(age, 0) % loop;
  int frame = 0;
  for (int last = frames - 1; frame < last;) {
    const int middle = (frame + last) / 2;
    if (timeline.ticksOf(middle + 1, milliFps) > within) {
      last = middle;
    } else {
      frame = middle + 1;
    }
  }
  const bool stays = frames == 1 || (timeline.once() && frame == frames - 1);
  return {timeline.index(), frame, milliFps > 0 ? timeline.ticksOf(frame, 0) : age,
          stays ? kForever : timeline.ticksOf(frame + 1, milliFps) - within};
}

Rect boxOf(const Sprite& sprite, Scale scale) {
  const auto scaled = [&](int pixels) { return (pixels * scale.times + scale.per / 2) / scale.per; };
  const Rect& frame = sprite.frames[0].source;
  const int left = sprite.flip ? frame.width - sprite.anchor.x : sprite.anchor.x;
  return {-scaled(left), -scaled(sprite.anchor.y), std::max(1, scaled(frame.width)),
          std::max(1, scaled(frame.height))};
}

Point reachOf(const PetFile& file, std::string_view name, int scale) {
  const int index = spriteFor(file, name);
  if (index == kBuiltInArt) return {kBuiltInReach.x * scale, kBuiltInReach.y * scale};
  const Sprite& sprite = file.sprites[static_cast<std::size_t>(index)];
  const Point grip = sprite.hasGrip ? sprite.grip : Point{sprite.flip ? 0 : sprite.frames[0].source.width, 0};
  const auto scaled = [&](int pixels) {
    return static_cast<int>(std::int64_t{pixels} * scale * sprite.pageScale.times / sprite.pageScale.per);
  };
  return {scaled(sprite.flip ? sprite.anchor.x - grip.x : grip.x - sprite.anchor.x),
          scaled(sprite.anchor.y - grip.y)};
}

int drawTicks(const PetFile& file, const Node& node, Random& random) {
  const Timeline timeline{file, node.sprite};
  const std::int64_t loop = timeline.ticksOf(timeline.frames(), node.milliFps);
  std::int64_t drawn = random.between(node.duration.min, node.duration.max);
  if (node.duration.inLoops) {
    drawn *= loop;
  } else if (node.duration.finishAnimation) {
    drawn = (drawn + loop - 1) / loop * loop;
  }
  return static_cast<int>(std::min<std::int64_t>(drawn, kForever));
}

}  // namespace gardenling::graph
