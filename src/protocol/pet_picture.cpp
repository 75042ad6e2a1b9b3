#include "protocol/pet_picture.hpp"

#include <algorithm>

namespace gardenling::protocol {
namespace {

struct Seat {
  std::string_view animation;
  int height;
};

// These built-in animations are drawn above their place, by so many art pixels. What stands in for one is
// lifted as far, or it would be in front of the bed, and lost behind the side of the tub.
constexpr auto kSeats = std::to_array<Seat>({
    {"bathe-tub", 8},
    {"use-bathtub", 8},
    {"sleep-bed", 7},
    {"sleep-couch", kCouchSeatHeight},
    {"read-couch", kCouchSeatHeight},
    {"poop-toilet", 6},
    {"read-toilet", 6},
    {"use-exercise-bike", 6},
});

}  // namespace

Box boxOf(const Rect& rect) { return {1.0 * rect.x, 1.0 * rect.y, 1.0 * rect.width, 1.0 * rect.height}; }

PetPicture::PetPicture(const Scene& scene, const PetLook& pet, const graph::PetFile& file)
    : portrait(scene, pet), box(boxOf(portrait.bounds())), ticksUntilChange(portrait.ticksUntilChange()) {
  const Figure& figure = pet.figure;
  if (file.sprites.empty() || figure.sprite.empty()) return;
  const graph::Pose pose = graph::poseAt(file, figure.sprite, scene.reducedMotion ? 0 : figure.age);
  const graph::Sprite& sprite = file.sprites[static_cast<std::size_t>(pose.sprite)];
  own = {pose.sprite, pose.frame, sprite.flip != figure.flipped};
  standsIn = sprite.name != figure.sprite;
  ticksUntilChange = scene.reducedMotion ? kForever : pose.ticksToChange;

  const graph::Scale scale = figure.onPage ? sprite.pageScale : sprite.gardenScale;
  const double factor = 1.0 * scale.times / scale.per;
  const Rect& frame = sprite.frames[0].source;
  const int left = own.mirrored ? frame.width - sprite.anchor.x : sprite.anchor.x;
  box = {-left * factor, -sprite.anchor.y * factor, frame.width * factor, frame.height * factor};
  for (const Seat& seat : kSeats) {
    if (!figure.onPage && figure.sprite == seat.animation && standsIn) box.y -= seat.height;
  }
}

Rect PetPicture::bounds() const {
  const auto whole = [](double length) {
    constexpr double kLongest = 1 << 14;
    return static_cast<int>(std::clamp(length, -kLongest, kLongest) + (length < 0 ? -0.5 : 0.5));
  };
  return {whole(box.x), whole(box.y), whole(box.width), whole(box.height)};
}

}  // namespace gardenling::protocol
