// Where the pet is when it is not in the garden, and how it gets about: held, falling, walking, leaping,
// climbing. It takes requests and reports arrivals; it does not decide what to do next.
#pragma once

#include <cstdint>
#include <string_view>

#include "base/random.hpp"
#include "body/moves.hpp"
#include "body/routes.hpp"
#include "body/terrain.hpp"
#include "catalog/course.hpp"
#include "catalog/motion.hpp"
#include "catalog/outbox.hpp"

namespace gardenling::body {

enum class Event : std::uint8_t {
  None,
  // It has come to rest on the page after a fall.
  Landed,
  // The chase, jump or climb that was asked for is over.
  Finished,
  // It has leapt into the garden.
  Home,
};

enum class Travel : std::uint8_t { UnderWay, Arrived, NoWay };

// What a body under a `move` node has come to in one tick.
enum class Contact : std::uint8_t { None, Edge, Goal, Lost };

class Body {
 public:
  explicit Body(std::uint32_t seed) : random_(seed, Stream::Body) {}

  // Call it before anything else, and whenever the page changes. With `reducedMotion` it stays
  // put, and cuts to where a fall would end.
  void sense(const Terrain& terrain, bool reducedMotion = false);
  [[nodiscard]] const Terrain& terrain() const { return terrain_; }

  void mind(Manners manners) { terrain_.manners = manners; }

  // Places are viewport pixels; speeds are pixels a second.
  void stayHome() { change(Move::Home); }
  void standOnFloor();
  void hold(Point feet, Point grip);
  void dragTo(Point grip);
  void letGo(Point feet, Point speed);
  void leapOut(Point from);
  // The same, to the free spot nearest to `aim`.
  void leapOutTo(Point from, Point aim);
  // A quick leap from there, or with no `from` a cut.
  void springTo(const Foothold& spot, std::optional<Point> from);
  // The last leap into the garden, from wherever it is.
  void leapHome(Point door);
  // Trots toward the door, and leaps when it is near.
  void headFor(Point door);

  // False if there is nothing to chase, leap to or climb, or no room for it. A polite body that `mayCross`
  // now and then leaps over content.
  bool begin(Motion motion, bool mayCross = false);
  // Cuts a chase or a climb short. False if it has first to come down, and will then report Finished.
  bool finishEarly();

  // Of the walk or chase that has just begun, in fine units a tick; 0 for the usual.
  void setPace(int pace) { pace_ = pace; }

  // course.cpp. `velocity` is in fine units a tick, forward and down.
  void setCourse(const Course& course);
  Contact follow(const Course& course, Point velocity);
  void turnRound() { direction_ = -direction_; }
  [[nodiscard]] bool followsCourse() const { return move_ == Move::Slide || move_ == Move::Glide; }
  // A ledge counts as a floor.
  [[nodiscard]] bool touches(Surface surface) const;
  [[nodiscard]] bool onLedge() const;
  // How far across and down the viewport it is, of the room that it has.
  [[nodiscard]] Point percent() const;
  // Further than a chase with a pace of its own would leave it.
  [[nodiscard]] bool pointerAway() const;

  // If it is resting over something that it should not cover, it sets off for the nearest free spot.
  void makeWay(std::span<const Rect> crowd = {});
  [[nodiscard]] bool makingWay() const { return move_ == Move::StepAside || move_ == Move::Hop; }

  // Call it on every tick: it runs, leaps and climbs toward the goal, one leg at a time. `hurry` is a
  // percentage of the usual speed. With reduced motion it cuts there.
  Travel travelTo(Foothold goal, int hurry = 100);
  // Stops running or walking.
  void halt();
  // post.cpp. A body that stands on its post is carried with it.
  void movePost(Point feet);
  // Call it on every tick, until it is there. `atOnce` makes one leap of the rest of the way.
  void hurryToPost(bool atOnce);
  void standOnPost();
  [[nodiscard]] bool onPost() const { return grounded() && ground_.ledge == kPost; }
  // Takes the post away. With no ledge under it the body hovers, until it moves or is told to come down.
  void leavePost();
  void comeDown();
  void face(int across);

  Event step(Outbox& outbox);

