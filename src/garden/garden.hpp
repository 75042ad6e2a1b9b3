// The pet's life at home: it thinks, walks from waypoint to waypoint, meets its needs, uses its gifts and
// runs errands. It is always in one timed step, and decides only when that ends, so most ticks just count.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>

#include "base/random.hpp"
#include "catalog/errand.hpp"
#include "catalog/gifts.hpp"
#include "catalog/living.hpp"
#include "catalog/outbox.hpp"
#include "catalog/scene.hpp"
#include "catalog/waypoints.hpp"
#include "catalog/weather.hpp"
#include "garden/destinations.hpp"
#include "garden/vocabulary.hpp"

namespace gardenling::garden {

// A place off the path, in art pixels, and the waypoint at which the way to it leaves the path.
struct Seat {
  Waypoint from{};
  Point at;
  // It runs there.
  bool hurry = false;
};

struct Facts {
  GiftSet owned;
  Pace pace = Pace::Lively;
  // It eats and goes to the toilet only when sent on that errand.
  bool waitsToBeTended = false;
  // While a mess lies about, it uses gifts only for its needs.
  bool mess = false;
  // It walks at half speed.
  bool sick = false;
  Errand errand;
  std::span<const Exhibit> exhibits{};
  // Without it, the pet does nothing seasonal.
  std::optional<Weather> weather;
  // For a friend, which has no needs: it goes here, and stays until it is given another.
  std::optional<Seat> seat;
};

class Garden {
 public:
  Garden(std::uint32_t seed, Pace pace);

  // Runs one tick at home.
  Deed step(const Facts& facts, Outbox& out);
  // Runs one tick in which the pet is elsewhere, or lies fainted. Its stats rise only on the page.
  void stepAway(bool onPage, Outbox& out);

  // Another controller takes the pet: props go back, a sleeper gets its share of rest, and plans are dropped.
  void interrupt(Outbox& out);
  // It stands at `place`, or off the path near it, and thinks in the next tick.
  void resume(Waypoint place, std::optional<Point> offPath = {});
  // Ends the activity at hand but keeps its plans.
  void stopActivity(Outbox& out);
  // Wakes it, but derails nothing else. Only to point at a sight does it stop an activity.
  void react(Reaction reaction, Outbox& out);
  // It drops what it is doing, unless that is an errand, and goes to use or admire the gift.
  void sendTo(Gift gift, bool isHome, Outbox& out);
  // It will celebrate the next time that it thinks, unless it has an errand or a mess to see to.
  void celebrate() { celebrationDue_ = true; }
  void emptyBladder();
  void snack(int hunger) { change({.hunger = -hunger}); }
  // Puts a new pet in this one's place.
  void startOver(Pace pace);

  [[nodiscard]] const Stats& stats() const { return stats_; }
  [[nodiscard]] State state() const;
  [[nodiscard]] Need need() const;
  // The gift that it has been sent to and has yet to reach.
  [[nodiscard]] std::optional<Gift> sentTo() const { return sentTo_; }
  // The waypoint that it stands at or is leaving.
  [[nodiscard]] Waypoint node() const { return node_; }
  // Its feet, in art pixels.
  [[nodiscard]] Point position() const;
  // As it is seen: the fishing sprites are drawn facing the lake.
  [[nodiscard]] bool facesLeft() const;
  // A stat has reached the level at which it becomes a need.
  [[nodiscard]] bool needCalls() const;
  // It has a need or an errand, or is in the middle of an activity.
  [[nodiscard]] bool busy() const;
  // It is only walking or thinking, and so free to stop and look at something.
  [[nodiscard]] bool between() const;
  // Neither on a ladder nor falling through the trapdoor.
  [[nodiscard]] bool grounded() const;
  // It has reached its seat, and is not reacting to anything.
  [[nodiscard]] bool seated() const { return step_ == Step::Sit && reactionLeft_ == 0; }
  [[nodiscard]] bool doorOpen() const;

