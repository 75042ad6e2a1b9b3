// Pecks, blows, calls for help and beetles.
#include "flock.hpp"

namespace gardenling::birds {
namespace {

void expectEvery(int ticks, const std::vector<JsonValue>& blows) {
  ASSERT_GE(blows.size(), 3U);
  for (std::size_t i = 1; i < blows.size(); ++i) {
    EXPECT_EQ(whole(blows[i]["tick"]) - whole(blows[i - 1]["tick"]), ticks);
  }
}

Flock starvingTeen() {
  Flock flock;
  flock.leaveUnfed();
  flock.spawn(Stage::Teen);
  flock.run(minutes(8) + seconds(10));
  return flock;
}

TEST(Quarrel, AStarvingTeenOnlyPecksItsLeaderWhoIsStartled) {
  Flock flock = starvingTeen();
  EXPECT_EQ(flock.target(1), "pet");
  expectEvery(seconds(1), flock.records("peck"));
  EXPECT_EQ(flock.startles, flock.count("peck"));
  EXPECT_EQ(flock.clouds, 0);
}

TEST(Quarrel, StruckByItsLeaderItSwitchesToFullAttacks) {
  Flock flock = starvingTeen();
  flock.poke(1);
  flock.forget();
  flock.run(seconds(9));
  EXPECT_EQ(flock.count("peck"), 0);
  expectEvery(seconds(2), flock.records("scuffle"));
  EXPECT_EQ(flock.clouds, flock.count("scuffle"));
}

TEST(Quarrel, EndsWithAMeal) {
  Flock flock = starvingTeen();
  flock.poke(1);
  flock.feed(1);
  flock.forget();
  flock.run(seconds(20));
  EXPECT_EQ(flock.target(1), "");
  EXPECT_EQ(flock.count("peck") + flock.count("scuffle"), 0);
}

TEST(Quarrel, FeedingEndsAnAdultsQuarrelWithTheGiver) {
  Flock flock;
  const int id = flock.spawn(Stage::Adult);
  flock.run(minutes(1));
  flock.poke(id);
  EXPECT_EQ(flock.target(id), "pointer");
  EXPECT_TRUE(flock.feed(id).ok());
  EXPECT_EQ(flock.target(id), "");
}

TEST(Quarrel, APeckTakesTwoAndAnAdultsBlowFifty) {
  Flock flock;
  flock.leaveUnfed();
  const int teen = flock.spawn(Stage::Teen);
  const int adult = flock.spawn(Stage::Adult);
  flock.lead(teen, adult);
  flock.runUntil("peck", minutes(9), kBeat);
  EXPECT_EQ(flock.health(adult), 398);
  EXPECT_EQ(flock.target(adult), std::to_string(teen));
  if (flock.count("scuffle") == 0) flock.runUntil("scuffle", seconds(3), kBeat);
  EXPECT_NEAR(flock.health(teen), 250, 4) << "less what starving has taken";
}

TEST(Quarrel, ATeensBlowTakesThirtySevenAndAHalf) {
  Flock flock;
  flock.keepBeetlesAway();
  const int teen = flock.spawn(Stage::Teen);
  const int adult = flock.spawn(Stage::Adult);
  flock.lead(teen, adult);
  flock.run(seconds(10));
  flock.poke(teen);
  flock.runUntil("scuffle", seconds(5), kBeat);
  EXPECT_EQ(flock.health(adult), 363);
  flock.run(seconds(2));
  EXPECT_EQ(flock.health(adult), 325);
  EXPECT_EQ(flock.bird(teen).sprite, "scuffle");
}

TEST(Quarrel, AChickIsHarmless) {
  Flock flock;
  const int id = flock.spawn(Stage::Chick);
  flock.poke(id);
  EXPECT_EQ(flock.target(id), "pet");
  flock.run(seconds(15));
  EXPECT_EQ(flock.startles + flock.clouds, 0);
  EXPECT_EQ(flock.target(id), "");
}

TEST(Quarrel, AStruckBirdCallsTheFollowersWithinFortyPixels) {
  Flock flock;
  for (int i = 0; i < 6; ++i) flock.spawn(Stage::Teen);
  flock.around.pet = inGarden({330, 184});
  flock.run(seconds(8));
  Flock scattered = flock;
  // The middle of the line is within reach of both ends.
  flock.poke(3);
  for (int id = 1; id <= 6; ++id) EXPECT_EQ(flock.target(id), "pet") << id;

  scattered.around.pointer = inGarden({150, 200});
  scattered.lead(2, kPointer);
  scattered.run(seconds(8));
  scattered.lead(3, kNobody);
  scattered.poke(1);
  EXPECT_EQ(scattered.target(2), "") << "too far";
  EXPECT_EQ(scattered.target(3), "") << "follows nobody";
  EXPECT_EQ(scattered.target(4), "pet");
}

TEST(Quarrel, ANewAdultHoldsBackForSixToTenSeconds) {
  for (std::uint32_t seed = 0; seed < 30; ++seed) {
    Flock flock(seed);
    const int id = flock.spawn(Stage::Teen);
    flock.module.grow(id, flock.outbox);
    flock.run(seconds(6) - kBeat);
    flock.poke(id);
    EXPECT_EQ(flock.target(id), "");
    flock.run(seconds(4) + kBeat);
    flock.poke(id);
    EXPECT_EQ(flock.target(id), "pointer");
  }
}

TEST(Beetles, AreChasedOffByTeensAndAdultsAtFullStrength) {
  for (std::uint32_t seed = 0; seed < 6; ++seed) {
    for (const auto& [stage, blows] : {std::pair{Stage::Teen, 4}, std::pair{Stage::Adult, 3}}) {
      Flock flock(seed);
      const int id = flock.spawn(stage);
      flock.runUntil("scuffle");
      EXPECT_EQ(flock.target(id), "beetle");
      flock.run(seconds(20));
      EXPECT_EQ(flock.count("scuffle"), blows);
      EXPECT_EQ(flock.count("peck"), 0);
      EXPECT_EQ(flock.figure(Role::Beetle).sprite, "");
      EXPECT_EQ(flock.target(id), "");
    }
  }
}

TEST(Beetles, LeaveByThemselvesAndAChickUnhurt) {
  Flock flock;
  const int id = flock.spawn(Stage::Chick);
  flock.run(minutes(2) + seconds(10));
  EXPECT_EQ(flock.figure(Role::Beetle).sprite, "beetle-walk");
  flock.run(seconds(40));
  EXPECT_EQ(flock.figure(Role::Beetle).sprite, "");
  EXPECT_EQ(flock.clouds, 0);
  EXPECT_EQ(flock.health(id), 50);
}

}  // namespace
}  // namespace gardenling::birds
