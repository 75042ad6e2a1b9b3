// Picking the pet up, outings, pauses and absences.
#include <gmock/gmock.h>

#include <algorithm>

#include "catalog/art.hpp"
#include "meddler.hpp"

namespace gardenling {
namespace {

// The whole garden at 2×, in the top left corner.
const Json kGardenInView{{"garden", {{"x", 0}, {"y", 0}, {"width", 768}, {"height", 432}}}};

TEST(Handling, LetGoOverTheGardenItLandsAtTheNearestWaypoint) {
  Pilot pilot;
  pilot.send("page", kGardenInView);
  pilot.send("moveTo", {{"x", 2 * 270}, {"y", 2 * 74}});
  ASSERT_TRUE(pilot.runUntil("place", "garden"));
  EXPECT_EQ(pilot.state()["node"], "in-bedroom");
}

TEST(Handling, CancelPutsItBackWhereItWasLifted) {
  Pilot pilot;
  const Json node = pilot.state()["node"];
  pilot.send("grab");
  pilot.send("drag", {{"x", 900}, {"y", 100}});
  EXPECT_EQ(pilot.state()["place"], "held");
  pilot.send("cancel");
  EXPECT_EQ(pilot.state()["place"], "garden");
  EXPECT_EQ(pilot.state()["node"], node);
}

TEST(Handling, APausedPetCanBeDroppedButNoTimePasses) {
  Pilot pilot(1, {{"paused", true}});
  pilot.send("moveTo", {{"x", 900}, {"y", 100}});
  EXPECT_TRUE(pilot.session.frame().smooth);
  pilot.run(seconds(5));
  EXPECT_EQ(pilot.state()["place"], "page");
  EXPECT_EQ(pilot.state()["tick"], 0);
  EXPECT_EQ(pilot.session.frame().wake, kForever);
  pilot.send("advance", {{"ticks", 30}});
  EXPECT_EQ(pilot.state()["tick"], 30);
}

TEST(Handling, HitFindsThePetWithinTheMargin) {
  Pilot pilot;
  pilot.send("page", kGardenInView);
  const Json rect = pilot.state()["rect"];
  const int x = rect["x"];
  const int y = rect["y"];
  EXPECT_EQ(pilot.send("hit", {{"x", x + 8}, {"y", y + 8}})["role"], "pet");
  EXPECT_EQ(pilot.send("hit", {{"x", x + 8}, {"y", y + 8}, {"birdsOnly", true}}), nullptr);
  pilot.send("configure", {{"lent", Json::array()}});
  EXPECT_EQ(pilot.send("hit", {{"x", x - 8}, {"y", y + 8}}), nullptr);
  EXPECT_EQ(pilot.send("hit", {{"x", x - 8}, {"y", y + 8}, {"margin", 10}})["role"], "pet");
}

TEST(Outings, OnThePageItsStatsRiseAndANeedCallsItHomeAfterAMinute) {
  for (std::uint32_t seed = 1; seed <= 10; ++seed) {
    Pilot pilot(seed, {{"care", "off"}});
    pilot.use(R"({"nodes": [{"id": "s", "type": "start", "next": "a"},
                            {"id": "a", "type": "idle", "sprite": "sit", "next": "s"}]})");
    const int hunger = pilot.state()["hunger"];
    pilot.run(seconds(60));
    EXPECT_EQ(pilot.state()["place"], "page");
    EXPECT_EQ(pilot.state()["hunger"], hunger + 120);
    EXPECT_TRUE(pilot.runUntil("place", "garden", minutes(7), seconds(5)));
    EXPECT_TRUE(pilot.household().needCalls());
  }
}

TEST(Outings, ComeEveryFewMinutesUnlessOffOrMotionIsReduced) {
  const auto outings = [](const Json& settings) {
    Pilot pilot(3, settings);
    pilot.run(minutes(60));
    return std::ranges::count_if(pilot.records("place"),
                                 [](const Json& at) { return at["place"] == "garden"; });
  };
  EXPECT_THAT(outings({{"outings", true}}), ::testing::AllOf(::testing::Ge(6), ::testing::Le(25)));
  EXPECT_EQ(outings({{"outings", false}}), 0);
  EXPECT_EQ(outings({{"outings", true}, {"reducedMotion", true}}), 0);
}

