#pragma once

#include "birds/birds.hpp"
#include "companion_rig.hpp"

namespace gardenling::birds {

using testing::whole;

class Flock : public testing::CompanionRig<Birds> {
 public:
  explicit Flock(std::uint32_t seed = 1) : CompanionRig(seed) {}

  void run(int ticks) {
    for (int i = 0; i < ticks; ++i) {
      ++outbox.now;
      const Intents intents = module.step(around, outbox);
      feathers += intents.feathers;
      startles += intents.startlePet ? 1 : 0;
      clouds += intents.scuffle ? 1 : 0;
    }
  }
  // Returns the ticks that it took, to the next `step`.
  int runUntil(std::string_view action, int limit = minutes(15), int step = seconds(1)) {
    const int before = count(action);
    for (int ticks = step; ticks <= limit; ticks += step) {
      run(step);
      if (count(action) > before) return ticks;
    }
    ADD_FAILURE() << action << " never happened";
    return limit;
  }

  // Beetles come only while the pet is awake.
  void keepBeetlesAway() { around.petAsleep = true; }
  void leaveUnfed() {
    keepBeetlesAway();
    around.foraging = false;
  }

  int spawn(Stage stage, bool spring = false) { return module.spawn(stage, spring, around, outbox).id; }
  Outcome feed(int id, Item item = Item::Seeds) { return module.feed(id, item, outbox); }
  Outcome poke(int id) { return module.poke(id, around, outbox); }
  Outcome lead(int id, Party leader) { return module.setLeader(id, leader, outbox); }

  [[nodiscard]] std::size_t size() const { return report()["birds"].items.size(); }
  // Null once the bird has gone.
  [[nodiscard]] JsonValue get(int id, std::string_view field) const {
    const JsonValue state = report();
    for (const JsonValue& bird : state["birds"].items) {
      if (whole(bird["id"]) == id) return bird[field];
    }
    return {};
  }
  [[nodiscard]] bool has(int id) const { return !get(id, "id").is(JsonValue::Kind::Null); }
  [[nodiscard]] int health(int id) const { return whole(get(id, "health")); }
  [[nodiscard]] int belly(int id) const { return whole(get(id, "belly")); }
  [[nodiscard]] bool asleep(int id) const { return get(id, "asleep").flag; }
  // Empty for nobody.
  [[nodiscard]] std::string leader(int id) const { return get(id, "leader").text; }
  [[nodiscard]] std::string target(int id) const { return get(id, "target").text; }
  [[nodiscard]] Figure bird(int id) const { return figure(Role::Bird, id); }
  [[nodiscard]] int gap(int id, const Spot& other) const { return distance(bird(id).at, toPixels(other.at)); }

  int feathers = 0;
  int startles = 0;
  int clouds = 0;
};

}  // namespace gardenling::birds
