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
    EXPECT_EQ(details["wanted"]["feed"], hunger >= 800);
  }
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
