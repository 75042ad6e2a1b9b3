// The one seam between the home and everything else. src/home implements it, and a world may have none.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "body/moves.hpp"
#include "catalog/outbox.hpp"
#include "catalog/waypoints.hpp"
#include "door/controller.hpp"
#include "door/environment.hpp"
#include "door/friend.hpp"

namespace gardenling::door {

// What the home is told of the pet.
struct PetFacts {
  Controller controller = Controller::Garden;
  body::Place place = body::Place::Garden;
  // It lives on the page, and comes in only for a need or an errand.
  bool livesOut = false;
  // The visitor is away, and the world is catching up.
  bool absent = false;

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
  // How many of each Item.
  std::array<int, kItemNames.size()> items{};
};

class Home {
 public:
  Home() = default;
  Home(const Home&) = default;
  Home& operator=(const Home&) = delete;
  virtual ~Home() = default;
  [[nodiscard]] virtual std::unique_ptr<Home> clone() const = 0;

  // The environment that it was made with has changed.
  virtual void sense() = 0;
  // The pet or the page may have moved between ticks.
  virtual void notice(const PetFacts& pet) = 0;

  // The three parts of a tick, in order. The first returns whether a gift arrived, and the last whether a
  // bird startled a pet that is out.
  virtual bool stepGifts(bool absent, Outbox& outbox) = 0;
  virtual void stepPet(const PetFacts& pet, Outbox& outbox) = 0;
  virtual bool stepCompanions(const PetFacts& pet, Outbox& outbox) = 0;

  // The records of a part of an absence, and then its end.
  virtual void recall(std::span<const Record> records) = 0;
  virtual void welcomeBack(bool afterLong) = 0;

  // Game or Faint if either has hold of the pet, and otherwise Garden.
  [[nodiscard]] virtual Controller claim() const = 0;
  [[nodiscard]] virtual bool dead() const = 0;
  [[nodiscard]] virtual Needs needs(bool livesOut) const = 0;
  [[nodiscard]] virtual bool freeToLeave(bool livesOut, bool firstOuting) const = 0;

  // The garden loses the pet, and puts its props back.
  virtual void release(Outbox& outbox) = 0;
  virtual void receive(Waypoint place, bool livesOut) = 0;
  // The game loses the pet, at the end of a round or in the middle of one.
  virtual void endGame(const PetFacts& pet, Outbox& outbox) = 0;
  // Where the pet is at home: its feet in art pixels, and the waypoint that it stands at or is leaving.
  [[nodiscard]] virtual Point position() const = 0;
  [[nodiscard]] virtual Waypoint waypoint() const = 0;

  // The gift that is seen within `margin` of a point of the garden. Both are in art pixels.
  [[nodiscard]] virtual std::optional<Gift> giftAt(Point point, int margin) const = 0;
  // The album has been completed, and that is yet to be celebrated.
  [[nodiscard]] virtual bool partyDue() const = 0;
  // False while the last gift is being unwrapped. Unless it is `inGarden`, the party is the caller's to hold.
  virtual bool beginParty(bool inGarden, Outbox& outbox) = 0;

  // A click or a stroke on the pet at home, and a click on anything else.
  virtual void touchPet(Outbox& outbox) = 0;
  virtual void press(Role role, int id, const PetFacts& pet, Outbox& outbox) = 0;
  virtual void unlockByGraph(GiftSet gifts, Outbox& outbox) = 0;

  virtual void treatEaten() = 0;

  // The friends that were grown here, and live here now.
  [[nodiscard]] virtual std::vector<Friend> residents() const = 0;
  // A friend comes into the garden there, or with no place leaves it.
  virtual void host(const Friend& guest, std::optional<Waypoint> arrival) = 0;
  virtual void keepGuestsOf(const Home& replaced) = 0;
  // In art pixels.
  [[nodiscard]] virtual Point guestPosition(int id) const = 0;

  // If the pet is out, its figure is already in the scene, for the home to add the marks of its health.
  virtual void show(const PetFacts& pet, Scene& scene) const = 0;
  [[nodiscard]] virtual int ticksUntilChange(const PetFacts& pet) const = 0;
  // The `activity` of a pet at home.
  [[nodiscard]] virtual std::string_view activity() const = 0;
  [[nodiscard]] virtual Status status() const = 0;
  // Writes the list `birds` into an open object.
  virtual void reportBirds(JsonWriter& json) const = 0;

  // Its parts are keys of the world's own object.
  virtual void describe(Archive& archive) = 0;
  // After loading: takes over what no save holds.
  virtual void resume(const Home& replaced) = 0;
};

// A home or none, which is copied as a value.
class OptionalHome : public std::unique_ptr<Home> {
 public:
  explicit OptionalHome(std::unique_ptr<Home> home) : unique_ptr(std::move(home)) {}
  OptionalHome(const OptionalHome& other) : unique_ptr(other ? other->clone() : nullptr) {}
  OptionalHome(OptionalHome&&) = default;
  OptionalHome& operator=(const OptionalHome&) = delete;
  OptionalHome& operator=(OptionalHome&&) = default;
  ~OptionalHome() = default;
};

// The environment must outlive the home.
using MakeHome = std::unique_ptr<Home> (*)(std::uint32_t seed, const Environment& environment);

}  // namespace gardenling::door
