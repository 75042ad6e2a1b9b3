// The birds and the fair in a whole world, where they meet the purse and the inventory.
#include <gtest/gtest.h>

#include "pilot.hpp"

namespace gardenling {
namespace {

Json belongings(Pilot& pilot) {
  const Json state = pilot.state();
  return {state["tickets"], state["tokens"], state["inventory"]};
}

TEST(Companions, TakeAnItemOnlyWhenTheyAcceptIt) {
  Pilot pilot(1, {{"care", "manual"}});
  ASSERT_EQ(pilot.send("buy", {{"item", "popcorn"}})["ok"], true);
  const Json id = pilot.send("spawnBird")["id"];
  const Json feed{{"action", "feed"}, {"id", id}, {"item", "popcorn"}};
  const Json before = belongings(pilot);
  EXPECT_EQ(pilot.send("bird", feed)["reason"], "not-hungry");
  EXPECT_EQ(pilot.send("bird", {{"action", "feed"}, {"id", id}, {"item", "token"}})["reason"], "not-food");
  EXPECT_EQ(pilot.send("fair", {{"action", "give"}, {"item", "popcorn"}})["reason"], "no-magpie");
  pilot.send("fair", {{"action", "invite"}});
  EXPECT_EQ(pilot.send("fair", {{"action", "give"}, {"item", "token"}})["reason"], "not-a-snack");
  EXPECT_EQ(belongings(pilot), before);

  pilot.run(minutes(1));
  EXPECT_EQ(pilot.send("bird", feed)["ok"], true);
  EXPECT_EQ(pilot.send("bird", feed)["reason"], "not-in-inventory");
}

TEST(Companions, ARoundCostsOneToken) {
  Pilot pilot;
  const int tokens = pilot.state()["tokens"];
  EXPECT_EQ(pilot.send("fair", {{"action", "play"}})["ok"], true);
  EXPECT_EQ(pilot.send("fair", {{"action", "play"}})["reason"], "playing");
  EXPECT_EQ(pilot.state()["tokens"], tokens - 1);
}

TEST(Companions, ThanksArePaidOnceThroughAReloadAtAnyMoment) {
  for (int tick = 0; tick < 60; ++tick) {
    Pilot pilot;
    pilot.send("fair", {{"action", "invite"}});
    pilot.run(seconds(2));
    pilot.send("buy", {{"item", "corn-tea"}});
    ASSERT_EQ(pilot.send("fair", {{"action", "give"}, {"item", "corn-tea"}})["ok"], true);
    const int tokens = pilot.state()["tokens"];
    pilot.run(tick);
    Pilot reloaded(2);
    ASSERT_EQ(reloaded.load(pilot.save())["ok"], true);
    reloaded.send("away", {{"ticks", seconds(tick % 3)}});
    reloaded.run(seconds(10));
    EXPECT_EQ(reloaded.state()["tokens"], tokens + 1) << tick;
  }
}

TEST(Companions, AMonthAwayLeavesEveryBirdAlive) {
  Pilot pilot(1, {{"care", "manual"}, {"mortal", true}});
  for (const char* stage : {"chick", "teen", "adult"}) pilot.send("spawnBird", {{"stage", stage}});
  pilot.run(minutes(9));
  for (Json left{{"ticks", minutes(30 * 24 * 60)}}; left["ticks"] > 0;) left = pilot.send("away", left);
  const Json birds = pilot.state()["birds"];
  ASSERT_EQ(birds.size(), 3U);
  for (const Json& bird : birds) EXPECT_GT(bird["belly"], 0);
}

}  // namespace
}  // namespace gardenling
