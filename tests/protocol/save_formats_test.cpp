// Saves of other versions: earlier formats, what later ones may add, and those of a script with no home.
#include <gmock/gmock.h>

#include <filesystem>
#include <fstream>

#include "pilot.hpp"

namespace gardenling {
namespace {

const std::filesystem::path kSaveFixtures = GARDENLING_SOURCE_DIR "/tests/fixtures/saves";

Json fixture(const std::string& name) { return Json::parse(std::ifstream(kSaveFixtures / name)); }
Json savedWorld(Pilot& pilot) { return Json::parse(pilot.save())["world"]; }
Json& at(Json& world, const std::string& pointer) { return world[Json::json_pointer(pointer)]; }
std::string saveOf(const Json& world) { return Json{{"version", 2}, {"world", world}}.dump(); }

// Where a value of format 1 is in format 2.
std::string movedTo(const std::string& pointer) {
  if (pointer.starts_with("/page/visitor")) return pointer.substr(5);
  if (pointer.starts_with("/page")) return "/pets/0" + pointer.substr(5);
  return pointer.starts_with("/lifted") ? "/pets/0" + pointer : pointer;
}

// Real scripts wrote the fixtures, which are never written again. Later versions may add values, and may lose
// or change none but how a pet carries on: loading puts a held one down, its ledge is gone, and a changed
// graph begins at Start.
TEST(SaveFormats, EveryFixtureOpensWholeAndRunsOn) {
  int opened = 0;
  for (const auto& file : std::filesystem::directory_iterator(kSaveFixtures)) {
    const std::string name = file.path().filename();
    SCOPED_TRACE(name);
    const Json kept = fixture(name);
    Pilot pilot(2, {{"care", "manual"}, {"garden", name != "v1-no-garden.json"}});
    ASSERT_EQ(pilot.load(kept.dump())["ok"], true);
    EXPECT_EQ(Json::parse(pilot.save())["version"], 3);
    const Json values = kept["world"].flatten();
    const Json now = savedWorld(pilot).flatten();
    for (const auto& [pointer, value] : values.items()) {
      // The history's tests follow the diary to its first page.
      if (pointer.starts_with("/diary/")) continue;
      const std::string moved = kept["version"] == 1 ? movedTo(pointer) : pointer;
      ASSERT_TRUE(now.contains(moved)) << moved;
      const bool carriesOn =
          moved.starts_with("/pets/0/graph") ||
          (moved.starts_with("/pets/0") && values.value("/page/body/move", "home") != "home") ||
          moved.starts_with("/birds/ledge");
      if (carriesOn) continue;
      EXPECT_EQ(now[moved], value) << moved;
    }
    pilot.run(minutes(1));
    EXPECT_EQ(pilot.load(pilot.save())["ok"], true);
    ++opened;
  }
  EXPECT_GE(opened, 9);
}

TEST(SaveFormats, APetOfFormat1GoesOnFromWhereItWas) {
  for (const auto& [name, place, activity] :
       std::vector<std::array<std::string, 3>>{{"v1-in-game.json", "garden", "game"},
                                               {"v1-dead.json", "garden", "dead"},
                                               {"v1-complete.json", "garden", "read"},
                                               {"v1-held.json", "air", "fall"}}) {
    Pilot pilot(2, {{"care", "manual"}});
    pilot.load(fixture(name).dump());
    EXPECT_EQ(pilot.state()["place"], place) << name;
    EXPECT_EQ(pilot.state()["activity"], activity) << name;
  }
  Pilot pilot;
  const Json onPage = fixture("v1-on-page.json");
  pilot.load(onPage.dump());
  EXPECT_NE(pilot.state()["place"], "garden");
  EXPECT_EQ(savedWorld(pilot)["pets"][0]["body"]["feet"]["x"], onPage["world"]["page"]["body"]["feet"]["x"]);
}

Json worldWithBirds() {
  Pilot pilot(2, {{"care", "manual"}});
  pilot.load(fixture("v1.json").dump());
  return savedWorld(pilot);
}

TEST(SaveFormats, UnknownKeysAndIdsGoThroughToLaterSaves) {
  const Json added{{"/moon", Json::parse(R"({"phase": [1.5, -2e3, null, true, "ö\n"], "": {}})")},
                   {"/gifts/kept/7", "trampoline"},
                   {"/home/market/inventory/cake", 2},
                   {"/home/garden/cooldowns/trampoline", 9},
                   {"/pets/0/body/wings", true},
                   {"/pets/1", {{"id", 1}, {"look", "leek"}}},
                   {"/birds/birds/1/stage", "elder"},
                   {"/birds/birds/1/name", "Pip"}};
  Json world = worldWithBirds();
  for (const auto& [pointer, value] : added.items()) at(world, pointer) = value;
  Pilot pilot;
  for (int visit = 0; visit < 2; ++visit) {
    ASSERT_EQ(pilot.load(saveOf(world))["ok"], true);
    EXPECT_EQ(pilot.send("gifts")["kept"].size(), 7U);
    pilot.run(seconds(10));
    world = savedWorld(pilot);
    for (const auto& [pointer, value] : added.items()) EXPECT_EQ(at(world, pointer), value) << pointer;
    EXPECT_EQ(world["gifts"]["kept"].size(), 8U);
  }

  pilot.send("bird", {{"action", "dismiss"}, {"id", 4}});
  const Json birds = savedWorld(pilot)["birds"]["birds"];
  EXPECT_EQ(birds[0]["name"], "Pip") << "it stays with its bird";
  EXPECT_FALSE(birds[1].contains("name"));
  pilot.send("reset", {{"seed", 1}});
  EXPECT_FALSE(savedWorld(pilot).contains("moon"));
}

TEST(SaveFormats, AnUnknownGiftInFormat1IsKeptToo) {
  Json save = fixture("v1.json");
  save["world"]["gifts"]["kept"].push_back("trampoline");
  Pilot pilot;
  ASSERT_EQ(pilot.load(save.dump())["ok"], true);
  EXPECT_EQ(savedWorld(pilot)["gifts"]["kept"], save["world"]["gifts"]["kept"]);
}

TEST(SaveFormats, NoUnknownNameAnywhereDamagesASave) {
  const Json world = worldWithBirds();
  const Json values = world.flatten();
  for (const auto& [pointer, value] : values.items()) {
    if (!value.is_string()) continue;
    Json changed = world;
    at(changed, pointer) = "from-the-future";
    Pilot pilot;
    ASSERT_EQ(pilot.load(saveOf(changed))["ok"], true) << pointer;
    EXPECT_EQ(pilot.state()["tickets"], 44) << pointer;
    pilot.run(seconds(2));
    EXPECT_EQ(pilot.load(pilot.save())["ok"], true) << pointer;
  }
}

TEST(SaveFormats, AnUnknownActivityOnlyRestartsTheActivity) {
  const Json before = worldWithBirds();
  Json world = before;
  world["home"]["garden"].update({{"step", "bounce-high"}, {"length", 1'000'000}});
  Pilot pilot(2, {{"care", "manual"}});
  ASSERT_EQ(pilot.load(saveOf(world))["ok"], true);
  EXPECT_EQ(pilot.state()["activity"], "think");
  EXPECT_EQ(savedWorld(pilot)["home"]["garden"]["step"], "idle");
  EXPECT_EQ(savedWorld(pilot)["home"]["garden"]["length"], 1);
  for (const Json& change : Json::diff(before, savedWorld(pilot))) {
    EXPECT_THAT(change["path"].get<std::string>(),
                ::testing::MatchesRegex("/home/garden/(step|age|length|to/.)"));
  }
}

TEST(SaveFormats, SalvageLosesOnlyTheBadValues) {
  Json world = worldWithBirds();
  world["home"]["care"]["health"] = "poorly";
  world.erase("pets");
  Pilot pilot;
  EXPECT_EQ(pilot.load(saveOf(world))["reason"], "damaged-save");
  ASSERT_EQ(pilot.send("load", {{"text", saveOf(world)}, {"salvage", true}})["ok"], true);
  EXPECT_EQ(pilot.state()["health"], 100);
  EXPECT_EQ(pilot.state()["tickets"], 44);
  EXPECT_EQ(pilot.state()["birds"].size(), 4U);
  EXPECT_EQ(pilot.send("load", {{"text", saveOf(Json::object())}, {"salvage", true}})["reason"],
            "damaged-save");
}

TEST(SaveFormats, AScriptWithNoHomeSharesASaveWithTheWholeOne) {
  protocol::Shared pageOnly([](std::string_view text) { return std::string(text); }, nullptr);
  Pilot whole(2, {{"care", "manual"}});
  ASSERT_EQ(whole.load(protocol::Session(pageOnly, 1).send("save"))["ok"], true);
  EXPECT_EQ(whole.state()["tickets"], 20);

  for (const std::string name : {"v1.json", "v1-dead.json", "v1-in-game.json", "v1-complete.json"}) {
    SCOPED_TRACE(name);
    const Json kept = fixture(name);
    protocol::Session small(pageOnly, 1);
    ASSERT_EQ(small.send("load", Json{{"text", kept.dump()}}.dump()), R"({"ok":true})");
    small.run(minutes(1));
    const std::string passedOn = small.send("save");
    for (const std::string part : {"gifts", "home", "birds", "fair"}) {
      EXPECT_EQ(Json::parse(passedOn)["world"][part], kept["world"][part]);
    }
    ASSERT_EQ(whole.load(passedOn)["ok"], true);
    EXPECT_EQ(whole.state()["tickets"], kept["world"]["home"]["market"]["tickets"]);
    whole.send("goHome");
    EXPECT_TRUE(whole.runUntil("place", "garden", minutes(1), seconds(1)));
  }
}

}  // namespace
}  // namespace gardenling
