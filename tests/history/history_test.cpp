// Age, the bond, tricks, favourites and the diary, over many visits.
#include <gmock/gmock.h>

#include <fstream>
#include <set>

#include "regular.hpp"

namespace gardenling {
namespace {

Json realSave(const std::string& name) {
  return Json::parse(std::ifstream(GARDENLING_SOURCE_DIR "/tests/fixtures/saves/" + name));
}

Json everyGift() {
  Json gifts;
  for (const std::string_view name : kGiftNames) gifts.push_back(name);
  return gifts;
}

Json pageOf(Pilot& pilot, int page) { return pilot.send("details", {{"diaryPage", page}})["diary"]; }

TEST(Bond, GrowsWithVisitsStrokesAndPlayAndNeverFalls) {
  Regular visitor(1, {{"care", "manual"}});
  const auto bond = [&] { return visitor.state()["bond"].get<int>(); };
  visitor.run(1);
  EXPECT_EQ(bond(), 0);
  EXPECT_EQ(visitor.state()["age"], 0);
  for (int i = 0; i < 50; ++i) visitor.send("touch", {{"kind", "stroke"}});
  EXPECT_EQ(bond(), 3) << "a day's strokes count only so far";
  visitor.send("toss", {{"kind", "ball"}});
  EXPECT_EQ(bond(), 4);
  visitor.greeting(0);
  EXPECT_EQ(bond(), 5);
  visitor.greeting(200);
  EXPECT_EQ(bond(), 15);
  EXPECT_EQ(visitor.state()["age"], 200);

  visitor.run(minutes(90));
  EXPECT_EQ(bond(), 15) << "neglect";
  // A flight west, and back.
  visitor.greeting(-1);
  visitor.greeting(1);
  EXPECT_THAT(bond(), testing::AllOf(testing::Ge(15), testing::Lt(25)));
  EXPECT_FALSE(visitor.greeting(-3000).contains("count"));
  EXPECT_GE(bond(), 15);
  EXPECT_EQ(visitor.state()["age"], 0);
}

TEST(Bond, VisitsAloneSpreadTheTricksOverTwoMonths) {
  Regular visitor;
  std::vector<int> learnedOn;
  for (int day = 2; day <= 60; ++day) {
    visitor.arrive();
    visitor.run(1);
    if (!visitor.history("learn").empty()) learnedOn.push_back(day);
  }
  EXPECT_THAT(learnedOn, testing::ElementsAre(2, 5, 11, 18, 26, 32, 38, 45, 51, 58));
}

// What is seen of the pet and its props at each beat, until the trick is over.
std::vector<std::string> watchTrick(Regular& visitor, const home::Trick& trick) {
  EXPECT_EQ(visitor.send("trick", {{"trick", trick.id}})["ok"], true);
  const auto pet = [&] { return visitor.session.world().scene().pet; };
  for (int wait = 0; pet().figure.sprite != trick.sprite || pet().figure.age != 1; ++wait) {
    if (wait > seconds(15)) return {};
    visitor.run(1);
  }
  const Point start = pet().figure.at;
  std::vector<std::string> seen;
  for (int age = 1; age < home::kTrickTicks - kBeat; age += kBeat, visitor.run(kBeat)) {
    const PetLook look = pet();
    const Point moved = look.figure.at - start;
    seen.push_back(Json{look.figure.sprite, look.carried, moved.x, moved.y, look.figure.flipped}.dump());
    EXPECT_EQ(look.figure.sprite, age < seconds(3) ? trick.sprite : trick.ending);
    EXPECT_LE(visitor.session.world().ticksUntilChange(), kBeat);
  }
  EXPECT_EQ(pet().figure.at, start) << trick.id;
  visitor.run(2 * kBeat);
  return seen;
}

TEST(Tricks, EachIsItsOwnShowInTheGardenAndOnThePage) {
  for (const bool onPage : {false, true}) {
    Regular visitor(3, {{"lent", everyGift()}});
    EXPECT_EQ(visitor.send("trick", {{"trick", "wave"}})["reason"], "not-learned");
    visitor.setBond(1000);
    EXPECT_EQ(visitor.send("trick", {{"trick", "fly"}})["reason"], "not-learned");
    std::set<std::vector<std::string>> shows;
    for (const home::Trick& trick : home::tricks()) {
      // It is asked in the middle of whatever it does.
      if (onPage) visitor.send("moveTo", {{"x", 400}, {"y", 700}});
      visitor.run(seconds(onPage ? 17 : 37));
      const auto seen = watchTrick(visitor, trick);
      EXPECT_FALSE(seen.empty()) << trick.id;
      EXPECT_EQ(visitor.state()["place"], onPage ? "page" : "garden");
      shows.insert(seen);
    }
    EXPECT_EQ(shows.size(), 10U);
  }
}

TEST(Tricks, ItComesOutOfAHiddenGardenAndAHandCutsItShort) {
  Regular visitor;
  visitor.setBond(1000);
  visitor.send("page", {{"gardenHidden", true}});
  visitor.send("trick", {{"trick", "dance"}});
  visitor.run(seconds(2));
  EXPECT_EQ(visitor.state()["place"], "page");
  EXPECT_EQ(visitor.session.world().scene().pet.figure.sprite, "dance");
  visitor.send("grab");
  EXPECT_NE(visitor.session.world().scene().pet.figure.sprite, "dance");
  EXPECT_EQ(visitor.send("trick", {{"trick", "dance"}})["reason"], "held");
}

Json favouritesAfter(Regular& visitor, int hours) {
  Json history;
  for (int hour = 0; hour < hours && (history["food"].is_null() || history["gift"].is_null()); ++hour) {
    visitor.run(minutes(60));
    history = visitor.send("details")["history"];
  }
  return history;
}

TEST(Favourites, DifferBySaveAndLast) {
  std::set<Json> foods;
  std::set<Json> gifts;
  for (std::uint32_t seed = 1; seed <= 4; ++seed) {
    Regular visitor(seed, {{"lent", everyGift()}});
    const Json found = favouritesAfter(visitor, 24);
    ASSERT_FALSE(found["food"].is_null() || found["gift"].is_null()) << seed;
    EXPECT_EQ(visitor.history("favourite-food").at(0)["about"], found["food"]);
    foods.insert(found["food"]);
    gifts.insert(found["gift"]);
    visitor.send("configure", {{"lent", {"easel"}}});
    visitor.arrive();
    visitor.run(minutes(10));
    EXPECT_EQ(visitor.send("details")["history"]["gift"], found["gift"]);
    EXPECT_TRUE(visitor.history("favourite-food").empty());
  }
  EXPECT_GE(foods.size(), 3U);
  EXPECT_GE(gifts.size(), 3U);
}

TEST(Favourites, AreWithinTheSitesReachAndFoundOnlyByWatching) {
  Regular visitor(4, {{"lent", {"guitar"}}, {"folded", true}});
  EXPECT_TRUE(favouritesAfter(visitor, 1)["food"].is_null());
  visitor.send("configure", {{"folded", false}});
  visitor.arrive(1, 10, minutes(30));
  EXPECT_TRUE(visitor.send("details")["history"]["gift"].is_null());
  const Json found = favouritesAfter(visitor, 1);
  EXPECT_EQ(found["food"], "fish");
  EXPECT_EQ(found["gift"], "guitar");
}

TEST(Diary, TellsOnlyWhatHappenedAndPagesDiffer) {
  Regular visitor(1, {{"lent", {"easel"}}});
  visitor.run(1);
  std::set<std::string> pages;
  for (int day = 0; day < 8; ++day) {
    visitor.arrive(1, 10, minutes(30));
    if (day == 3) visitor.send("unlock", {{"gifts", {"kite"}}});
    visitor.run(1);
    std::string page;
    const Json diary = visitor.send("details")["diary"];
    for (const Json& note : diary) {
      if (note["day"] == visitor.day)
        page += note["kind"].get<std::string>() + note["about"].get<std::string>() + ' ';
    }
    EXPECT_THAT(page, testing::AllOf(testing::HasSubstr("gifteasel"), testing::HasSubstr("visit")));
    EXPECT_THAT(page, testing::Not(testing::ContainsRegex("read|egg|stroke|play")));
    EXPECT_EQ(page.find("foundkite") != std::string::npos, day == 3);
    pages.insert(page);
  }
  EXPECT_GE(pages.size(), 5U);
}

TEST(OlderSaves, AreNoStrangers) {
  std::set<Json> tastes;
  for (const char* name :
       {"v1.json", "v1-complete.json", "v1-held.json", "v2.json", "v3.json", "v3-diary.json"}) {
    Regular visitor(1, Json::object(), 20'830);
    ASSERT_EQ(visitor.load(realSave(name).dump())["ok"], true);
    EXPECT_GE(visitor.state()["age"], 10) << name;
    visitor.run(seconds(2));
    EXPECT_EQ(visitor.history("greet").at(0)["topic"], "away") << name;
    EXPECT_EQ(visitor.send("trick", {{"trick", "wave"}})["ok"], true) << name;
    EXPECT_THAT(visitor.save(), testing::Not(testing::HasSubstr(R"("kind":"born")")));
    tastes.insert(Json::parse(visitor.save())["world"]["history"]["taste"]);
  }
  EXPECT_EQ(tastes.size(), 6U);
}

TEST(OlderSaves, KeepTheirDiaryAsItsFirstPage) {
  const Json old = realSave("v3-diary.json")["world"];
  ASSERT_GE(old["diary"].size(), 5U);
  Regular visitor(1, Json::object(), 20'830);
  visitor.load(realSave("v3-diary.json").dump());
  visitor.greeting();
  const Json diary = pageOf(visitor, 1);
  for (std::size_t i = 0; i < old["diary"].size(); ++i) {
    const Json& was = old["diary"][i];
    EXPECT_EQ(diary.at(i), (Json{{"day", old["gifts"]["latestDay"]},
                                 {"kind", was["kind"]},
                                 {"about", was["gift"]},
                                 {"count", was["count"]}}));
  }
  EXPECT_EQ(visitor.send("details")["diaryPages"], 2);
}

TEST(History, AYearOfBusyDailyVisitsKeepsThirtyPagesInUnder30KB) {
  // The glue adds the visitor's choices, and a log of up to 24 changes.
  constexpr std::size_t kGluesShare = 3000;
  Regular visitor(1, {{"earn", true}});
  std::size_t largest = 0;
  for (int day = 0; day < 366; ++day) {
    visitor.arrive(1, 10, minutes(1));
    for (const char* action : {"pull", "plant"}) visitor.send("nursery", {{"action", action}});
    visitor.send("buy", {{"item", "friend-seed"}});
    visitor.send("spawnBird");
    visitor.send("touch", {{"kind", "click"}});
    visitor.send("toss", {{"kind", "ball"}});
    visitor.run(seconds(30));
    largest = std::max(largest, visitor.save().size());
  }
  RecordProperty("largest", static_cast<int>(largest));
  EXPECT_LT(largest + kGluesShare, 30'000U);
  for (int page = 0; page < 30; ++page) EXPECT_EQ(pageOf(visitor, page).at(0)["day"], visitor.day - page);
  EXPECT_TRUE(pageOf(visitor, 30).empty());
}

}  // namespace
}  // namespace gardenling
