#include "protocol/pet_picture.hpp"

#include <array>

#include "render/figure.hpp"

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

std::optional<OwnPose> ownPoseOf(const Scene& scene, const Figure& figure, const graph::PetFile& file,
                                 int id) {
  if (file.sprites.empty() || figure.sprite.empty()) return std::nullopt;
  const graph::Pose pose = graph::poseAt(file, figure.sprite, scene.reducedMotion ? 0 : figure.age);
  const graph::Sprite& sprite = file.sprites[static_cast<std::size_t>(pose.sprite)];
  const bool mirrored = sprite.flip != figure.flipped;
  const bool standsIn = sprite.name != figure.sprite;

  const graph::Scale scale = figure.onPage ? sprite.pageScale : sprite.gardenScale;
  const double factor = 1.0 * scale.times / scale.per;
  const Rect& frame = sprite.frames[0].source;
  const int left = mirrored ? frame.width - sprite.anchor.x : sprite.anchor.x;
  Box box{-left * factor, -sprite.anchor.y * factor, frame.width * factor, frame.height * factor};
  for (const Seat& seat : kSeats) {
    if (!figure.onPage && figure.sprite == seat.animation && standsIn) box.y -= seat.height;
  }
  return OwnPose{{id, pose.sprite, pose.frame, mirrored, false, box},
                 scene.reducedMotion ? kForever : pose.ticksToChange,
                 standsIn};
}

Rect boundsOf(const Scene& scene, PetLook pet, const graph::PetFile& file) {
  pet.figure.own = ownPoseOf(scene, pet.figure, file, 0);
  return render::Portrait(scene, pet).bounds();
}

}  // namespace gardenling::protocol