TEST(NoGarden, ThePetStaysOutWithNoNeedsOrCompanions) {
  Pilot pilot(1, {{"garden", false}, {"lent", {"nest"}}, {"care", "manual"}, {"mortal", true}});
  pilot.send("goHome");
  pilot.run(minutes(60));
  const Json state = pilot.state();
  EXPECT_NE(state["place"], "garden");
  EXPECT_EQ(state["hunger"], 0);
  EXPECT_EQ(state["health"], 100);
  EXPECT_EQ(state["birds"].size(), 0);
  EXPECT_TRUE(pilot.records("fair").empty());
}

TEST(NoGarden, ANewPetStandsInTheMiddleOfAnyViewport) {
  Pilot pilot(1, {{"garden", false}});
  pilot.send("page", {{"width", 360}, {"height", 640}});
  EXPECT_EQ(pilot.session.world().pet().body().feet(), (Point{180, 640}));
}

TEST(Absence, AMonthCountsAsHalfAnHourAndHarmsNobody) {
  for (std::uint32_t seed = 1; seed <= 8; ++seed) {
    Pilot pilot(seed, {{"care", "manual"}, {"mortal", true}});
    // Neglected for up to two and a half hours first.
    pilot.run(minutes(20) * static_cast<int>(seed - 1));
    if (pilot.send("details")["dead"] == true) continue;
    for (const char* stage : {"chick", "teen", "adult"}) pilot.send("spawnBird", {{"stage", stage}});
    pilot.run(minutes(8));
    pilot.output();
    const Json before = pilot.state();
    Json left{{"ticks", minutes(60 * 24 * 30)}};
    while (left["ticks"] > 0) left = pilot.send("away", left);

    const Json after = pilot.state();
    EXPECT_EQ(after["tick"], before["tick"].get<int>() + minutes(30));
    const Json output = pilot.output();
    EXPECT_TRUE(output["records"].empty());
    EXPECT_TRUE(output["speech"].empty());
    EXPECT_GT(after["health"], 0) << seed;
    EXPECT_EQ(after["birds"].size(), 3) << seed;
  }
}

TEST(Meddling, NothingBreaksTheWorldsPromises) {
  for (std::uint32_t seed = 1; seed <= 6; ++seed) {
    Pilot pilot(seed, {{"view", "follow"}});
    if (seed % 2 == 0) pilot.use(kBusyGraph);
    Meddler meddler(seed);
    const world::World& world = pilot.session.world();
    const auto purse = [&] {
      std::vector<int> held{pilot.household().market().tickets()};
      for (std::size_t i = 0; i < kItemNames.size(); ++i)
        held.push_back(pilot.household().market().count(Item(i)));
      return held;
    };
    for (int turn = 0; turn < 500; ++turn) {
      const Command command = meddler.next();
      SCOPED_TRACE(std::to_string(seed) + " " + std::to_string(turn) + " " + command.name);
      const std::vector<int> before = purse();
      const Json reply = pilot.send(command.name, command.arguments);
      if (reply.contains("reason")) {
        ASSERT_EQ(purse(), before);
      }
      ASSERT_GE(purse()[0], std::min(before[0], 0));
      for (std::size_t item = 1; item < before.size(); ++item) ASSERT_GE(purse()[item], 0);
      pilot.run(meddler.pause());
      pilot.session.output();

      const Scene scene = world.scene();
      ASSERT_NE(art::find(scene.pet.figure.sprite), nullptr) << scene.pet.figure.sprite;
      for (const Actor& actor : scene.actors)
        ASSERT_NE(art::find(actor.figure.sprite), nullptr) << actor.figure.sprite;
      if (world.place() == body::Place::Garden) continue;
      const body::Page& page = world.environment().page;
      ASSERT_TRUE((Rect{0, 0, page.width + 1, page.height + 1}.contains(world.pet().body().feet())));
    }
  }
}

TEST(Handling, ADeadPetCannotBeMoved) {
  Pilot pilot(1, {{"care", "manual"}, {"mortal", true}});
  Json save = Json::parse(pilot.save());
  save["world"]["home"]["care"]["health"] = 0;
  pilot.load(save.dump());
  ASSERT_TRUE(pilot.runUntil("activity", "dead"));
  pilot.output();
  EXPECT_EQ(pilot.send("grab")["reason"], "dead");
  pilot.send("moveTo", {{"x", 300}, {"y", 100}});
  pilot.use(R"({"nodes": [{"id": "s", "type": "start", "next": "a"},
                          {"id": "a", "type": "idle", "sprite": "idle", "next": "s"}]})");
  EXPECT_TRUE(pilot.records("place").empty());
}

}  // namespace
}  // namespace gardenling
