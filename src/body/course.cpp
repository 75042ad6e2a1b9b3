// The body under a `move` node, which gives it a velocity in each tick, and what it tells a graph of its
// place.
#include <algorithm>
#include <cstdlib>

#include "body/body.hpp"

namespace gardenling::body {
namespace {

// In art pixels: how near a chase with a speed comes to the pointer, unless the pet is larger.
constexpr int kPointerReach = 24;

int between(int from, int to, int percent) {
  return from + (to - from) / 100 * percent + (to - from) % 100 * percent / 100;
}

}  // namespace

Point Body::placeAt(Point percent) const {
  const Point first = terrain_.keepInView({});
  const Point last = terrain_.keepInView(toFine({page().width, page().height}));
  return {between(first.x, last.x, percent.x), between(first.y, last.y, percent.y)};
}

Point Body::percent() const {
  const Point first = placeAt({});
  const Point room = placeAt({100, 100}) - first;
  const Point gone = feet_ - first;
  return {std::clamp(gone.x / std::max(room.x / 100, 1), 0, 100),
          std::clamp(gone.y / std::max(room.y / 100, 1), 0, 100)};
}

bool Body::touches(Surface surface) const {
  const Point first = placeAt({});
  if (surface == Surface::Wall) return feet_.x <= first.x || feet_.x >= placeAt({100, 0}).x;
  if (surface == Surface::Ceiling) return feet_.y <= first.y;
  return surface == Surface::Air || grounded();
}

Point Body::pointerGap() const {
  const Point centre = page().pointer.value_or(feet()) + Point{0, terrain_.size.y / 2};
  return terrain_.keepInView(toFine(centre)) - feet_;
}

bool Body::pointerAway() const {
  const int reach = std::max({terrain_.size.x, terrain_.size.y, kPointerReach * page().scale});
  return page().pointer && distance({}, toPixels(pointerGap())) > reach;
}

void Body::setCourse(const Course& course) {
  if (course.at != kNowhere) feet_ = placeAt(course.at);
  change(grounded() && course.at == kNowhere ? Move::Slide : Move::Glide);
  if (feet_.y >= page().height * kFine) standOn(kViewport, Move::Slide);
  velocity_ = {};
  if (course.face == Facing::Back) turnRound();
  if (course.face == Facing::Pointer) face(pointerGap().x);
  if (course.face <= Facing::Right) face(course.face == Facing::Left ? -1 : 1);
  if (course.to != kNowhere) length_ = random_.between(course.to.x, course.to.y);
  if (course.on == Surface::Wall) {
    face(2 * feet().x - page().width);
  } else if (course.to != kNowhere) {
    face(goal().x - feet_.x);
  }
}

bool Body::onLedge() const { return grounded() && ground_.ledge != kViewport; }

Point Body::goal() const {
  const Rect ledge = ground().value_or(Rect{});
  if (!onLedge()) return placeAt({length_, length_});
  return terrain_.keepInView(toFine({between(ledge.x, ledge.right(), length_), ledge.y}));
}

Contact Body::follow(const Course& course, Point velocity) {
  if (!touches(course.on)) return Contact::Lost;
  const bool upright = course.on == Surface::Wall;
  velocity.x *= upright ? 0 : direction_;
  if (!upright && course.on != Surface::Air) velocity.y = 0;
  bool arrives = false;
  if (course.to != kNowhere) {
    int& speed = upright ? velocity.y : velocity.x;
    const int gap = upright ? placeAt({0, length_}).y - feet_.y : goal().x - feet_.x;
    speed = std::clamp(gap, -std::abs(speed), std::abs(speed));
    arrives = speed == gap;
  }
  velocity_ = velocity;
  if (velocity.y != 0) move_ = Move::Glide;
  const Point wanted = feet_ + velocity;
  const Point next = terrain_.keepInView(wanted);
  bool meetsEdge = next != wanted;
  if (grounded()) {
    ground_.offset.x += next.x - feet_.x;
    const int left =
        velocity.x < 0 ? ground_.offset.x : ground().value_or(Rect{}).width * kFine - ground_.offset.x;
    meetsEdge |= onLedge() && velocity.x != 0 && left < terrain_.size.x * kFine / 2;
    ride();
  } else {
    // Only a ledge below the feet stops it, so it can drop through the one that it stood on.
    const int ledge = upright ? kViewport : terrain_.ledgeBelow({next.x, feet_.y + 1});
    feet_ = next;
    if (velocity.y > 0 && wanted.y >= terrain_.top(ledge).value_or(Rect{}).y * kFine) {
      standOn(ledge, Move::Slide);
      meetsEdge = true;
    }
  }
  if (arrives) return Contact::Goal;
  return meetsEdge ? Contact::Edge : Contact::None;
}

}  // namespace gardenling::body
