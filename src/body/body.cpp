// Requests to the body, and what it tells of itself. Its movement is in movement.cpp.
#include "body/body.hpp"

#include <algorithm>

#include "base/archive.hpp"

namespace gardenling::body {
namespace {

struct MoveTraits {
  Place place;
  std::string_view sprite;
  int calmTicks;
};

// In the order of Body::Move.
constexpr auto kMoveNames = std::to_array<std::string_view>(
    {"home", "held", "fall", "land", "leap-home", "stand", "walk", "trot", "chase", "hover", "descend",
     "leap", "approach", "climb", "step-aside", "hop"});
constexpr std::array<MoveTraits, kMoveNames.size()> kMoves{{
    {Place::Garden, {}, kForever},
    {Place::Held, "held", kBeat},
    {Place::Air, "fall", 1},
    {Place::Air, "land", 1},
    {Place::Air, "jump", 1},
    {Place::Page, {}, kForever},
    {Place::Page, {}, kBeat},
    {Place::Page, "run", kBeat},
    {Place::Page, {}, kBeat},
    {Place::Page, {}, kForever},
    {Place::Page, "fall", 1},
    {Place::Page, {}, 1},
    {Place::Page, "walk", kBeat},
    {Place::Page, {}, kBeat},
    {Place::Page, "run", kBeat},
    {Place::Page, "jump", 1},
}};
constexpr auto kMotionNames = std::to_array<std::string_view>({"stand", "walk", "chase", "jump", "climb"});

// It stretches for this many ticks as it leaves the ground, and then dangles.
constexpr int kLiftTicks = 3 * kBeat;
// In pixels a second: a hard throw crosses a laptop's screen in half a second.
constexpr int kFastestThrow = 2700;
// Feet let go this many art pixels below a ledge's edge still count as on it.
constexpr int kLedgeGrace = 5;
// In fine units a tick, for each unit of scale.
constexpr Point kLeapOutVelocity{2400, -4200};

}  // namespace

void Body::change(Move move) {
  move_ = move;
  age_ = 0;
}

Place Body::place() const { return kMoves[static_cast<std::size_t>(move_)].place; }
int Body::calmTicks() const { return kMoves[static_cast<std::size_t>(move_)].calmTicks; }

std::string_view Body::sprite() const {
  if (move_ == Move::Held && age_ < kLiftTicks) return "lift";
  return kMoves[static_cast<std::size_t>(move_)].sprite;
}

bool Body::committed() const {
  return move_ == Move::Leap || move_ == Move::Descend || move_ == Move::Climb || move_ == Move::Hop;
}

bool Body::grounded() const {
  return move_ == Move::Land || move_ == Move::Stand || move_ == Move::Walk || move_ == Move::Trot ||
         move_ == Move::Approach || move_ == Move::StepAside;
}

void Body::sense(const Page& page) {
  page_ = page;
  crowded_ = false;
  if (move_ == Move::Home) return;
  if (grounded() || move_ == Move::Climb) ride();
  feet_ = page_.keepInView(feet_);
}

void Body::standOnFloor() {
  feet_ = toFine({page_.width / 2, page_.height});
  standOn(kViewport, Move::Stand);
}

void Body::hold(Point feet, Point grip) {
  change(Move::Held);
  origin_ = toFine(feet - grip);
  dragTo(grip);
}

void Body::dragTo(Point grip) {
  if (move_ == Move::Held) feet_ = page_.keepInView(toFine(grip) + origin_);
}

void Body::letGo(Point feet, Point speed) {
  feet_ = page_.keepInView(toFine(feet));
  if (speed == Point{}) {
    const auto edge = page_.top(page_.ledgeBelow(feet_ - Point{0, kLedgeGrace * page_.scale * kFine}));
    if (edge) feet_.y = std::min(feet_.y, edge->y * kFine);
  }
  const Point capped = toward({}, speed, kFastestThrow);
  fall({capped.x * kFine / kTicksPerSecond, capped.y * kFine / kTicksPerSecond});
}

void Body::leapOut(Point from) {
  feet_ = page_.keepInView(toFine(from));
  const int inward = from.x > page_.width / 2 ? -1 : 1;
  fall({inward * kLeapOutVelocity.x * page_.scale, kLeapOutVelocity.y * page_.scale});
}

void Body::leapOutTo(Point from, Point aim) {
  const auto spot = page_.freeSpotNear(aim);
  leapOut(from);
  if (spot) leapTo(*spot, Move::Hop);
}

void Body::makeWay() {
  if ((move_ != Move::Stand && move_ != Move::Hover) || crowded_ || !page_.covers(feet())) return;
  const auto along = grounded() && !still_ ? page_.freeSpotOn(ground_.ledge, feet().x) : std::nullopt;
  if (along) {
    target_ = *along;
    return change(Move::StepAside);
  }
  const auto spot = page_.freeSpotNear(feet());
  crowded_ = !spot;
  if (spot) leapTo(*spot, Move::Hop);
}

void Body::leapHome(Point door) { leapTo(page_.footholdOn(kViewport, toFine(door)), Move::LeapHome); }

void Body::headFor(Point door) {
  if (place() != Place::Page || committed()) return;
  if (still_ || !grounded()) return leapHome(door);
  target_ = page_.footholdOn(kViewport, toFine(door));
  if (move_ != Move::Trot) change(Move::Trot);
}

bool Body::begin(Motion motion) {
  const bool aloft = !grounded();
  if (motion == Motion::Stand || still_) {
    change(aloft ? Move::Hover : Move::Stand);
    return motion == Motion::Stand || motion == Motion::Walk;
  }
  if (motion == Motion::Chase) {
    if (page_.pointer) change(Move::Chase);
    return page_.pointer.has_value();
  }
  if (motion == Motion::Jump) {
    const auto landing = page_.pickLanding(feet_, aloft ? kViewport : ground_.ledge, random_);
    if (landing) leapTo(*landing, Move::Leap);
    return landing.has_value();
  }
  if (motion == Motion::Climb) {
    const auto wall = aloft ? std::nullopt : page_.nearestWall(feet_, ground_.ledge);
    if (!wall) return false;
    target_ = page_.footholdOn(wall->ledge, {wall->x * kFine, feet_.y});
    wallDirection_ = wall->direction;
    change(Move::Approach);
    return true;
  }
  if (aloft) {
    fall({}, Move::Descend);
    afterDescent_ = Motion::Walk;
  } else {
    change(Move::Walk);
  }
  return true;
}

bool Body::finishEarly() {
  if (move_ == Move::Climb) leaveWall();
  if (move_ == Move::Chase) endChase();
  if (move_ == Move::Approach || move_ == Move::StepAside) change(Move::Stand);
  return place() == Place::Page && !committed();
}

void Body::describe(Archive& archive) {
  archive.object("random", random_);
  archive.choice("move", move_, kMoveNames);
  archive.ticks("age", age_);
  archive.point("feet", feet_);
  archive.point("velocity", velocity_, kFastestThrow * kFine);
  archive.number("direction", direction_, -1, 1);
  archive.point("heading", heading_, 1);
  archive.object("ground", ground_);
  archive.object("target", target_);
  archive.point("origin", origin_);
  archive.number("length", length_, 0, minutes(1));
  archive.number("wallDirection", wallDirection_, -1, 1);
  archive.choice("afterDescent", afterDescent_, kMotionNames);
}

}  // namespace gardenling::body
