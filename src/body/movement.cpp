// How the body moves in one tick. Speeds are fine units a tick.
#include <algorithm>
#include <cstdlib>
#include <utility>

#include "body/body.hpp"

namespace gardenling::body {
namespace {

// 48 CSS pixels a second.
constexpr int kWalkSpeed = 800;
constexpr int kTrotSpeed = 2 * kWalkSpeed;
constexpr int kChaseSpeed = 3 * kWalkSpeed;
// The ticks that it stays squashed after a fall.
constexpr int kLandTicks = 3 * kBeat;
// In art pixels: how near the door must be for the last leap, and how high a leap arcs over its line.
constexpr int kDoorLeap = 60;
constexpr int kLeapArc = 14;
// A leap takes this many ticks, and one more for each 12 pixels, up to a second.
constexpr int kShortestLeap = 18;
constexpr int kLongestPoliteLeap = seconds(1) / 2;

int sign(int value) {
  if (value == 0) return 0;
  return value < 0 ? -1 : 1;
}

int part(int whole, int done, int outOf) { return static_cast<int>(std::int64_t{whole} * done / outOf); }

// The nearest of eight directions: tan 22.5° is about 5/12.
Point octant(Point gap) {
  const Point size = toPixels({std::abs(gap.x), std::abs(gap.y)});
  return {size.x * 12 > size.y * 5 ? sign(gap.x) : 0, size.y * 12 > size.x * 5 ? sign(gap.y) : 0};
}

}  // namespace

Event Body::step(Outbox& outbox) {
  if (move_ == Move::Home) return Event::None;
  age_ = std::min(age_ + 1, kForever);
  const int pace = pace_ > 0 ? pace_ : kWalkSpeed;
  switch (move_) {
    case Move::Fall:
    case Move::Descend: return stepFall(outbox);
    case Move::Leap:
    case Move::Hop:
    case Move::Reach:
    case Move::Spring:
    case Move::LeapHome: return stepLeap(outbox);
    case Move::Chase: return stepChase();
    case Move::Land:
      if (age_ < kLandTicks && !reducedMotion_) break;
      change(Move::Stand);
      return Event::Landed;
    case Move::Walk: stepWalk(reducedMotion_ ? 0 : pace); break;
    case Move::Trot: stepTrot(); break;
    case Move::StepAside: stepToTarget(kTrotSpeed); break;
    case Move::Run: stepToTarget(runningSpeed()); break;
    case Move::Scale: stepScale(); break;
    case Move::Hang: stepHang(); break;
    case Move::Approach: stepApproach(); break;
    case Move::Climb: stepClimb(); break;
    default: break;
  }
  return Event::None;
}

void Body::face(int across) {
  if (across != 0) direction_ = sign(across);
}

void Body::standOn(int ledge, Move move) {
  ground_ = terrain_.footholdOn(ledge, feet_);
  ground_.offset.y = 0;
  feet_ = terrain_.locate(ground_).value_or(feet_);
  change(move);
}

// Follows the ledge to where it is now, and falls if there is none under the feet.
void Body::ride() {
  // A `move` node says for itself what follows.
  const Move unsupported = move_ == Move::Slide ? Move::Glide : Move::Fall;
  const auto edge = terrain_.top(ground_.ledge);
  if (!edge) {
    fall({}, unsupported);
    slipped_ = unsupported == Move::Fall;
    return;
  }
  const Point carried = toFine({edge->x, edge->y}) + ground_.offset;
  feet_ = terrain_.keepInView(carried);
  ground_.offset.x += feet_.x - carried.x;
  const bool onEdge = ground_.offset.x >= 0 && ground_.offset.x <= edge->width * kFine;
  const bool supported = clinging() ? feet_.y == carried.y : onEdge || ground_.ledge == kViewport;
  if (!supported)
    fall({move_ == Move::Walk || move_ == Move::Trot ? direction_ * kWalkSpeed : 0, 0}, unsupported);
}

void Body::fall(Point velocity, Move move) {
  velocity_ = velocity;
  slipped_ = false;
  afterDescent_ = Motion::Stand;
  face(velocity.x);
  change(move);
}

Event Body::stepFall(Outbox& outbox) {
  if (std::exchange(slipped_, false)) outbox.play(Sound::Fall);
  velocity_.y = std::min(velocity_.y + kGravity, kTerminalSpeed);
  velocity_.x -= velocity_.x / 64;
  const Point unbounded = reducedMotion_ ? Point{feet_.x, page().height * kFine} : feet_ + velocity_;
  const Point next = terrain_.keepInView(unbounded);
  if (next.x != unbounded.x) velocity_.x = -velocity_.x / 2;
  if (next.y > unbounded.y) velocity_.y = std::abs(velocity_.y) / 4;

  const int ledge = terrain_.ledgeBelow({next.x, feet_.y});
  const bool lands = unbounded.y >= feet_.y && unbounded.y >= terrain_.top(ledge).value_or(Rect{}).y * kFine;
  feet_ = next;
  if (!lands) return Event::None;

  outbox.play(Sound::Land);
  if (move_ == Move::Fall) {
    standOn(ledge, Move::Land);
    return Event::None;
  }
  const bool walksOn = afterDescent_ == Motion::Walk;
  standOn(ledge, walksOn ? Move::Walk : Move::Stand);
  return walksOn ? Event::None : Event::Finished;
}

void Body::leapTo(const Foothold& target, Move move) {
  const Point end = (move == Move::Reach ? hangingPlace(target) : terrain_.locate(target)).value_or(feet_);
  target_ = target;
  origin_ = feet_;
  const int ticks = std::min(kShortestLeap + distance(toPixels(feet_), toPixels(end)) / 12, seconds(1));
  length_ = reducedMotion_ ? 1 : std::min(ticks, terrain_.polite() ? kLongestPoliteLeap : ticks);
  face(end.x - feet_.x);
  change(move);
}

Event Body::stepLeap(Outbox& outbox) {
  const auto end = move_ == Move::Reach ? hangingPlace(target_) : terrain_.locate(target_);
  if (!end) {
    fall({});
    return Event::None;
  }
  if (age_ == 1) outbox.play(Sound::Jump);
  if (age_ < length_) {
    const Point gap = *end - origin_;
    // A leap to a ceiling slows to a stop under it, and never passes through.
    const int arc =
        move_ == Move::Reach ? std::abs(gap.y) / 4 : kLeapArc * page().scale * kFine + std::abs(gap.y) / 3;
    const int lift = part(arc, 4 * age_ * (length_ - age_), length_ * length_);
    feet_ =
        terrain_.keepInView(origin_ + Point{part(gap.x, age_, length_), part(gap.y, age_, length_) - lift});
    return Event::None;
  }
  if (move_ == Move::Reach) {
    feet_ = *end;
    takeHold();
    return Event::None;
  }
  feet_ = terrain_.keepInView(*end);
  outbox.play(Sound::Land);
  if (move_ == Move::LeapHome) {
    change(Move::Home);
    return Event::Home;
  }
  const bool requested = move_ == Move::Leap;
  standOn(target_.ledge, Move::Stand);
  ride();
  return requested && move_ == Move::Stand ? Event::Finished : Event::None;
}

void Body::stepWalk(int speed) {
  const auto isBarred = [&](int direction) {
    const Point ahead = toPixels(feet_ + Point{direction * speed, 0});
    if (terrain_.bars(ahead)) return !terrain_.bars(feet());
    if (!terrain_.polite() || !onLedge()) return false;
    // It walks off an end only where it would fall past nothing.
    const int nearest = terrain_.standingRoom(ground().value_or(Rect{})).nearest(ahead.x);
    return (ahead.x - nearest) * direction > 0 &&
           !terrain_.wayIsClear(ahead + Point{direction * 2 * terrain_.size.x, 0},
                                {ahead.x + direction * terrain_.size.x, page().height});
  };
  if (isBarred(direction_)) {
    if (isBarred(-direction_)) return;
    turnRound();
  }
  stepAlong(speed);
}

void Body::stepAlong(int speed) {
  const Point ahead = feet_ + Point{direction_ * speed, 0};
  if (terrain_.keepInView(ahead).x != ahead.x) direction_ = -direction_;
  ground_.offset.x += direction_ * speed;
  ride();
}

void Body::stepTrot() {
  const int gap = terrain_.keepInView(target_.offset).x - feet_.x;
  if (std::abs(gap) <= kDoorLeap * page().scale * kFine) return leapTo(target_, Move::LeapHome);
  face(gap);
  stepAlong(kTrotSpeed);
}

void Body::stepToTarget(int speed) {
  const auto goal = terrain_.locate(target_);
  const int gap = goal ? terrain_.keepInView(*goal).x - feet_.x : 0;
  face(gap);
  ground_.offset.x += std::clamp(gap, -speed, speed);
  // A run ends when travelTo says so, since its goal may be moving.
  if (std::abs(gap) <= speed && move_ == Move::StepAside) change(Move::Stand);
  ride();
}

Event Body::stepChase() {
  const Point gap = pointerGap();
  // It stops a body's width short, so that it never ends up under the pointer.
  const bool near = distance({}, toPixels(gap)) <= std::max(terrain_.size.x, terrain_.size.y);
  if (reducedMotion_ || near || (pace_ > 0 && !pointerAway())) {
    endChase();
    return Event::Finished;
  }
  // Steering only on the beat keeps the eight pictures from flickering.
  if (age_ % kBeat == 1) heading_ = octant(gap);
  face(heading_.x);
  const int speed = heading_.x != 0 && heading_.y != 0 ? kChaseSpeed * 707 / 1000 : kChaseSpeed;
  const Point step = pace_ > 0 ? toward({}, gap, pace_) : Point{heading_.x * speed, heading_.y * speed};
  const Point next = terrain_.keepInView(feet_ + step);
  if (terrain_.polite() && terrain_.covers(toPixels(next))) {
    endChase();
    return Event::Finished;
  }
  feet_ = next;
  return Event::None;
}

void Body::endChase() {
  const int ledge = terrain_.ledgeBelow(feet_);
  const int drop = terrain_.top(ledge).value_or(Rect{}).y - feet().y;
  if (drop <= terrain_.size.y / 4) return standOn(ledge, Move::Stand);
  change(Move::Hover);
}

void Body::stepApproach() {
  const auto foot = terrain_.locate(target_);
  if (!foot) return fall({}, Move::Descend);
  const int gap = terrain_.keepInView(*foot).x - feet_.x;
  face(gap);
  if (std::abs(gap) > kWalkSpeed) return stepAlong(kWalkSpeed);
  feet_.x += gap;
  if (afterDescent_ == Motion::Hang) return scaleToCeiling();
  direction_ = wallDirection_;
  ground_ = terrain_.footholdOn(target_.ledge, feet_);
  length_ = random_.between(seconds(3), seconds(7));
  change(Move::Climb);
}

void Body::stepClimb() {
  const bool atTop =
      ground_.ledge == kViewport ? age_ >= length_ : ground_.offset.y <= terrain_.size.y * kFine / 2;
  if (!atTop && feet_.y - kWalkSpeed >= terrain_.size.y * kFine) {
    ground_.offset.y -= kWalkSpeed;
    return ride();
  }
  const auto edge = terrain_.top(ground_.ledge);
  if (ground_.ledge == kViewport || !edge) return leaveWall();
  const int inset = std::min(terrain_.size.x, edge->width) / 2;
  leapTo({ground_.ledge, {(direction_ > 0 ? inset : edge->width - inset) * kFine, 0}}, Move::Leap);
}

void Body::leaveWall() {
  if (const auto landing = terrain_.pickLanding(feet_, kViewport, random_))
    return leapTo(*landing, Move::Leap);
  fall({-direction_ * kTrotSpeed, -kTrotSpeed}, Move::Descend);
}

}  // namespace gardenling::body
