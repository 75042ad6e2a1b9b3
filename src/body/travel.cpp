// How the body follows a route, and crosses a ceiling. Speeds are fine units a tick.
#include <algorithm>
#include <cstdlib>

#include "body/body.hpp"

namespace gardenling::body {
namespace {

// 330 CSS pixels a second, at a hurry of 100: over a wide screen and back well within 20 s.
constexpr int kRunSpeed = 5500;
// It goes up a wall to a ceiling at about twice the pace of a stroll.
constexpr int kHurryToCeiling = 60;
constexpr int kHangSpeed = 700;

}  // namespace

Travel Body::travelTo(Foothold goal, int hurry) {
  hurry_ = std::clamp(hurry, kLeastHurry, kMostHurry);
  if (place() != Place::Page) return Travel::UnderWay;
  if (move_ == Move::Climb || move_ == Move::Hang || move_ == Move::Chase) finishEarly();
  if (committed()) return Travel::UnderWay;
  const auto edge = terrain_.top(goal.ledge);
  if (!edge) return Travel::NoWay;
  const int x = terrain_.standingRoom(*edge).nearest(edge->x + toPixels(goal.offset.x));
  goal.offset = {(x - edge->x) * kFine, 0};
  if (reducedMotion_) {
    feet_ = toFine({x, edge->y});
    standOn(goal.ledge, Move::Stand);
    return Travel::Arrived;
  }
  if (!grounded()) {
    fall({}, Move::Descend);
    return Travel::UnderWay;
  }
  if (ground_.ledge == goal.ledge) return runTo(goal) ? Travel::Arrived : Travel::UnderWay;

  if (!plan_ || plan_->from != ground_.ledge || plan_->to != goal.ledge) {
    plan_ = Plan{ground_.ledge, goal.ledge, firstLeg(terrain_, ground_, goal)};
  }
  if (!plan_->leg) {
    halt();
    return Travel::NoWay;
  }
  const Leg leg = *plan_->leg;
  if (!runTo(leg.takeOff)) return Travel::UnderWay;
  plan_.reset();
  afterDescent_ = Motion::Stand;
  if (leg.wall) {
    scale(leg.wall->ledge, leg.wall->direction, leg.landing);
  } else {
    leapTo(leg.landing, Move::Hop);
    length_ = std::max(length_ * 100 / std::max(hurry_, 100), kBeat);
  }
  return Travel::UnderWay;
}

void Body::halt() {
  if (place() == Place::Page && grounded() && move_ != Move::Stand) change(Move::Stand);
}

bool Body::runTo(const Foothold& spot) {
  const int gap = terrain_.keepInView(terrain_.locate(spot).value_or(feet_)).x - feet_.x;
  if (std::abs(gap) < kFine) {
    halt();
    return true;
  }
  target_ = spot;
  if (move_ != Move::Run) change(Move::Run);
  return false;
}

int Body::runningSpeed() const { return kRunSpeed * hurry_ / 100; }

void Body::scale(int wall, int direction, Foothold landing) {
  direction_ = direction;
  ground_ = terrain_.footholdOn(wall, feet_);
  target_ = landing;
  change(Move::Scale);
}

void Body::stepScale() {
  const bool toCeiling = afterDescent_ == Motion::Hang;
  const auto end = toCeiling ? hangingPlace(target_) : terrain_.locate(target_);
  if (!end) return fall({}, Move::Descend);
  const int speed = runningSpeed() / 2;
  // The last of the way is a leap.
  if (feet_.y - speed <= end->y + terrain_.size.y * kFine)
    return leapTo(target_, toCeiling ? Move::Reach : Move::Hop);
  ground_.offset.y -= speed;
  ride();
}

bool Body::setOutToHang() {
  if (const auto ceiling = terrain_.nearestCeiling(feet_)) {
    if (!terrain_.wayIsClear(feet(), toPixels(hangingPlace(*ceiling).value_or(feet_)))) return false;
    leapTo(*ceiling, Move::Reach);
    return true;
  }
  const auto wall = grounded() ? terrain_.nearestWall(feet_, ground_.ledge) : std::nullopt;
  if (!wall || wall->ledge != kViewport || !terrain_.wayIsClear(feet(), {wall->x, terrain_.size.y}))
    return false;
  approach(*wall, Motion::Hang);
  return true;
}

void Body::scaleToCeiling() {
  hurry_ = kHurryToCeiling;
  scale(kViewport, wallDirection_, {kViewport, {feet_.x - wallDirection_ * terrain_.size.x * kFine, 0}});
}

std::optional<Point> Body::hangingPlace(Foothold hold) const {
  const auto edge = terrain_.underside(hold.ledge);
  if (!edge) return std::nullopt;
  return toFine({edge->x, edge->y + terrain_.hangingHeight}) + hold.offset;
}

void Body::takeHold() {
  const Span room = terrain_.standingRoom(terrain_.underside(target_.ledge).value_or(Rect{}));
  direction_ = feet().x - room.left < room.right - feet().x ? 1 : -1;
  length_ = random_.between(seconds(4), seconds(8));
  change(Move::Hang);
}

// Follows the ceiling to where it is now, and lets go if it has gone or ends.
void Body::hangOn() {
  const auto place = hangingPlace(target_);
  if (!place) return fall({}, Move::Descend);
  feet_ = *place;
  const Span room = terrain_.standingRoom(terrain_.underside(target_.ledge).value_or(Rect{}));
  if (room.nearest(feet().x) == feet().x) return;
  feet_ = terrain_.keepInView(feet_);
  fall({}, Move::Descend);
}

void Body::stepHang() {
  const int ahead = feet().x + direction_ * terrain_.size.x / 4;
  const bool mayGoOn = terrain_.wayIsClear({ahead, feet().y}, {ahead, page().height});
  if (age_ >= length_ || reducedMotion_ || !mayGoOn) return fall({}, Move::Descend);
  target_.offset.x += direction_ * kHangSpeed;
  hangOn();
}

}  // namespace gardenling::body
