#include "render/camera.hpp"

#include <algorithm>
#include <cstdlib>

#include "render/props.hpp"

namespace gardenling::render {
namespace {

// While the pet is out: the tree, the lake and a corner of the house.
constexpr Rect kEmptyGarden{56, 116, kUsualWindow.x, kUsualWindow.y};
// The pet at its telescope, and the round view beside the house.
constexpr Rect kStargazing{264, 12, 120, 84};
// The window keeps this much around the pet's feet in sight. The rest of it is slack, in which it stays put.
constexpr Rect kAroundPet{-48, -50, 96, 76};

// The window covers this share of what is left on each beat, and any way this short at once: so it glides to
// a new subject, and keeps step with a walking one.
constexpr int kGlideShare = 4;
constexpr int kShortWay = 2;
// Enough to cross the garden.
constexpr Tick kLongestGlide = 24;

Rect surrounding(Point feet) {
  return {feet.x + kAroundPet.x, feet.y + kAroundPet.y, kAroundPet.width, kAroundPet.height};
}

Rect subjectOf(const Scene& scene) {
  if (scene.ceremony && !scene.ceremony->gifts.empty()) {
    const Rect gift = boundsOf(scene, *scene.ceremony->gifts.begin());
    if (!gift.empty()) return {gift.x + gift.width / 2 - 56, gift.y + gift.height / 2 - 40, 112, 80};
  }
  // As wide as any window, which puts it in the middle and clear of the toys in the corner.
  if (const auto at = scene.spotlight)
    return {at->x - kSceneWidth / 2, at->y + kAroundPet.y, kSceneWidth, kAroundPet.height};
  if (scene.telescope) return kStargazing;
  const Figure& pet = scene.pet.figure;
  return pet.onPage || pet.at == Point{} ? kEmptyGarden : surrounding(pet.at);
}

// The middle of a subject that is too large for the window.
Rect croppedTo(const Rect& window, const Rect& subject) {
  const int width = std::min(subject.width, window.width);
  const int height = std::min(subject.height, window.height);
  return {subject.x + (subject.width - width) / 2, subject.y + (subject.height - height) / 2, width, height};
}

int glide(int from, int to, Tick beats) {
  for (; beats > 0; --beats) from += (to - from) / kGlideShare + (to > from) - (to < from);
  return std::abs(to - from) <= kShortWay ? to : from;
}

}  // namespace

void Camera::follow(const Scene& scene) {
  if (showsAll()) return;
  const Rect subject = scene.heldWindow
                           ? Rect{scene.heldWindow->x, scene.heldWindow->y, area_.width, area_.height}
                           : croppedTo(area_, subjectOf(scene));
  const bool underWay = gliding();
  const Point leftmost{subject.right() - area_.width, subject.bottom() - area_.height};
  const bool lost =
      goal_.x < leftmost.x || goal_.x > subject.x || goal_.y < leftmost.y || goal_.y > subject.y;
  // With reduced motion it cuts to the middle, which makes for few cuts.
  if (!beat_ || (scene.reducedMotion && lost))
    goal_ = {(leftmost.x + subject.x) / 2, (leftmost.y + subject.y) / 2};
  goal_.x = std::clamp(std::clamp(goal_.x, leftmost.x, subject.x), 0, kSceneWidth - area_.width);
  goal_.y = std::clamp(std::clamp(goal_.y, leftmost.y, subject.y), 0, kSceneHeight - area_.height);

  const Tick beat = scene.tick / kBeat;
  const bool cut = !beat_ || scene.reducedMotion || scene.heldWindow;
  const Tick beats = underWay && !cut ? std::clamp<Tick>(beat - *beat_, 0, kLongestGlide) : 0;
  area_.x = cut ? goal_.x : glide(area_.x, goal_.x, beats);
  area_.y = cut ? goal_.y : glide(area_.y, goal_.y, beats);
  beat_ = beat;
}

}  // namespace gardenling::render