  [[nodiscard]] Place place() const { return kMoves[move_].place; }
  [[nodiscard]] Point feet() const { return toPixels(feet_); }
  [[nodiscard]] bool flipped() const { return direction_ < 0; }
  // The built-in animation that its own movement calls for, or nothing if it is free to play any.
  [[nodiscard]] std::string_view sprite() const;
  [[nodiscard]] int age() const { return age_; }
  // The way it runs in a chase: each coordinate is -1, 0 or 1.
  [[nodiscard]] Point heading() const { return heading_; }
  [[nodiscard]] bool chasing() const { return move_ == Move::Chase; }
  [[nodiscard]] bool boundForHome() const { return move_ == Move::LeapHome; }
  // It has just lost its ledge.
  [[nodiscard]] bool slipped() const { return slipped_ && move_ == Move::Fall; }
  // It is in a leap or a drop, which ends soon and somewhere else.
  [[nodiscard]] bool inFlight() const {
    return place() == Place::Air || (committed() && !clinging() && move_ != Move::Hang);
  }
  // The edge that it stands on; nothing while it is aloft.
  [[nodiscard]] std::optional<Rect> ground() const {
    return grounded() ? terrain_.top(ground_.ledge) : std::nullopt;
  }
  // Busy with a move that must run to its end.
  [[nodiscard]] bool committed() const { return kMoves[move_].committed; }
  [[nodiscard]] int ticksUntilChange() const;
  // Standing or hovering.
  [[nodiscard]] bool atRest() const { return move_ == Move::Stand || move_ == Move::Hover; }
  // The place that it stands on, or that it is making way to.
  [[nodiscard]] Foothold foothold() const { return makingWay() ? target_ : ground_; }

  void describe(Archive& archive);

 private:
  [[nodiscard]] const Page& page() const { return *terrain_.page; }
  void change(Move move);
  void fall(Point velocity, Move move = Move::Fall);
  void leapTo(const Foothold& target, Move move);
  void standOn(int ledge, Move move);
  [[nodiscard]] bool grounded() const { return kMoves[move_].grounded; }
  void ride();
  [[nodiscard]] bool clinging() const { return move_ == Move::Climb || move_ == Move::Scale; }
  void approach(const Wall& wall, Motion purpose);
  [[nodiscard]] Foothold post() const;

  Event stepFall(Outbox& outbox);
  Event stepLeap(Outbox& outbox);
  Event stepChase();
  void endChase();
  void stepWalk(int speed);
  void stepAlong(int speed);
  void stepTrot();
  void stepToTarget(int speed);
  void stepApproach();
  void stepClimb();
  void leaveWall();
  // In fine units.
  [[nodiscard]] Point placeAt(Point percent) const;
  [[nodiscard]] Point goal() const;
  [[nodiscard]] Point pointerGap() const;

  // travel.cpp
  bool runTo(const Foothold& spot);
  [[nodiscard]] int runningSpeed() const;
  void scale(int wall, int direction, Foothold landing);
  void stepScale();
  bool setOutToHang();
  void scaleToCeiling();
  [[nodiscard]] std::optional<Point> hangingPlace(Foothold hold) const;
  void takeHold();
  void hangOn();
  void stepHang();

  static constexpr int kLeastHurry = 10;
  static constexpr int kMostHurry = 1000;
  // Any faster, and a run would judder if it were drawn only on the beat.
  static constexpr int kCalmHurry = 60;

  // The next leg between two ledges, or that there is none. It lasts until the page changes.
  struct Plan {
    int from = kViewport;
    int to = kViewport;
    std::optional<Leg> leg;
  };

  Terrain terrain_;
  bool reducedMotion_ = false;
  // This page has been searched, and has no free spot.
  bool crowded_ = false;
  std::optional<Plan> plan_;

  Random random_;
  Move move_ = Move::Home;
  // Ticks in this move.
  int age_ = 0;
  // In fine units, and fine units a tick.
  Point feet_;
  Point velocity_;
  int direction_ = 1;
  Point heading_;
  // What it stands on or clings to.
  Foothold ground_;
  // Where a leap or a trot ends, or the foot of the wall to climb.
  Foothold target_;
  // Where a leap began, or the feet's offset from the hand that holds it.
  Point origin_;
  // The ticks that a leap takes, or that it will climb the viewport's side; or a move's goal, in percent.
  int length_ = 0;
  int pace_ = 0;
  int wallDirection_ = 1;
  // What it set out to do before it had to come down from a hover, or go to a wall.
  Motion afterDescent_ = Motion::Stand;
  int hurry_ = 100;
  // This fall began when the ground went from under it.
  bool slipped_ = false;
};

}  // namespace gardenling::body
