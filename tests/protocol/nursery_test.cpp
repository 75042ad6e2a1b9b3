// Friends that the visitor grows from seed.
#include <gmock/gmock.h>

#include <set>

#include "pilot.hpp"

namespace gardenling {
namespace {

class Seeds : public ::testing::Test {
 protected:
  Seeds() { nextDay(); }
  void nextDay() { pilot.send("clock", {{"day", ++day}, {"month", 6}, {"hour", 12}}); }
  Json ask(const char* action, Json given = Json::object()) {
    given["action"] = action;
    return pilot.send("nursery", given).value("reason", "ok");
  }
  Json nursery() { return pilot.send("details")["nursery"]; }
  void grow() {
    Json save = Json::parse(pilot.save());
    save["world"]["home"]["market"]["tickets"] = 100;
    pilot.load(save.dump());
    if (nursery()["seeds"] == 0) pilot.send("buy", {{"item", "friend-seed"}});
    ASSERT_EQ(ask("plant"), "ok");
    nextDay();
    ASSERT_EQ(ask("pull"), "ok");
  }

  Pilot pilot;
  int day = 20'000;
};

TEST_F(Seeds, TheFreeOneSproutsWhileWatchedAndIsPulledUpOnALaterDay) {
  EXPECT_EQ(ask("pull"), "not-ripe");
  EXPECT_EQ(ask("plant"), "ok");
  EXPECT_EQ(ask("plant"), "already-planted");
  pilot.run(seconds(5));
  EXPECT_EQ(pilot.records("play").at(1)["action"], "sprout");
  pilot.run(minutes(10));
  EXPECT_EQ(nursery()["seedling"], (Json{{"stage", 2}, {"ripe", false}}));
  EXPECT_EQ(ask("pull"), "not-ripe");
  nextDay();
  pilot.send("press", {{"role", "seedling"}});
  const Json grown = pilot.state()["friends"].at(0);
  EXPECT_EQ(grown["grown"], true);
  EXPECT_EQ(grown["place"], "garden");
  EXPECT_EQ(pilot.send("removeFriend", {{"id", grown["id"]}})["reason"], "unknown-friend");
  EXPECT_EQ(ask("plant"), "no-seed");
}

TEST_F(Seeds, TheVisitorIsToldOnceThatOneIsRipeAndShownItWhenTheGardenIsSeen) {
  ask("plant");
  pilot.run(seconds(10));
  pilot.output();
  nextDay();
  pilot.send("away", {{"ticks", minutes(1)}});
  pilot.run(seconds(10));
  EXPECT_TRUE(pilot.records("play").empty()) << "the greeting and the day's gift come first";
  pilot.run(minutes(1));
  const std::vector<Json> told = pilot.records("play");
  ASSERT_EQ(told.size(), 1U);
  EXPECT_EQ(told[0]["action"], "ripe");

  pilot.send("configure", {{"view", "follow"}});
  pilot.run(seconds(2));
  EXPECT_EQ(pilot.session.world().scene().spotlight, home::kSeedbed);
  pilot.run(seconds(10));
  EXPECT_NE(pilot.session.world().scene().spotlight, home::kSeedbed);

  pilot.load(pilot.save());
  nextDay();
  pilot.run(minutes(1));
  EXPECT_TRUE(pilot.records("play").empty());
}

TEST_F(Seeds, EachIsANewVegetableAndFiveLiveAtHomeWhileTheRestAreInTheAlbum) {
  for (std::size_t i = 1; i < kVegetables; ++i) grow();
  std::set<Json> looks{"pim"};
  const Json all = nursery()["friends"];
  for (const Json& each : all) looks.insert(each["look"]);
  EXPECT_EQ(looks.size(), kVegetables);
  for (std::size_t i = 0; i < kVegetables; ++i) EXPECT_TRUE(looks.contains(kLookNames[i]));
  EXPECT_EQ(ask("plant"), "all-grown");
  EXPECT_EQ(pilot.state()["friends"].size(), 5U);
  EXPECT_EQ(ask("invite", {{"id", 6}}), "too-many-friends");
  EXPECT_EQ(ask("rest", {{"id", 1}}), "ok");
  EXPECT_EQ(ask("invite", {{"id", 6}}), "ok");
  EXPECT_EQ(pilot.state()["friends"].back()["id"], 6);
  EXPECT_EQ(ask("rest", {{"id", 77}}), "unknown-friend");
}

TEST_F(Seeds, AGrownFriendAndItsNameAreSavedAndStayHomeWhereThereIsNoGarden) {
  grow();
  std::string name;
  for (int i = 0; i < 40; ++i) name += "あ";
  EXPECT_EQ(ask("name", {{"id", 1}, {"name", name}}), "ok");
  Pilot next(2);
  ASSERT_EQ(next.load(pilot.save())["ok"], true);
  EXPECT_EQ(next.state()["friends"].at(0)["name"], name);
  EXPECT_EQ(next.send("details")["nursery"], nursery());
  next.send("configure", {{"garden", false}});
  EXPECT_EQ(next.state()["friends"].size(), 0U);
  next.send("configure", {{"garden", true}});
  EXPECT_EQ(next.state()["friends"].size(), 1U);
  next.send("reset");
  EXPECT_EQ(next.state()["friends"].size(), 0U);
}

}  // namespace
}  // namespace gardenling
