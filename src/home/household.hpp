// The garden, care and the market as one: it passes facts and intents between the three.
#pragma once

#include <cstdint>

#include "base/outcome.hpp"
#include "care/care.hpp"
#include "catalog/living.hpp"
#include "catalog/waypoints.hpp"
#include "garden/garden.hpp"
#include "market/market.hpp"

namespace gardenling::home {

struct Facts {
  Whereabouts where = Whereabouts::Home;
  // The pet's feet in viewport pixels, while it is on the page.
  Point pagePosition;
  GiftSet owned;
  Pace pace = Pace::Lively;
  CareMode care = CareMode::Auto;
  bool mortal = false;
  // Nobody is watching, so nothing dies.
  bool absent = false;
  // It lives on the page, and comes in only for a need or an errand.
  bool livesOut = false;
  // It stands and waves, and its life waits.
  bool posing = false;
  std::span<const Exhibit> exhibits{};
  std::optional<Weather> weather;
};

class Household {
 public:
  Household(std::uint32_t seed, Pace pace) : garden_(seed, pace) {}

  // Runs one tick, wherever the pet is.
  void step(const Facts& facts, Outbox& out);

  // In a long absence the caretaker stands in for a visitor who does the care, until they are back.
  void beginAbsence(bool isLong) { longAbsence_ = isLong; }
  void endAbsence(CareMode mode);

  // The pet stops being at home.
  void leave(Outbox& out) { garden_.interrupt(out); }
  // It is at home again, at `nearestWaypoint(point)` or `kFrontGarden`.
  void arrive(Waypoint place) { garden_.resume(place); }
  // Ends its activity, and keeps its plans.
  void stopActivity(Outbox& out) { garden_.stopActivity(out); }
  // To a touch, a peck or a sight, while it is at home. Each reaction plays its own sound.
  void react(garden::Reaction reaction, Outbox& out);
  // It takes the edge off hunger, but too seldom to live on.
  void eatTreat();
  // An unlock has completed the album.
  void celebrate(Outbox& out) {
    garden_.stopActivity(out);
    garden_.celebrate();
  }

  // Refusals: no-garden, dead, full-health, no-medicine, no-mess, not-hungry.
  Outcome tend(care::Action action, const Facts& facts);
  // Sweeps up one mess at once, by its actor's id.
  void wipe(int mess) { care_.wipe(mess); }
  void sendTo(Gift gift, const Facts& facts, Outbox& out) {
    garden_.sendTo(gift, facts.where == Whereabouts::Home, out);
  }
  // Food would be wasted on it.
  [[nodiscard]] bool full() const;
  // A new pet, at home; the purse and the inventory are kept. Refusal: alive.
  Outcome adopt(const Facts& facts);

  // An errand waits, so a pet on the page should come home now.
  [[nodiscard]] bool wantsHome() const;
  // Hunger, fatigue or poop calls, so a pet that has had its time on the page should come home.
  [[nodiscard]] bool needCalls() const { return garden_.needCalls(); }
  // The same, for the needs that it can meet without being told to.
  [[nodiscard]] bool needsHome(CareMode mode) const;
  [[nodiscard]] bool freeForOuting() const;
  // It has no need or errand, though it may have a pastime to drop.
  [[nodiscard]] bool couldLeave(CareMode mode) const;
  // Where its need or errand will take it.
  [[nodiscard]] Waypoint destination(const GiftSet& owned) const;
  // Whether the game may start. Refusals: dead, fainted, mess.
  [[nodiscard]] Outcome mayPlay() const;
  // A round of the game has ended.
  void played(const Facts& facts, Outbox& out) { care_.notice(Deed::Played, facts.care, out); }
  // Fainted or dead: nothing but the visitor's hand and gravity may move it.
  [[nodiscard]] bool down() const { return care_.fainted() || care_.dead(); }

  [[nodiscard]] garden::Garden& garden() { return garden_; }
  [[nodiscard]] const garden::Garden& garden() const { return garden_; }
  [[nodiscard]] const care::Care& care() const { return care_; }
  [[nodiscard]] const market::Market& market() const { return market_; }
  [[nodiscard]] market::Market& market() { return market_; }

  // Call it with `owned` and `reducedMotion` set and, if the pet is not at home, with its figure already
  // there. It draws a pet at home; anywhere, it adds the marks of its health, lays it down if fainted and
  // hides it if dead.
  void show(const Facts& facts, Scene& scene) const;
  [[nodiscard]] int ticksUntilChange(const Facts& facts) const;
  void describe(Archive& archive);

 private:
  [[nodiscard]] garden::Facts gardenFacts(const Facts& facts) const;
  [[nodiscard]] bool hasStandIn(const Facts& facts) const { return facts.absent && longAbsence_; }
  // Under manual care the inventory is only for what the visitor has asked for.
  [[nodiscard]] bool maySpendOn(care::Action action, CareMode mode) const {
    return mode != CareMode::Manual || care_.requested(action);
  }
  void applyDeed(Deed deed, CareMode mode, Outbox& out);
  void attend(const Facts& facts, Outbox& out);

  garden::Garden garden_;
  care::Care care_;
  market::Market market_;
  // Ticks until a treat counts again.
  int treatWait_ = 0;
  bool longAbsence_ = false;
};

}  // namespace gardenling::home
