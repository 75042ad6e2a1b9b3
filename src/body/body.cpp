// Requests to the body, and what it tells of itself. Its movement is in movement.cpp.
#include "body/body.hpp"

#include <algorithm>

#include "base/archive.hpp"

namespace gardenling::body {
namespace {

constexpr auto kMoveNames = kMoves.column(&MoveRow::name);
constexpr auto kMotionNames =
    std::to_array<std::string_view>({"stand", "walk", "chase", "jump", "climb", "hang"});

// It stretches for this many ticks as it leaves the ground, and then dangles.
constexpr int kLiftTicks = 3 * kBeat;
// In fine units a tick. Anything faster would visibly jump from beat to beat.
constexpr int kFastestOnTheBeat = 3500;
// Feet let go this many art pixels below a ledge's edge still count as on it.
constexpr int kLedgeGrace = 5;
// In fine units a tick, for each unit of scale.
constexpr Point kLeapOutVelocity{2400, -4200};
// One leap in so many may cross content, which comes to about one a minute.
constexpr int kCrossingOdds = 10;
// In pixels: the furthest that a climb up the viewport's side goes.
constexpr int kLongestClimb = 340;

}  // namespace

void Body::change(Move move) {
  move_ = move;
  age_ = 0;
}

std::string_view Body::sprite() const {
  if (move_ == Move::Held && age_ < kLiftTicks) return "lift";
  return kMoves[move_].sprite;
}

int Body::ticksUntilChange() const {
  const bool dashes = (move_ == Move::Run || move_ == Move::Scale) && hurry_ > kCalmHurry;
  return dashes || (followsCourse() && distance({}, velocity_) > kFastestOnTheBeat)
             ? 1
             : kMoves[move_].ticksUntilChange;
}

void Body::sense(const Terrain& terrain, bool reducedMotion) {
  const std::optional<Rect> post = terrain_.post;
  terrain_ = terrain;
  terrain_.post = post;
  reducedMotion_ = reducedMotion;
  crowded_ = false;
  plan_.reset();
  if (move_ == Move::Home) return;
  if (move_ == Move::Hang) return hangOn();
  if (grounded() || clinging()) ride();
  feet_ = terrain_.keepInView(feet_);
}

void Body::standOnFloor() {
  feet_ = toFine({page().width / 2, page().height});
  standOn(kViewport, Move::Stand);
}

void Body::hold(Point feet, Point grip) {
  change(Move::Held);
  origin_ = toFine(feet - grip);
  dragTo(grip);
}

void Body::dragTo(Point grip) {
  if (move_ == Move::Held) feet_ = terrain_.keepInView(toFine(grip) + origin_);
}

void Body::letGo(Point feet, Point speed) {
  feet_ = terrain_.keepInView(toFine(feet));
  if (speed == Point{}) {
    const auto edge = terrain_.top(terrain_.ledgeBelow(feet_ - Point{0, kLedgeGrace * page().scale * kFine}));
    if (edge) feet_.y = std::min(feet_.y, edge->y * kFine);
  }
  fall(thrownVelocity(speed));
}

void Body::leapOut(Point from) {
  feet_ = terrain_.keepInView(toFine(from));
  const int inward = from.x > page().width / 2 ? -1 : 1;
  fall({inward * kLeapOutVelocity.x * page().scale, kLeapOutVelocity.y * page().scale});
}

void Body::leapOutTo(Point from, Point aim) {
  Terrain anywhere = terrain_;
  anywhere.manners = std::min(anywhere.manners, Manners::OffControls);
  auto spot = terrain_.freeSpotNear(aim);
  if (!spot) spot = anywhere.freeSpotNear(aim);
  leapOut(from);
  if (spot) leapTo(*spot, Move::Hop);
}

void Body::springTo(const Foothold& spot, std::optional<Point> from) {
  feet_ = terrain_.keepInView(from ? toFine(*from) : terrain_.locate(spot).value_or(feet_));
  if (from) return leapTo(spot, Move::Spring);
  standOn(spot.ledge, Move::Stand);
}

void Body::makeWay(std::span<const Rect> crowd) {
  Terrain shared = terrain_;
  shared.crowd = crowd;
  if (!atRest() || crowded_ || !shared.covers(feet())) return;
  const auto along =
      grounded() && !reducedMotion_ ? shared.freeSpotOn(ground_.ledge, feet().x) : std::nullopt;
  if (along &&
      shared.wayIsClear(feet(), {feet().x + toPixels(along->offset.x - ground_.offset.x), feet().y})) {
    target_ = *along;
    return change(Move::StepAside);
  }
  // Standing in each other is better than crossing the text every time that the margin is full.
  if (shared.polite()) return;
  const auto spot = shared.freeSpotNear(feet());
  crowded_ = !spot && crowd.empty();
  if (spot) leapTo(*spot, Move::Hop);
}

void Body::leapHome(Point door) { leapTo(terrain_.footholdOn(kViewport, toFine(door)), Move::LeapHome); }

void Body::headFor(Point door) {
  if (place() != Place::Page || committed()) return;
  if (reducedMotion_ || !grounded() || !terrain_.wayIsClear(feet(), door)) return leapHome(door);
  target_ = terrain_.footholdOn(kViewport, toFine(door));
  if (move_ != Move::Trot) change(Move::Trot);
}

bool Body::begin(Motion motion, bool mayCross) {
  const bool aloft = !grounded();
  if (motion == Motion::Stand || reducedMotion_) {
    change(aloft ? Move::Hover : Move::Stand);
    return motion == Motion::Stand || motion == Motion::Walk;
  }
  if (motion == Motion::Chase) {
    const bool chases = page().pointer && terrain_.wayIsClear(feet(), *page().pointer);
    if (chases) change(Move::Chase);
    return chases;
  }
  if (motion == Motion::Jump) {
    const bool crosses = mayCross && terrain_.polite() && random_.chance(1, kCrossingOdds);
    const auto landing = terrain_.pickLanding(feet_, aloft ? kViewport : ground_.ledge, random_, crosses);
    if (landing) leapTo(*landing, Move::Leap);
    return landing.has_value();
  }
  if (motion == Motion::Climb) {
    const auto wall = aloft ? std::nullopt : terrain_.nearestWall(feet_, ground_.ledge);
    if (!wall) return false;
    const int top = std::max(wall->ledge == kViewport ? 0 : terrain_.top(wall->ledge).value_or(Rect{}).y,
                             feet().y - kLongestClimb);
    if (!terrain_.wayIsClear(feet(), {wall->x, top})) return false;
    approach(*wall, Motion::Climb);
    return true;
  }
  if (motion == Motion::Hang) return setOutToHang();
  if (aloft) {
    fall({}, Move::Descend);
    afterDescent_ = Motion::Walk;
    return true;
  }
  if (terrain_.polite()) {
    const Span span = terrain_.freeSpan(ground_);
    if (span.right - span.left < terrain_.size.x / 2) return false;
  }
  change(Move::Walk);
  return true;
}

void Body::approach(const Wall& wall, Motion purpose) {
  target_ = terrain_.footholdOn(wall.ledge, {wall.x * kFine, feet_.y});
  wallDirection_ = wall.direction;
  afterDescent_ = purpose;
  change(Move::Approach);
}

bool Body::finishEarly() {
  if (followsCourse()) change(grounded() ? Move::Stand : Move::Hover);
  if (clinging()) leaveWall();
  if (move_ == Move::Hang) fall({}, Move::Descend);
  if (move_ == Move::Chase) endChase();
  if (move_ == Move::Approach || move_ == Move::StepAside || move_ == Move::Run) change(Move::Stand);
  return place() == Place::Page && !committed();
}

void Body::describe(Archive& archive) {
  archive.object("random", random_);
  archive.activity("move", move_, kMoveNames);
  archive.ticks("age", age_);
  archive.point("feet", feet_);
  archive.point("velocity", velocity_, kFastestThrow * kFine);
  archive.number("direction", direction_, -1, 1);
  archive.point("heading", heading_, 1);
  archive.object("ground", ground_);
  archive.object("target", target_);
  archive.point("origin", origin_);
  archive.number("length", length_, 0, minutes(1));
  archive.number("pace", pace_, 0, kFastestThrow * kFine);
  archive.number("wallDirection", wallDirection_, -1, 1);
  archive.activity("afterDescent", afterDescent_, kMotionNames);
  archive.number("hurry", hurry_, kLeastHurry, kMostHurry);
  archive.flag("slipped", slipped_);
}

}  // namespace gardenling::body
