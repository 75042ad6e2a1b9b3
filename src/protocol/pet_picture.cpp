#include "protocol/pet_picture.hpp"

#include <algorithm>
#include <cmath>

#include "render/figure.hpp"

namespace gardenling::protocol {
namespace {

// Art pixels. Art that is anchored further from its frame than this is too far from any prop to use it.
constexpr double kFarthestActor = 512;

}  // namespace

std::optional<OwnPose> ownPoseOf(const Scene& scene, const Figure& figure, const graph::PetFile& file,
                                 int id) {
  if (file.sprites.empty() || figure.sprite.empty()) return std::nullopt;
  graph::Pose pose = graph::poseAt(file, figure.sprite, scene.reducedMotion ? 0 : figure.age);
  const graph::Sprite& sprite = file.sprites[static_cast<std::size_t>(pose.sprite)];
  const bool mirrored = sprite.flip != figure.flipped;
  const graph::Scale scale = figure.onPage ? sprite.pageScale : sprite.gardenScale;
  const double factor = 1.0 * scale.times / scale.per;
  const Point size{sprite.frames[0].source.width, sprite.frames[0].source.height};
  const int left = mirrored ? size.x - sprite.anchor.x : sprite.anchor.x;
  const Box box{-left * factor, -sprite.anchor.y * factor, size.x * factor, size.y * factor};

  const bool still = sprite.frames.size() == 1;
  Casting casting =
      castingOf(figure.sprite, sprite.name, pose.sprite == graph::spriteFor(file, "idle"), still);
  if (std::max(std::abs(box.x), std::abs(box.y)) > kFarthestActor) casting = Casting::Real;
  // An animation at rest plays on as it goes. To hold things and to shut its eyes, it keeps to one frame.
  const bool plays = casting != Casting::Posed || (!still && travels(figure.sprite));
  if (!plays) pose.frame = 0;
  OwnPose own{.art = {id, pose.sprite, pose.frame, mirrored, false, box},
              .ticksUntilChange = plays && !scene.reducedMotion ? pose.ticksToChange : kForever,
              .casting = casting,
              .marks = sprite.frames[static_cast<std::size_t>(pose.frame)].marks,
              .size = size,
              .anchor = sprite.anchor,
              .scale = factor,
              .facesLeft = sprite.flip,
              .smooth = sprite.smooth,
              .reach = graph::reachOf(file, figure.sprite, 1)};
  if (plays) own.marks.eyes = {};
  return own;
}

Rect boundsOf(const Scene& scene, PetLook pet, const graph::PetFile& file) {
  pet.figure.own = ownPoseOf(scene, pet.figure, file, 0);
  return render::Portrait(scene, pet).bounds();
}

}  // namespace gardenling::protocol
