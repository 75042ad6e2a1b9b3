#pragma once

#include "companion_rig.hpp"
#include "fair/fair.hpp"

namespace gardenling::fair {

using testing::whole;

class Fairground : public testing::CompanionRig<Fair> {
 public:
  explicit Fairground(std::uint32_t seed = 1) : CompanionRig(seed) {}

  void run(int ticks) {
    for (int i = 0; i < ticks; ++i) {
      ++outbox.now;
      const Intents pay = module.step(around, outbox);
      tickets += pay.tickets;
      tokens += pay.tokens;
    }
  }
  // Runs until the magpie is in this state, and returns the ticks that it took.
  int reach(std::string_view wanted, int limit = seconds(30)) {
    int ticks = 0;
    for (; state() != wanted && ticks < limit; ticks += kBeat) run(kBeat);
    EXPECT_EQ(state(), wanted);
    return ticks;
  }
  // Runs until the magpie's state changes, and returns the ticks that it took.
  int finishState() {
    const std::string first = state();
    int ticks = 0;
    for (; state() == first && ticks < minutes(5); ticks += kBeat) run(kBeat);
    return ticks;
  }

  Outcome play() { return module.play(true, around, outbox); }
  Outcome invite() { return module.invite(around, outbox); }
  Outcome begin() { return module.begin(around, outbox); }
  Outcome end(std::optional<bool> good) { return module.end(good, outbox); }
  Outcome give(Item item = Item::Popcorn) { return module.give(item, outbox); }
  void welcome() {
    invite();
    reach("idle");
  }
  void scare() { module.scuffleAt({toFine(magpie().at), magpie().onPage}, around, outbox); }

  [[nodiscard]] JsonValue game(std::string_view field) const { return report()["game"][field]; }
  [[nodiscard]] int score() const { return whole(game("score")); }
  [[nodiscard]] std::string state() const { return report()["magpie"]["state"].text; }
  [[nodiscard]] std::string snack() const { return report()["magpie"]["snack"].text; }
  [[nodiscard]] bool present() const { return report()["magpie"]["present"].flag; }
  [[nodiscard]] Figure magpie() const { return figure(Role::Magpie); }

  int tickets = 0;
  int tokens = 0;
};

}  // namespace gardenling::fair