  // Reads `scene.owned` and `scene.reducedMotion`.
  void show(Scene& scene, bool petIsHome) const;
  void showPet(PetLook& pet, bool reducedMotion) const;
  [[nodiscard]] int ticksUntilChange(const Facts& facts, bool petIsHome) const;
  void describe(Archive& archive);

 private:
  // What the rules read and write while they decide.
  struct Turn {
    const Facts& facts;
    Outbox& out;
    Deed deed = Deed::None;

    [[nodiscard]] bool owns(Gift gift) const { return facts.owned.has(gift); }
  };

  // garden.cpp
  void passTime(Outbox& out);
  void change(Stats by);
  void setNeed(Need need);
  void stand();
  void putBack();
  [[nodiscard]] bool mustStop(const Facts& facts) const;
  [[nodiscard]] bool paused() const;
  [[nodiscard]] bool climbing() const;
  [[nodiscard]] GiftSet ready(GiftSet owned) const;
  [[nodiscard]] int& cooldown(Gift gift) { return cooldowns_[static_cast<std::size_t>(gift)]; }

  // thinking.cpp
  void think(Turn& turn);
  void goToSeat(Seat seat, Turn& turn);
  void checkNeeds(Turn& turn);
  bool showNewNeed(Turn& turn);
  void showNeed(Need need, Step emote, Turn& turn);
  bool interact(Turn& turn);
  void moveOn(Turn& turn);
  void runErrand(Turn& turn);
  void meetNeed(Turn& turn);
  std::optional<Step> activityForNeed(const Turn& turn);
  [[nodiscard]] Step sleepHere(const Turn& turn) const;
  void dropLostPlans(const Facts& facts);

  // activities.cpp
  void record(State state, std::optional<Gift> gift, Outbox& out) const;
  void begin(Step step, Turn& turn);
  void enter(Step step, Turn& turn);
  void walkTo(Point goal, const Facts& facts);
  void fallTo(Point goal, int speed);
  void hopToward(Waypoint place, Turn& turn);
  void finishStep(Turn& turn);
  void applyEffects(Turn& turn);
  void arrive(Outbox& out);
  void takeFood(Load food, Turn& turn);
  void pickUp(Load load, Need need, Turn& turn);
  void digest();
  void relieve(Outbox& out);
  void rest();

  // visits.cpp
  bool goToGift(Turn& turn);
  bool goToOwnGift(Turn& turn);
  bool stopAtOwnGift(Turn& turn);
  void admire(const Exhibit& exhibit, Turn& turn);
  [[nodiscard]] bool hurrying() const { return sentTo_ && errand_.chore == Chore::None; }

  Random random_;
  Stats stats_;
  Waypoint node_{};
  // Where the hop under way ends.
  Waypoint next_{};
  Need need_ = Need::None;
  Destination destination_;
  Errand errand_;
  std::optional<Gift> sentTo_;
  // What it plays at one of a site's own gifts. It is not saved, as the next page may have another pet file.
  std::string ownUse_;
  Load load_ = Load::None;
  // The need that the last-used gift leaves behind.
  Need needAfter_ = Need::None;
  bool chilled_ = false;
  bool celebrationDue_ = false;
  // In hops, for each gift.
  std::array<int, kGiftCount> cooldowns_{};

  Step step_ = Step::Stand;
  int age_ = 0;
  int length_ = 1;
  // Ticks spent in this state's earlier steps.
  int earlier_ = 0;
  // The pet moves from one to the other in the course of the step.
  Point from_;
  Point to_;
  bool facesLeft_ = false;

  Reaction reaction_ = Reaction::Happy;
  // Ticks left of each of these.
  int reactionLeft_ = 0;
  int wakefulLeft_ = 0;
  int patienceLeft_ = 0;
  int droppingLeft_ = 0;
  bool droppingInToilet_ = false;
  // Of two untended needs it shows each in turn.
  bool showedToiletNeed_ = false;
  // Ticks on the page since the stats last rose.
  int pageTicks_ = 0;
};

}  // namespace gardenling::garden
