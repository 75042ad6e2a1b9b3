// The one seam between the home and everything else. src/home implements it.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string_view>

#include "base/list.hpp"
#include "body/moves.hpp"
#include "catalog/outbox.hpp"
#include "catalog/waypoints.hpp"
#include "door/controller.hpp"
#include "door/environment.hpp"
#include "door/friend.hpp"

namespace gardenling::door {

// What the home is told of the first pet.
struct PetFacts {
  Controller controller = Controller::Garden;
  body::Place place = body::Place::Garden;
  // It lives on the page, and comes in only for a need or an errand.
  bool livesOut = false;
  // The visitor is away, and the world is catching up.
  bool absent = false;
  // A site's own graph has its own words.
  bool hasOwnGraph = false;

  // These count only while it is out. Places are viewport pixels.
  Point feet;
  bool flipped = false;
  bool asleep = false;
  // The edge that it stands on; nothing while it is aloft.
  std::optional<Rect> ground;
};

// What a pet on the page is told of its life at home. The defaults are those of a pet with none.
struct Needs {
  // Each as a percentage of the level at which it becomes a need.
  Stats percent;
  int health = 100;
  int hygiene = 100;
  GiftSet owned;
  // It should come home now.
  bool errandWaits = false;
  // It should come home once it has had its time on the page.
  bool needCalls = false;
};

// The home's numbers in `state`, with the same defaults.
struct Status {
  Stats stats;
  int health = 100;
  int hygiene = 100;
  int tickets = 0;
  // In days.
  int age = 0;
  int bond = 0;
  // How many of each Item.
  std::array<int, kItemNames.size()> items{};
};

// By itself it is the home of a world that has none: nothing happens in it, and nobody is ever in it. An `id`
// is that of any pet, and `PetFacts` are always the first pet's.
class Home {
 public:
  Home() = default;
  Home(const Home&) = default;
  Home& operator=(const Home&) = delete;
  virtual ~Home() = default;
  [[nodiscard]] virtual std::unique_ptr<Home> clone() const { return nullptr; }

  // The environment that it was made with has changed.
  virtual void sense() {}
  // The pet or the page may have moved between ticks.
  virtual void notice(const PetFacts& /*pet*/) {}

  // The three parts of a tick, in order. The last returns whether a bird or a sight startled a pet that is
  // out.
  virtual void stepGifts(bool /*absent*/, Outbox& /*outbox*/) {}
  virtual void stepPets(const PetFacts& /*pet*/, Outbox& /*outbox*/) {}
  virtual bool stepCompanions(const PetFacts& /*pet*/, Outbox& /*outbox*/) { return false; }
  // Whether a gift has arrived since this was last called, other than quietly or by a graph.
  virtual bool takeNewGift() { return false; }

  // After a change, and after a tick that left records. True if the pet is delighted at what it has begun.
  virtual bool hear(const PetFacts& /*pet*/, Outbox& /*outbox*/) { return false; }

  // Before each part of an absence, and at the end of it all.
  virtual void beginAbsence(bool /*isLong*/) {}
  virtual void welcomeBack(bool /*afterLong*/) {}

  // Game or Faint if either has hold of the pet, and otherwise Garden.
  [[nodiscard]] virtual Controller claim(int /*id*/) const { return Controller::Garden; }
  [[nodiscard]] virtual bool dead(int /*id*/) const { return false; }
  [[nodiscard]] virtual Needs needs(int /*id*/, bool /*livesOut*/) const { return {}; }
  [[nodiscard]] virtual bool freeToLeave(int /*id*/, bool /*livesOut*/, bool /*firstOuting*/) const {
    return true;
  }

  // The garden loses a pet, and puts its props back.
  virtual void release(int /*id*/, Outbox& /*outbox*/) {}
  virtual void receive(const Friend& /*who*/, Waypoint /*place*/, bool /*livesOut*/) {}
  // The game loses the pet, at the end of a round or in the middle of one.
  virtual void endGame(const PetFacts& /*pet*/, Outbox& /*outbox*/) {}
  // Where a pet is at home: its feet in art pixels, and the waypoint that it stands at or is leaving.
  [[nodiscard]] virtual Point position(int /*id*/) const { return {}; }
  [[nodiscard]] virtual Waypoint waypoint(int /*id*/) const { return kFrontGarden; }

  // The gift that is seen within `margin` of a point of the garden. Both are in art pixels.
  [[nodiscard]] virtual std::optional<Gift> giftAt(Point /*point*/, int /*margin*/) const { return {}; }
  // The album has been completed, and that is yet to be celebrated.
  [[nodiscard]] virtual bool partyDue() const { return false; }
  // False while the last gift is being unwrapped. Unless it is `inGarden`, the party is the caller's to hold.
  virtual bool beginParty(bool /*inGarden*/, Outbox& /*outbox*/) { return false; }

  // A click, or else a stroke, on the first pet, wherever it is.
  virtual void fuss(bool /*click*/, const PetFacts& /*pet*/, Outbox& /*outbox*/) {}
  // A click or a stroke on a pet at home, and a click on anything else.
  virtual void touchPet(int /*id*/, Outbox& /*outbox*/) {}
  virtual void press(Role /*role*/, int /*id*/, const PetFacts& /*pet*/, Outbox& /*outbox*/) {}
  virtual void unlockByGraph(const GiftSet& /*gifts*/, Outbox& /*outbox*/) {}
  virtual void treatEaten() {}

  // The friends that were grown here, and live here now.
  [[nodiscard]] virtual List<Friend> residents() const { return {}; }
  // Call on each tick while a new friend is at home: it seeks out the first pet. True once they have met.
  virtual bool welcome(int /*id*/) { return false; }
  virtual void keepFriendsOf(const Home& /*replaced*/) {}

  // If the pet is out, its figure is already in the scene, for the home to add the marks of its health.
  virtual void show(const PetFacts& /*pet*/, Scene& /*scene*/) const {}
  [[nodiscard]] virtual int ticksUntilChange(const PetFacts& /*pet*/) const { return kForever; }
  // The `activity` of a pet at home.
  [[nodiscard]] virtual std::string_view activity(int /*id*/) const { return {}; }
  [[nodiscard]] virtual Status status() const { return {}; }
  // Writes the list `birds` into an open object.
  virtual void reportBirds(JsonWriter& json) const { json.list("birds").close(); }

  // Its parts are keys of the world's own object.
  virtual void describe(Archive& /*archive*/) {}
  // After loading: takes over what no save holds.
  virtual void resume(const Home& /*replaced*/) {}
};

// A home of any kind, which is copied as a value.
class AnyHome {
 public:
  // Null for none.
  explicit AnyHome(std::unique_ptr<Home> home) : home_(std::move(home)) {}
  AnyHome(const AnyHome& other) : home_(kHomesExist && other.home_ ? other.home_->clone() : nullptr) {}
  AnyHome& operator=(const AnyHome&) = delete;
  ~AnyHome() = default;

  // The empty home has nothing that a call could change.
  OUT_OF_LINE Home* operator->() const {
    return kHomesExist && home_ ? home_.get() : const_cast<Home*>(&kNone);
  }  // NOLINT(*-const-cast)
  Home& operator*() const { return *operator->(); }

 private:
  static constinit inline const Home kNone{};

  std::unique_ptr<Home> home_;
};

// The environment must outlive the home.
using MakeHome = std::unique_ptr<Home> (*)(std::uint32_t seed, const Environment& environment);

}  // namespace gardenling::door
