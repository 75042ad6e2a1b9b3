#include "body/thing.hpp"

#include <cstdlib>

#include "base/ticks.hpp"

namespace gardenling::body {
namespace {

// In fine units a tick: a slower fall ends the bouncing, and a faster one is heard.
constexpr int kLeastBounce = 3000;
constexpr int kLoudBounce = 6000;
// Rolling loses a share of its speed on each tick, and a little more so that it stops.
constexpr int kRollingShare = 32;
constexpr int kRollingDrag = 15;
constexpr Point kHopOff{0, -4000};
// Longer than the hardest throw takes to end on the tallest screen.
constexpr int kLongestFlight = seconds(20);

}  // namespace

void Thing::sense(const Terrain& terrain, bool reducedMotion) {
  terrain_ = terrain;
  reducedMotion_ = reducedMotion;
  restingLedge_.reset();
  if (state_ == State::Rolling || state_ == State::Resting) ride();
  at_ = terrain_.keepInView(at_);
}

void Thing::hold(Point at) {
  state_ = State::Held;
  at_ = terrain_.keepInView(toFine(at));
}

void Thing::launch(Point speed) {
  state_ = State::Flying;
  velocity_ = thrownVelocity(speed);
  solidBelow_ = 0;
  restingLedge_.reset();
}

void Thing::dropThrough() {
  launch({});
  velocity_ = kHopOff;
  solidBelow_ = at_.y + kFine;
}

bool Thing::step() {
  if (!reducedMotion_) return move();
  comeToRest();
  return false;
}

void Thing::comeToRest() {
  for (int tick = 0; tick < kLongestFlight && moving(); ++tick) move();
}

int Thing::restingLedge() {
  if (!restingLedge_) {
    Thing later = *this;
    later.comeToRest();
    restingLedge_ = later.ground_.ledge;
  }
  return *restingLedge_;
}

bool Thing::move() {
  if (state_ == State::Rolling) roll();
  return state_ == State::Flying && fly();
}

bool Thing::fly() {
  velocity_.y = std::min(velocity_.y + kGravity, kTerminalSpeed);
  velocity_.x -= velocity_.x / 256;
  const Point unbounded = at_ + velocity_;
  const Point next = terrain_.keepInView(unbounded);
  if (next.x != unbounded.x) velocity_.x = -velocity_.x * bounce_ / 100;
  if (next.y > unbounded.y) velocity_.y = std::abs(velocity_.y) * bounce_ / 100;
  rolled_ += (next.x - at_.x) / 2;

  const int ledge = terrain_.ledgeBelow({next.x, std::max(at_.y, solidBelow_)});
  const int top = terrain_.top(ledge).value_or(Rect{}).y * kFine;
  const bool lands = unbounded.y >= at_.y && unbounded.y >= top;
  at_ = {next.x, lands ? top : next.y};
  if (!lands) return false;

  const int impact = velocity_.y;
  velocity_ = {velocity_.x * (100 + bounce_) / 200, -impact * bounce_ / 100};
  if (impact < kLeastBounce) {
    ground_ = terrain_.footholdOn(ledge, at_);
    state_ = State::Rolling;
  }
  return impact >= kLoudBounce;
}

void Thing::roll() {
  const int speed = std::max(std::abs(velocity_.x) * (kRollingShare - 1) / kRollingShare - kRollingDrag, 0);
  const bool atSide = terrain_.keepInView(at_ + Point{velocity_.x, 0}).x != at_.x + velocity_.x;
  velocity_ = {(velocity_.x < 0) != atSide ? -speed : speed, 0};
  if (speed == 0) state_ = State::Resting;
  ground_.offset.x += velocity_.x;
  rolled_ += velocity_.x;
  ride();
}

// Follows its ledge, and falls if there is none under it.
void Thing::ride() {
  const auto edge = terrain_.top(ground_.ledge);
  if (edge) {
    at_ = terrain_.keepInView(toFine({edge->x, edge->y}) + ground_.offset);
    ground_.offset.x = at_.x - edge->x * kFine;
  }
  if (edge && ground_.offset.x >= 0 && ground_.offset.x <= edge->width * kFine) return;
  state_ = State::Flying;
  velocity_.y = solidBelow_ = 0;
}

}  // namespace gardenling::body
