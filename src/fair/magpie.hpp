// The magpie: a young spectator who visits, watches games, eats snacks and gives thanks for them.
#pragma once

#include <cstdint>
#include <optional>

#include "base/outcome.hpp"
#include "base/random.hpp"
#include "catalog/items.hpp"
#include "catalog/outbox.hpp"
#include "catalog/surroundings.hpp"
#include "fair/poses.hpp"

namespace gardenling::fair {

// What the world must pay into the purse after a step. Each sum is handed over once.
struct Intents {
  int tickets = 0;
  int tokens = 0;
};

// A round is watched from beside the lane; a site's quiz from the page, where no folded dock hides the
// magpie.
enum class Game : std::uint8_t { None, Round, Quiz };

// On the picnic mat, far enough from the lane that its bubble hides no fruit.
constexpr Spot kRingside = inGarden({88, 176});
// To the left of the campfire.
constexpr Spot kFireside = inGarden({256, 204});

// A moment is worth a cheer for this long.
constexpr int kFreshTicks = seconds(5);

class Magpie {
 public:
  // What a beat or a request works with.
  struct Turn {
    const Surroundings& around;
    Random& random;
    Outbox& outbox;
    Intents pay;
  };

  void beat(Turn& turn);
  void invite(Turn& turn);
  void scuffleAt(const Spot& spot, Turn& turn);
  Outcome give(Item item, Random& random, Outbox& outbox);
  // One that is elsewhere comes on the next beat.
  void watch(Game game);
  void excite(Game game);
  void conclude(Game game, bool good);

  [[nodiscard]] bool present() const { return pose_ != Pose::Away && pose_ != Pose::Leave; }
  // Counted from the last beat.
  [[nodiscard]] int ticksUntilChange() const;
  void show(Scene& scene, int sinceBeat) const;
  void report(JsonWriter& json) const;
  void describe(Archive& archive);

 private:
  // Its tickets and token: how long they take to land, and to vanish.
  static constexpr int kThrowTicks = 30;
  static constexpr int kPrizeTicks = 75;
  // Long enough to land and say hello, or to give thanks and take a first bite.
  static constexpr int kSpotlightTicks = seconds(10);

  // magpie.cpp: what it does next.
  void finishPose(Turn& turn);
  void rest(Turn& turn);
  void decide(Turn& turn);
  void spectate(Turn& turn);
  void potter(Turn& turn);
  void talk(Topic topic, Turn& turn);
  void thank(Turn& turn);
  void begin(Pose pose, int ticks, Turn& turn);
  void interrupt(unsigned unlessTagged);
  [[nodiscard]] std::optional<Spot> giver(const Surroundings& around) const;
  [[nodiscard]] bool wantsFire(const Surroundings& around) const;

  // magpie_travel.cpp: where it goes.
  void awaitVisit(Turn& turn);
  void arrive(Turn& turn);
  void leave(Turn& turn);
  void glideTo(const Spot& goal, Turn& turn);
  void goTo(const Spot& goal, Turn& turn);
  void stroll(Turn& turn);
  void travel(Turn& turn);
  void keepFooting(Turn& turn);
  [[nodiscard]] Spot seat(const Surroundings& around) const;

  [[nodiscard]] const PoseRules& rules() const { return kPoseRules[pose_]; }
  [[nodiscard]] bool tagged(unsigned tags) const { return (rules().tags & tags) != 0; }
  [[nodiscard]] bool travelling() const {
    return tagged(kFlying) || pose_ == Pose::Walk || pose_ == Pose::Run;
  }

  Pose pose_ = Pose::Away;
  int age_ = 0;
  // Left of the pose; while away, until the next visit.
  int ticks_ = minutes(4);
  Spot spot_;
  Point goal_;
  bool flipped_ = false;
  // Ticks until it thinks of leaving, and until it dares to come back to a game.
  int stay_ = 0;
  int shy_ = 0;
  // Ticks for which the dock's window stays on it, since the visitor called or fed it.
  int spotlight_ = 0;

  Game game_ = Game::None;
  int sinceMoment_ = 0;
  // It has cheered or booed since it last spoke.
  bool reacted_ = false;
  // FinalCheer or FinalBoo, until it has been given.
  std::optional<Pose> verdict_;

  std::optional<Item> snack_;
  int snackTicks_ = 0;
  // Set by a snack, and cleared only by paying.
  bool owesThanks_ = false;
  int prizeAge_ = kPrizeTicks;
  Spot prizeFrom_;
  Point prizeTo_;

  // What it will say when it is next idle.
  std::optional<Topic> topic_;
  int line_ = 0;
};

}  // namespace gardenling::fair
