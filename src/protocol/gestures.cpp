#include "protocol/gestures.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace gardenling::protocol {
namespace {

// CSS pixels that a press must travel to be a drag. A finger wobbles more.
constexpr int kMouseSlop = 4;
constexpr int kFingerSlop = 8;
// Milliseconds. A press that rests this long is a stroke, which is how a finger gives one.
constexpr double kLongPress = 450;
// A throw's speed is that of its last so many milliseconds.
constexpr double kThrowSpan = 90;
// Pixels a second. Anything slower is being set down.
constexpr int kSlowestThrow = 300;
// A pointer that turns round this often over a pet, with no rest of more milliseconds, is stroking it.
constexpr int kStrokeTurns = 3;
constexpr double kStrokeRest = 600;
// More than the fastest mouse reports within kThrowSpan, in case a host's clock stands still.
constexpr std::size_t kLongestTrail = 1000;

void forgetOld(List<Sample>& trail, double now) {
  trail.eraseIf([&](const Sample& sample) { return now - sample.time > kThrowSpan; });
}

Point throwSpeed(Sample from, Sample to) {
  // Events that come in one burst are no measure of speed.
  const double perSecond = 1000 / std::max(to.time - from.time, kThrowSpan / 3);
  const Point way = to.at - from.at;
  const Point speed{static_cast<int>(way.x * perSecond), static_cast<int>(way.y * perSecond)};
  return distance({}, speed) < kSlowestThrow ? Point{} : speed;
}

}  // namespace

bool Gestures::down(world::World& world, Target& target, Sample sample, bool byFinger) {
  cancel(world);
  if (!target.isPet() && !target.isToy()) {
    world.press(target.role, target.id);
    return false;
  }
  const bool fromTray = target.isToy() && target.id == 0;
  if (fromTray) target = world.takeToy(target.role, sample.at);
  press_ = Press{target, sample, byFinger, fromTray};
  return true;
}

bool Gestures::move(world::World& world, Sample sample) {
  if (!press_) return false;
  Press& press = *press_;
  forgetOld(press.trail, sample.time);
  if (press.trail.size() < kLongestTrail) press.trail.push_back(sample);
  if (!press.dragging && distance(press.start.at, sample.at) >= (press.byFinger ? kFingerSlop : kMouseSlop)) {
    press.dragging = world.grab(press.target, press.start.at).ok();
  }
  if (press.dragging) world.drag(sample.at);
  return press.dragging;
}

void Gestures::up(world::World& world, Sample sample) {
  std::optional<Press> press = std::exchange(press_, std::nullopt);
  if (!press) return;
  if (!press->dragging && press->target.isToy()) {
    if (world.grab(press->target, std::nullopt).ok()) world.drop(std::nullopt, !press->byFinger);
    return;
  }
  if (!press->dragging) {
    return world.touch(press->target, sample.time - press->start.time > kLongPress ? graph::Event::Stroke
                                                                                   : graph::Event::Click);
  }
  forgetOld(press->trail, sample.time);
  world.drop(press->trail.empty() ? Point{} : throwSpeed(press->trail.front(), sample), !press->byFinger);
}

void Gestures::cancel(world::World& world) {
  if (press_ && (press_->dragging || press_->fromTray)) world.putBack();
  press_.reset();
}

void Gestures::hover(world::World& world, Target target, Sample sample) {
  if (press_ || !target.isPet()) return;
  if (!rubbing_ || sample.time - rubbing_->last.time > kStrokeRest) rubbing_ = Rubbing{sample};
  const int way = sample.at.x - rubbing_->last.at.x;
  if (std::abs(way) < kMouseSlop) return;
  const int direction = way < 0 ? -1 : 1;
  const int turns = rubbing_->turns + (direction == -rubbing_->direction ? 1 : 0);
  rubbing_ = Rubbing{sample, direction, turns % kStrokeTurns};
  if (turns == kStrokeTurns) world.touch(target, graph::Event::Stroke);
}

}  // namespace gardenling::protocol
