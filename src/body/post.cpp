// The post: a foothold that only this body has, beside something that it is to show.
#include "body/body.hpp"

namespace gardenling::body {

Foothold Body::post() const { return {kPost, {terrain_.size.x / 2 * kFine, 0}}; }

void Body::movePost(Point feet) {
  terrain_.post = Rect{feet.x - terrain_.size.x / 2, feet.y, terrain_.size.x, 0};
  if (onPost()) ride();
}

void Body::standOnPost() {
  feet_ = terrain_.locate(post()).value_or(feet_);
  standOn(kPost, Move::Stand);
}

void Body::hurryToPost(bool atOnce) {
  constexpr int kHurry = 200;
  if (reducedMotion_) return standOnPost();
  if (move_ == Move::Hop && target_.ledge == kPost) return;
  // From one post it springs to the next that is near, and does not first drop to the floor.
  const int gap = distance(feet(), toPixels(terrain_.locate(post()).value_or(feet_)));
  const bool springs = move_ == Move::Hover && gap <= 2 * kLeapAcross * page().scale;
  if (atOnce || springs || travelTo(post(), kHurry) == Travel::NoWay) leapTo(post(), Move::Hop);
}

void Body::leavePost() {
  const bool stood = onPost();
  terrain_.post.reset();
  if (stood) endChase();
}

void Body::comeDown() {
  if (move_ == Move::Hover) fall({});
}

}  // namespace gardenling::body
