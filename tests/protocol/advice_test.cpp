// What the core tells the panel is what it then does.
#include <gmock/gmock.h>

#include <set>

#include "pilot.hpp"

namespace gardenling::advice_test {
namespace {

// The answer to a command, from a world that is then put back as it was.
bool wouldAccept(Pilot& pilot, const std::string& command, const Json& arguments) {
  const std::string saved = pilot.save();
  const bool accepted = pilot.send(command, arguments)["ok"];
  pilot.load(saved);
  return accepted;
}

TEST(Advice, AnOfferIsPossibleExactlyWhenItsDealGoesThrough) {
  Pilot pilot;
  for (int purchase = 0; purchase < 4; ++purchase) {
    const Json offers = pilot.send("details")["offers"];
    ASSERT_EQ(offers.size(), kItemNames.size());
    for (const auto& [item, offer] : offers.items())
      EXPECT_EQ(offer["possible"], wouldAccept(pilot, offer["deal"], {{"item", item}})) << item;
    pilot.send("buy", {{"item", "popcorn"}});
  }
}

TEST(Advice, MedicineIsOfNoUseWithoutCareNorASeedWithNoLookLeft) {
  Pilot pilot(1, {{"care", "off"}});
  const auto useful = [&](const char* item) { return pilot.send("details")["offers"][item]["useful"]; };
  EXPECT_EQ(useful("medicine"), false);
  pilot.send("configure", {{"care", "manual"}});
  EXPECT_EQ(useful("medicine"), true);
  // The pet has one look, and the free seed gives another.
  for (const std::size_t seeds : {kVegetables - 3, kVegetables - 2}) {
    Json save = Json::parse(pilot.save());
    save["world"]["home"]["market"]["inventory"]["friend-seed"] = seeds;
    pilot.load(save.dump());
    EXPECT_EQ(useful("friend-seed"), seeds < kVegetables - 2);
  }
}

TEST(Advice, ABirdsCardSaysWhatItWillTakeAndWhomItWillFollow) {
  Pilot pilot(1, {{"care", "manual"}});
  pilot.send("buy", {{"item", "seeds"}});
  pilot.send("spawnBird", {{"stage", "adult"}});
  const Json chick = pilot.send("spawnBird")["id"];
  const Json spring = pilot.send("spawnBird", {{"spring", true}})["id"];
  std::set<bool> appetites;
  for (int look = 0; look < 3; ++look, pilot.run(seconds(30))) {
    for (const Json& id : {chick, spring}) {
      const Json card = pilot.send("details")["birdCards"][id.dump()];
      appetites.insert(card["peckish"].get<bool>());
      EXPECT_EQ(card["peckish"],
                wouldAccept(pilot, "bird", {{"action", "feed"}, {"id", id}, {"item", "seeds"}}));
      for (const Json& leader : {Json("pet"), Json("pointer"), Json(), Json(1), chick, spring}) {
        EXPECT_EQ(std::ranges::count(card["leaders"], leader) == 1,
                  wouldAccept(pilot, "bird", {{"action", "setLeader"}, {"id", id}, {"leader", leader}}));
      }
    }
  }
  EXPECT_EQ(appetites.size(), 2U);
}

TEST(Advice, ANeedIsWantedOnceFeltAndUrgentBeforeItHarms) {
  Pilot pilot;
  for (const auto& [hunger, band, level] : {std::tuple{0, "low", 100},
                                            {799, "low", 53},
                                            {800, "high", 53},
                                            {1600, "urgent", 6},
                                            {2200, "urgent", 0}}) {
    Json save = Json::parse(pilot.save());
    save["world"]["home"]["garden"]["hunger"] = hunger;
    pilot.load(save.dump());
    const Json details = pilot.send("details");
    EXPECT_EQ(details["needs"]["hunger"], (Json{{"level", level}, {"band", band}}));
    EXPECT_EQ(std::ranges::count(details["todo"], Json("feed")) == 1, hunger >= 800);
  }
}

TEST(Advice, WhatIsWorthDoingComesInOrderAndGoesOnceItIsDone) {
  Pilot pilot(1, {{"care", "manual"}, {"earn", true}});
  const auto todo = [&] { return pilot.send("details")["todo"].get<std::vector<std::string>>(); };
  const auto edit = [&](const char* pointer, const Json& value) {
    Json save = Json::parse(pilot.save());
    save["world"][Json::json_pointer(pointer)] = value;
    pilot.load(save.dump());
  };
  edit("/home/garden/hunger", 0);
  edit("/home/garden/poop", 0);
  edit("/home/market/tickets", 0);
  EXPECT_THAT(todo(), testing::ElementsAre("plant", "play"));
  pilot.send("nursery", {{"action", "plant"}});
  edit("/home/market/inventory/token", 0);
  EXPECT_THAT(todo(), testing::IsEmpty());

  pilot.send("spawnBird");
  edit("/birds/birds/0/belly", 1);
  edit("/nursery/ripe", true);
  edit("/home/garden/hunger", 900);
  edit("/home/care/health", 25 * 3600);
  edit("/home/market/tickets", 100);
  EXPECT_THAT(todo(), testing::ElementsAre("medicine", "birds", "pull", "feed", "buy"));
  pilot.send("tend", {{"action", "feed"}});
  pilot.send("nursery", {{"action", "pull"}});
  EXPECT_THAT(todo(), testing::ElementsAre("medicine", "birds", "buy"));
  pilot.send("configure", {{"care", "off"}, {"earn", false}});
  EXPECT_THAT(todo(), testing::ElementsAre("birds"));
}

TEST(Advice, BirdFoodIsOfferedOnceThereIsABirdAndAFeatherOnceThereIsOne) {
  Pilot pilot;
  const auto useful = [&](const char* item) { return pilot.send("details")["offers"][item]["useful"]; };
  EXPECT_EQ(useful("seeds"), false);
  EXPECT_EQ(useful("feather"), false);
  pilot.send("spawnBird");
  Json save = Json::parse(pilot.save());
  save["world"]["home"]["market"]["inventory"]["feather"] = 1;
  pilot.load(save.dump());
  EXPECT_EQ(useful("seeds"), true);
  EXPECT_EQ(useful("feather"), true);
}

TEST(Advice, AHuntsGiftsAreNotLentUnlessGiftsComeByThemselves) {
  Pilot pilot(1, {{"lent", {"bed", "kite"}}, {"album", {"kite", "globe"}}});
  EXPECT_EQ(pilot.send("gifts")["owned"], Json::array({"bed"}));
  EXPECT_EQ(pilot.send("gifts")["isHunt"], true);
  pilot.send("configure", {{"earn", true}});
  EXPECT_EQ(pilot.send("gifts")["found"], Json::array({"kite"}));
  EXPECT_EQ(pilot.send("gifts")["complete"], false);
  pilot.send("unlock", {{"gifts", {"globe"}}});
  EXPECT_EQ(pilot.send("gifts")["complete"], true);
  EXPECT_EQ(Pilot().send("gifts")["isHunt"], false);
}

}  // namespace
}  // namespace gardenling::advice_test
