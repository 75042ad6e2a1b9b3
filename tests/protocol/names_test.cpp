// Friends and birds have names, and everyone poses for the postcard.
#include <gmock/gmock.h>

#include <set>

#include "catalog/art.hpp"
#include "catalog/given_names.hpp"
#include "pilot.hpp"
#include "protocol/group_photo.hpp"

namespace gardenling {
namespace {

std::vector<std::string> namesOf(Pilot& pilot, const char* kind) {
  std::vector<std::string> names;
  const Json all = pilot.state()[kind];
  for (const Json& each : all) names.push_back(each["name"]);
  return names;
}

bool allDiffer(const std::vector<std::string>& names) {
  const std::set<std::string> distinct(names.begin(), names.end());
  return distinct.size() == names.size() && !distinct.contains("");
}

void grow(Pilot& pilot, int friends) {
  for (int day = 20'000; day < 20'000 + friends; ++day) {
    Json save = Json::parse(pilot.save());
    save["world"]["home"]["market"]["inventory"]["friend-seed"] = 1;
    pilot.load(save.dump());
    pilot.send("clock", {{"day", day}});
    pilot.send("nursery", {{"action", "plant"}});
    pilot.send("clock", {{"day", day + 1}});
    ASSERT_EQ(pilot.send("nursery", {{"action", "pull"}})["ok"], true);
  }
}

TEST(Names, AreWholeWordsAndNoneIsListedTwice) {
  std::vector<std::string> names;
  for (const GivenNames& list : {kBirdNames, kGrownNames, kLentNames}) {
    for (int place = 0; place < list.size(); ++place) names.emplace_back(list[place]);
  }
  EXPECT_THAT(names, ::testing::Each(::testing::MatchesRegex("[A-Z][a-z]+")));
  EXPECT_TRUE(allDiffer(names));
}

TEST(Names, BirdsKeepTheirsAndNoTwoInAGardenShareOne) {
  std::set<std::string> firsts;
  for (std::uint32_t seed = 1; seed <= 12; ++seed) {
    Pilot pilot(seed);
    pilot.send("spawnBird", {{"stage", "chick"}});
    const std::string first = pilot.records("bird").at(0)["name"];
    firsts.insert(first);
    for (int i = 0; i < 40; ++i) {
      pilot.send("spawnBird", {{"stage", "adult"}});
      ASSERT_TRUE(allDiffer(namesOf(pilot, "birds"))) << seed;
    }
    pilot.send("bird", {{"action", "grow"}, {"id", 1}});
    EXPECT_EQ(namesOf(pilot, "birds").at(0), first);
    Pilot next(seed + 1);
    next.load(pilot.save());
    EXPECT_EQ(namesOf(next, "birds"), namesOf(pilot, "birds"));
  }
  EXPECT_GE(firsts.size(), 5U);
}

TEST(Names, ThoseOfASaveWithoutAnyGetTheSameOnesInEveryTab) {
  Pilot pilot;
  grow(pilot, 8);
  for (int i = 0; i < 6; ++i) pilot.send("spawnBird");
  Json save = Json::parse(pilot.save());
  for (Json& bird : save["world"]["birds"]["birds"]) bird.erase("givenName");
  for (Json& each : save["world"]["nursery"]["friends"]) each["name"] = "";
  save["world"]["nursery"]["friends"][1]["name"] = "Zoë";
  Pilot one(2);
  Pilot other(3);
  for (Pilot* tab : {&one, &other}) ASSERT_EQ(tab->load(save.dump())["ok"], true);
  for (const char* kind : {"birds", "friends"}) {
    EXPECT_GE(namesOf(one, kind).size(), 5U);
    EXPECT_TRUE(allDiffer(namesOf(one, kind)));
    EXPECT_EQ(namesOf(one, kind), namesOf(other, kind));
  }
  EXPECT_EQ(namesOf(one, "friends")[1], "Zoë");
}

TEST(Names, AFriendComesUpWithOneAndGetsItBackIfTheVisitorsIsErased) {
  Pilot pilot;
  pilot.send("clock", {{"day", 1}});
  pilot.send("nursery", {{"action", "plant"}});
  pilot.send("clock", {{"day", 2}});
  pilot.send("press", {{"role", "seedling"}});
  const std::string given = pilot.records("play").back()["name"];
  pilot.send("nursery", {{"action", "name"}, {"id", 1}, {"name", "Bo"}});
  EXPECT_EQ(namesOf(pilot, "friends").at(0), "Bo");
  pilot.send("nursery", {{"action", "name"}, {"id", 1}, {"name", ""}});
  EXPECT_EQ(namesOf(pilot, "friends").at(0), given);
}

TEST(Names, LentFriendsHaveTheSitesOrElseTheSameOnEveryPage) {
  Pilot one(1);
  Pilot other(2);
  for (Pilot* page : {&one, &other}) {
    page->send("addFriend", {{"name", kLentNames[1]}});
    for (int i = 1; i < 32; ++i) page->send("addFriend");
    page->send("removeFriend", {{"id", 110}});
    page->send("addFriend");
  }
  EXPECT_TRUE(allDiffer(namesOf(one, "friends")));
  EXPECT_EQ(namesOf(one, "friends").at(0), kLentNames[1]);
  EXPECT_EQ(namesOf(one, "friends"), namesOf(other, "friends"));
}

TEST(Postcard, TheMostThatThereCanBeAllHaveAPlaceOfTheirOwnAndTheWorldIsLeftAlone) {
  Pilot pilot(1, {{"outings", true}, {"folded", true}, {"polite", false}});
  grow(pilot, 5);
  for (int i = 0; i < 32; ++i) pilot.send("addFriend");
  for (int i = 0; i < 6; ++i) pilot.send("spawnBird");
  pilot.send("goOut");
  pilot.run(seconds(5));
  ASSERT_EQ(pilot.state()["place"], "page");

  Scene scene = pilot.session.world().scene(true);
  protocol::lineUp(scene);
  std::vector<Figure> figures{scene.pet.figure};
  for (const Actor& actor : scene.actors) {
    if (actor.role == Role::Friend || actor.role == Role::Bird) figures.push_back(actor.figure);
  }
  std::set<std::pair<int, int>> places;
  for (const Figure& figure : figures) {
    EXPECT_FALSE(figure.onPage);
    EXPECT_NE(art::find(figure.sprite), nullptr);
    EXPECT_TRUE((Rect{8, 164, kSceneWidth - 16, kSceneHeight - 164}.contains(figure.at)));
    places.emplace(figure.at.x, figure.at.y);
  }
  EXPECT_EQ(places.size(), 44U);

  const Json before = pilot.state();
  pilot.session.snapshot(true);
  EXPECT_EQ(pilot.state(), before);
}

TEST(Postcard, OwnArtPosesToo) {
  Pilot pilot;
  const std::string file = R"({"sprites": {"idle": {"image": "a.png"}}})";
  pilot.use(file, "page", R"({"images": [{"width": 16, "height": 16}]})");
  Pilot::shared().petFiles.check(file, R"({"images": [{"width": 16, "height": 16}]})");
  const int id = pilot.send("addFriend", {{"file", true}})["id"];
  pilot.send("toss", {{"kind", "ball"}, {"x", 20}, {"y", 100}, {"vx", 0}});
  pilot.run(seconds(2));
  ASSERT_TRUE(pilot.ownArt().empty());
  std::set<int> owners;
  for (const render::Layer& layer : pilot.session.snapshot(true).layers) {
    if (layer.rgba.empty()) owners.insert(layer.own.owner);
  }
  EXPECT_THAT(owners, ::testing::ElementsAre(0, id));
}

}  // namespace
}  // namespace gardenling
