// The birds of one garden, with their egg, their feathers and the beetles that they chase.
#pragma once

#include <cstdint>
#include <optional>

#include "base/list.hpp"
#include "base/outcome.hpp"
#include "base/random.hpp"
#include "birds/beetle.hpp"
#include "birds/bird.hpp"
#include "catalog/items.hpp"
#include "catalog/outbox.hpp"
#include "catalog/surroundings.hpp"

namespace gardenling::birds {

constexpr std::size_t kMostBirds = 6;

// Where the egg lies, and how long for.
constexpr Spot kNest = inGarden({116, 165});
constexpr int kHatchSeconds = 2 * 60;

// What the world must do after a step.
struct Intents {
  // To add to the inventory.
  int feathers = 0;
  // A blow or a peck reached the pet; a starving teen pecks once a second.
  bool startlePet = false;
  // A dust cloud, which the magpie minds.
  std::optional<Spot> scuffle;
};

struct Spawned {
  Outcome outcome;
  int id = 0;
};

class Birds {
 public:
  explicit Birds(std::uint32_t seed);

  // Call on every tick; the work is done on the beat.
  Intents step(const Surroundings& around, Outbox& outbox) {
    sinceBeat_ = static_cast<int>(outbox.now % kBeat);
    if (around.ledge != ledge_) rideLedge(around);
    return sinceBeat_ == 0 ? beat(around, outbox) : Intents{};
  }
  // Carries the birds on the pet's ledge along with it. `step` does this; call it when a paused page scrolls.
  void rideLedge(const Surroundings& around);

  void show(Scene& scene) const;
  // Ticks until what is shown or emitted may next change, while the surroundings do not.
  [[nodiscard]] int ticksUntilChange() const;
  [[nodiscard]] bool any() const { return !birds_.empty(); }
  // A young one, that is: adults feed themselves.
  [[nodiscard]] bool anyHungry() const;
  // How far the egg in the nest has come, in percent.
  [[nodiscard]] std::optional<int> eggGrowth() const {
    return egg_ == kNobody ? std::nullopt : std::optional{eggSeconds_ * 100 / kHatchSeconds};
  }
  // Writes the list `birds` into an open object.
  void report(JsonWriter& json) const;
  // The same for `birdFoods`, and for `birdCards`, which say what may be asked of each bird.
  void reportCards(JsonWriter& json) const;
  void describe(Archive& archive);

  // Refusal: too-many-birds, when no adult can make room.
  Spawned spawn(Stage stage, bool spring, const Surroundings& around, Outbox& outbox);
  // Each request below is refused with unknown-bird for an id that is not in the garden.
  // Refusal: fully-grown.
  Outcome grow(int id, Outbox& outbox);
  // Refusals: independent (an adult), bad-leader (not an adult bird; a spring chick takes no other).
  Outcome setLeader(int id, Party leader, Outbox& outbox);
  // If accepted, the world uses up the item. Refusals, which the bird acts out: not-food, not-hungry.
  Outcome feed(int id, Item item, Outbox& outbox);
  Outcome wake(int id, Outbox& outbox);
  Outcome poke(int id, const Surroundings& around, Outbox& outbox);
  Outcome dismiss(int id, Outbox& outbox);
  // By the actor's id. If accepted, the world adds a feather to the inventory. Refusal: no-feather.
  Outcome collectFeather(int id, Outbox& outbox);

 private:
  // What one beat works with.
  struct Turn {
    const Surroundings& around;
    Outbox& outbox;
    Intents intents;
  };

  // birds.cpp: the beat, and what changes by the second.
  Intents beat(const Surroundings& around, Outbox& outbox);
  void passSecond(Turn& turn);
  void digest(Bird& bird, Turn& turn);
  void starve(Bird& bird, Outbox& outbox);
  void growUp(Bird& bird, Outbox& outbox);

  // arrivals.cpp: coming and going.
  void tendNest(Turn& turn);
  void tendSpring(Turn& turn);
  [[nodiscard]] bool makeRoom(const Surroundings& around, Outbox& outbox);
  Bird& add(int id, Stage stage, bool spring, const char* action, Turn& turn);
  int newId();
  // One that no bird here has.
  [[nodiscard]] int freeName() const;
  // Returns whether there was room for its feather to lie on the ground.
  bool depart(Bird& bird, const char* action, bool dropsFeather, Outbox& outbox);
  void driftAway(Turn& turn);

  // conduct.cpp: where a bird goes and how it idles.
  void conduct(Bird& bird, Turn& turn);
  void follow(Bird& bird, const Spot& leader, Turn& turn);
  void move(Bird& bird, const Surroundings& around);
  void comeToRest(Bird& bird, const Surroundings& around);
  void ponder(Bird& bird, Turn& turn);
  Spot strollGoal(const Bird& bird, const Surroundings& around);
  [[nodiscard]] std::optional<Spot> locate(Party party, const Surroundings& around);

  // scuffles.cpp
  void attack(Bird& bird, const Spot& target, Turn& turn);
  void provoke(Bird& bird, Party attacker, const Surroundings& around, Outbox& outbox);
  void tendBeetle(Turn& turn);

  Bird* find(int id);
  Bird* youngestAdult();

  Random random_;
  int sinceBeat_ = 0;
  // Ticks into the current second.
  int secondAge_ = 0;
  int lastId_ = 0;
  Rect ledge_;
  // Oldest first.
  List<Bird> birds_;
  List<Departure> departures_;
  // Seen on every beat, and so not saved.
  bool hasNest_ = true;
  // The id of the bird inside, or kNobody.
  int egg_ = kNobody;
  int eggSeconds_ = 0;
  // How long an adult has been without a spring chick, in the season.
  int springSeconds_ = 0;
  Beetle beetle_;
};

}  // namespace gardenling::birds
