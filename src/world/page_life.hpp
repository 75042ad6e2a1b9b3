// The body, the graph and outings as one: the pet's life outside the garden.
#pragma once

#include <cstdint>
#include <memory>
#include <string_view>

#include "body/body.hpp"
#include "body/outings.hpp"
#include "body/visitor.hpp"
#include "catalog/waypoints.hpp"
#include "graph/runner.hpp"
#include "world/environment.hpp"

namespace gardenling::world {

struct PageFacts {
  const Environment& environment;
  Stats stats;
  int health = 100;
  int hygiene = 100;
  GiftSet owned;
  // Fainted: only a hand or gravity moves it.
  bool down = false;
  bool wantsHome = false;
  bool needCalls = false;
  bool absent = false;
  bool livesOut = false;
  // It is introducing itself, and the graph waits.
  bool posing = false;
};

class PageLife {
 public:
  PageLife(std::uint32_t seed, std::shared_ptr<const graph::PetFile> file)
      : body_(seed), outings_(seed), runner_(seed, std::move(file)) {}

  void sense(const Environment& environment);
  void use(std::shared_ptr<const graph::PetFile> file, const Environment& environment);

  // One tick at home. True if an outing is due.
  bool stepAtHome(bool outingsAllowed, bool livesOut) {
    visitor_.wait();
    return outingsAllowed && outings_.wait(livesOut);
  }
  // One tick anywhere else. These three return the gifts that the graph unlocked.
  GiftSet step(const PageFacts& facts, Outbox& outbox);
  // One tick of a fall alone, for a paused world.
  GiftSet settle(const PageFacts& facts, Outbox& outbox);
  // Lets the graph answer a request without waiting for a tick.
  GiftSet proceed(const PageFacts& facts, Outbox& outbox);

  // Places are viewport pixels.
  void beginAtStart();
  void leapOut(Point from, bool outing);
  // Drops what it is doing; from home, it leaps out to land beside the dock.
  void takeTheFloor(Point from, const Environment& environment);
  // A pet that is on its way home turns back.
  void turnBack();
  // It will rest where it lands, whatever lies there.
  void pin() { pinned_ = true; }
  void hold(Point feet, Point grip);
  void dragTo(Point grip) { body_.dragTo(grip); }
  // Lets it fall, or, over the garden, lets it land at the nearest waypoint.
  void letGo(Point feet, Point speed, const Environment& environment);
  void release(Point feet, Point speed);
  void leapHome(Point door);
  void callHome() { outings_.callHome(); }
  void putHome(Waypoint arrival);

  [[nodiscard]] body::Outings& outings() { return outings_; }
  [[nodiscard]] const body::Outings& outings() const { return outings_; }
  [[nodiscard]] body::Visitor& visitor() { return visitor_; }

  void pointAt(Point pointer) { body_.pointAt(pointer); }
  void notice(std::optional<Point> pointer);
  // Runs the graph's `on` node for the event, if it has one.
  bool raise(graph::Event event, std::string_view name = {}) { return runner_.raise(event, name); }
  void touch(graph::Event event, Outbox& outbox);
  void startle(Outbox& outbox);

  [[nodiscard]] const body::Body& body() const { return body_; }
  [[nodiscard]] const std::shared_ptr<const graph::PetFile>& file() const { return runner_.file(); }
  [[nodiscard]] const graph::Node* node() const { return runner_.node(); }
  // Where it comes into the garden.
  [[nodiscard]] Waypoint arrival() const { return arrival_; }
  [[nodiscard]] bool dozing() const { return node() != nullptr && node()->sprite == "sleep"; }
  [[nodiscard]] Figure figure() const;
  [[nodiscard]] int calmTicks() const;
  // Until the next frame of a node that has its own `fps`; kForever in any other.
  [[nodiscard]] int ticksUntilTimedFrame() const;

  void describe(Archive& archive);

 private:
  class Stage;

  void move(Outbox& outbox);
  void setOff(bool outing);
  void headHome(const Environment& environment);
  [[nodiscard]] bool free() const;

  body::Body body_;
  body::Outings outings_;
  body::Visitor visitor_;
  graph::Runner runner_;
  Waypoint arrival_ = kFrontGarden;
  // Ticks left of a reaction to a touch or a peck, during which the graph waits.
  int reaction_ = 0;
  bool startled_ = false;
  // A site put it here, and it has not moved on since.
  bool pinned_ = false;
};

}  // namespace gardenling::world
