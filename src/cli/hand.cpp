#include "cli/hand.hpp"

#include <algorithm>

namespace gardenling::cli {
namespace {

// Pixels. A press that moves less is a click.
constexpr int kDragDistance = 4;
// Pixels of rubbing to and fro, which is more than passing over the pet takes.
constexpr int kStrokeDistance = 160;
// A throw has the speed of the last part of the path that took this many milliseconds.
constexpr std::uint32_t kTrailTime = 100;
// Pixels a second. Anything slower is just letting go.
constexpr int kSlowestThrow = 150;

bool isPet(std::optional<Target> target) { return target && target->role == Role::Pet; }

}  // namespace

void Hand::press(Touch touch, std::optional<Target> target) {
  world_->notice(touch.at);
  remember(touch);
  if (isPet(target)) {
    pressedAt_ = touch.at;
  } else if (target) {
    world_->press(target->role, target->id);
  }
}

void Hand::move(Touch touch, std::optional<Target> target) {
  world_->notice(touch.at);
  const bool stroking = !pressedAt_ && isPet(target) && overPet_;
  overPet_ = isPet(target);
  stroked_ = stroking ? stroked_ + distance(trail_.back().at, touch.at) : 0;
  remember(touch);
  if (stroked_ >= kStrokeDistance) {
    stroked_ = 0;
    world_->touch(graph::Event::Stroke);
  }
  if (pressedAt_ && !holding_ && distance(*pressedAt_, touch.at) >= kDragDistance) {
    holding_ = world_->grab(*pressedAt_).ok();
  }
  if (holding_) world_->drag(touch.at);
}

void Hand::release(Touch touch) {
  remember(touch);
  if (holding_) {
    world_->drop(throwSpeed());
  } else if (pressedAt_) {
    world_->touch(graph::Event::Click);
  }
  pressedAt_.reset();
  holding_ = false;
}

void Hand::cancel() {
  world_->putBack();
  pressedAt_.reset();
  holding_ = false;
}

Point Hand::throwSpeed() const {
  const Point way = trail_.back().at - trail_.front().at;
  // Events that arrive together have the same time.
  const int time = std::max(static_cast<int>(trail_.back().time - trail_.front().time), 10);
  const Point speed{way.x * 1000 / time, way.y * 1000 / time};
  return distance({}, speed) < kSlowestThrow ? Point{} : speed;
}

void Hand::remember(Touch touch) {
  trail_.push_back(touch);
  while (touch.time - trail_.front().time > kTrailTime) trail_.pop_front();
}

}  // namespace gardenling::cli
