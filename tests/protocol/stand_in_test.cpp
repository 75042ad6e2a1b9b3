// Manual care while the visitor is away.
#include <gtest/gtest.h>

#include "pilot.hpp"

namespace gardenling {
namespace {

// Sick, dirty and starving, with 20 tickets and one of each thing that would help.
void neglect(Pilot& pilot) {
  Json save = Json::parse(pilot.save());
  Json& home = save["world"]["home"];
  home["care"]["health"] = 15 * care::kPoint;
  home["care"]["hygiene"] = 10 * care::kPoint;
  home["garden"]["hunger"] = 1800;
  home["market"]["inventory"]["meal"] = 1;
  home["market"]["inventory"]["medicine"] = 1;
  ASSERT_EQ(pilot.load(save.dump())["ok"], true);
  ASSERT_EQ(pilot.state()["hunger"], 1800);
}

void leaveFor(Pilot& pilot, int ticks) {
  while (ticks > 0) ticks = pilot.send("away", {{"ticks", ticks}})["ticks"];
}

TEST(StandIn, DoesNotComeForUnderTenMinutesHoweverOften) {
  Pilot pilot(1, {{"care", "manual"}, {"mortal", true}});
  neglect(pilot);
  for (const int ticks : {seconds(3) / 2, minutes(10) - 1, minutes(9)}) {
    leaveFor(pilot, ticks);
    EXPECT_EQ(pilot.send("details")["task"], nullptr);
    EXPECT_EQ(pilot.send("details")["dead"], false);
    EXPECT_GE(pilot.state()["hunger"], 1800);
    EXPECT_LE(pilot.state()["hygiene"], 10);
    EXPECT_GE(pilot.state()["tickets"], 20);
  }
}

TEST(StandIn, SpendsNothingAndLeavesNoPlans) {
  for (std::uint32_t seed = 1; seed <= 12; ++seed) {
    SCOPED_TRACE(seed);
    Pilot pilot(seed, {{"care", "manual"}});
    neglect(pilot);
    leaveFor(pilot, minutes(10) + seconds(47) * static_cast<int>(seed - 1));
    EXPECT_EQ(pilot.send("details")["task"], nullptr);
    EXPECT_GE(pilot.state()["health"], 70);
    EXPECT_GE(pilot.state()["hygiene"], 30);
    pilot.run(seconds(30));
    EXPECT_GE(pilot.state()["tickets"], 20);
    EXPECT_EQ(pilot.state()["inventory"]["meal"], 1);
    EXPECT_EQ(pilot.state()["inventory"]["medicine"], 1);
  }
}

TEST(StandIn, LeavesTheVisitorsOwnRequestToBeDoneAndPaidFor) {
  Pilot pilot(1, {{"care", "manual"}});
  neglect(pilot);
  for (const char* action : {"medicine", "feed"})
    ASSERT_EQ(pilot.send("tend", {{"action", action}})["ok"], true);
  leaveFor(pilot, minutes(10));
  EXPECT_EQ(pilot.state()["inventory"]["meal"], 0);
  EXPECT_EQ(pilot.state()["inventory"]["medicine"], 0);
}

}  // namespace
}  // namespace gardenling
