// Going to a target, performing, and the party for a full album.
#include <gmock/gmock.h>

#include "base/random.hpp"
#include "pilot.hpp"

namespace gardenling::guiding_test {
namespace {

Json jsonOf(const Rect& box) {
  return {{"x", box.x}, {"y", box.y}, {"width", box.width}, {"height", box.height}};
}

Rect petBox(Pilot& pilot) {
  const Json box = pilot.state()["rect"];
  return {box["x"], box["y"], box["width"], box["height"]};
}

bool overlap(const Rect& one, const Rect& other) {
  return one.x < other.right() && other.x < one.right() && one.y < other.bottom() && other.y < one.bottom();
}

// The ticks that it takes, or more than four seconds.
int arrive(Pilot& pilot) {
  int ticks = 0;
  for (; ticks <= seconds(4) && pilot.send("guiding")["going"] == true; ticks += kBeat) pilot.run(kBeat);
  return ticks;
}

constexpr Rect kCart{1180, 8, 80, 36};
constexpr Rect kCard{300, 400, 200, 120};

TEST(Guiding, ReachesAnyTargetInTimeAndStandsNearItWithoutCoveringIt) {
  for (std::uint32_t seed = 1; seed <= 40; ++seed) {
    Random random(seed, Stream::Body);
    const auto anyBox = [&] {
      return Rect{random.between(0, 1100), random.between(0, 620), random.between(10, 180),
                  random.between(10, 100)};
    };
    Pilot pilot(seed, {{"garden", seed % 2 == 0}});
    Json ledges = Json::array();
    for (int id = 0; id < 12; ++id) (ledges[id] = jsonOf(anyBox()))["id"] = id;
    pilot.send("page", {{"ledges", ledges}});
    for (int trip = 0; trip < 3; ++trip) {
      const Rect target = anyBox();
      ASSERT_EQ(pilot.send("goTo", {{"box", jsonOf(target)}})["ok"], true);
      ASSERT_LE(arrive(pilot), seconds(7) / 2) << seed;
      EXPECT_FALSE(overlap(petBox(pilot), target)) << seed;
      EXPECT_TRUE(
          overlap(petBox(pilot), {target.x - 30, target.y - 30, target.width + 60, target.height + 60}))
          << seed;
    }
  }
}

TEST(Guiding, StaysWithItsTargetForThirtySecondsAndThenGoesBackHome) {
  Pilot pilot;
  pilot.send("goTo", {{"box", jsonOf(kCard)}});
  arrive(pilot);
  EXPECT_EQ(petBox(pilot).bottom(), kCard.y);
  pilot.send("aim", {{"box", jsonOf({kCard.x, 250, kCard.width, kCard.height})}});
  EXPECT_EQ(petBox(pilot).bottom(), 250);
  pilot.run(seconds(29));
  EXPECT_EQ(petBox(pilot).bottom(), 250);
  pilot.send("hold", {{"held", true}});
  pilot.run(minutes(2));
  EXPECT_EQ(pilot.state()["activity"], "guide");
  pilot.send("hold", {{"held", false}});
  pilot.run(seconds(1));
  EXPECT_TRUE(pilot.send("guiding").is_null());
  EXPECT_TRUE(pilot.runUntil("place", "garden", seconds(20), kBeat));
}

TEST(Guiding, AHostThatSleepsUntilThePictureChangesHearsOfEachStageInTime) {
  Pilot pilot(1, {{"garden", false}});
  pilot.send("goTo", {{"box", jsonOf(kCard)}});
  pilot.send("perform", {{"sprite", "cheer"}});
  std::vector<std::string> stages;
  Json told;
  for (int ticks = 0; ticks < minutes(1);) {
    if (pilot.session.hasOutput() && pilot.output().contains("guidingChanged")) {
      told = pilot.send("guiding");
      stages.emplace_back(told.is_null()               ? "over"
                          : told["going"] == true      ? "going"
                          : told["performing"] == true ? "performing"
                                                       : "standing");
    }
    const int wake = std::clamp(pilot.session.frame().wake, 1, seconds(5));
    // A change between two beats is shown on the later one.
    const int unchanged = std::max(wake - kBeat, 0);
    pilot.run(unchanged);
    if (told.is_null() || told["going"] == false) {
      ASSERT_EQ(pilot.send("guiding"), told) << ticks;
    }
    pilot.run(wake - unchanged);
    ticks += wake;
  }
  EXPECT_THAT(stages, ::testing::ElementsAre("going", "performing", "standing", "over"));
}

TEST(Guiding, AHandOrAnotherCommandEndsIt) {
  for (const char* command : {"grab", "goHome", "moveTo", "release"}) {
    Pilot pilot;
    pilot.send("goTo", {{"box", jsonOf(kCart)}});
    pilot.run(kBeat);
    pilot.send(command, {{"x", 50}, {"y", 50}});
    EXPECT_TRUE(pilot.send("guiding").is_null()) << command;
  }
}

TEST(Guiding, UnderReducedMotionOrInAPauseItCutsToItsPlace) {
  for (const char* setting : {"reducedMotion", "paused"}) {
    Pilot pilot(1, {{setting, true}});
    pilot.send("goTo", {{"box", jsonOf(kCart)}, {"cut", setting == std::string{"paused"}}});
    EXPECT_EQ(pilot.send("guiding")["going"], false) << setting;
    EXPECT_LT(petBox(pilot).bottom(), 100) << setting;
  }
}

TEST(Guiding, PerformsOnceOnArrivalWhenTheVisitorIsThere) {
  Pilot pilot;
  pilot.send("goTo", {{"box", jsonOf(kCard)}});
  pilot.send("perform", {{"sprite", "cheer"}});
  pilot.send("away", {{"ticks", minutes(1)}});
  arrive(pilot);
  pilot.run(seconds(1));
  EXPECT_EQ(pilot.session.world().scene().pet.figure.sprite, "cheer");
  pilot.run(seconds(1));
  EXPECT_EQ(pilot.state()["activity"], "guide");
  EXPECT_TRUE(pilot.send("perform", {{"sprite", "cher"}}).contains("known"));
}

TEST(Guiding, AGraphGoesOnAtThePostUntilItMoves) {
  Pilot pilot(1, {{"garden", false}});
  pilot.use(R"({"nodes": [{"id": "start", "type": "start", "next": "go"},
    {"id": "go", "type": "goto", "selector": "#cart", "next": "say"},
    {"id": "say", "type": "say", "text": "Here", "next": "walk"},
    {"id": "walk", "type": "walk", "sprite": "walk", "duration": 20, "next": "start"}]})");
  const Json cue = pilot.send("cues").at(0);
  pilot.send("goTo", {{"box", jsonOf(kCart)}});
  arrive(pilot);
  pilot.send("enter", {{"node", cue["next"]}});
  pilot.run(seconds(3));
  EXPECT_EQ(pilot.state()["node"], "say");
  EXPECT_LT(petBox(pilot).bottom(), 100);
  pilot.run(seconds(4));
  EXPECT_EQ(pilot.state()["node"], "walk");
  EXPECT_EQ(petBox(pilot).bottom(), 720);
}

Json kite() { return Json::array({"kite"}); }

TEST(Guiding, EveryEventOfThePageRunsAlthoughTheyCameDuringAFall) {
  Pilot pilot(1, {{"garden", false}});
  pilot.use(R"({"version": 2, "nodes": [
    {"id": "clicked", "type": "on", "event": "page", "name": "click", "next": "tell"},
    {"id": "tell", "type": "emit", "name": "tin", "next": "glad"},
    {"id": "glad", "type": "idle", "sprite": "happy", "duration": 5}]})");
  const Json clicked = pilot.send("cues")[0]["node"];
  pilot.send("moveTo", {{"x", 300}, {"y", 50}});
  for (int click = 0; click < 3; ++click) pilot.send("enter", {{"node", clicked}});
  pilot.run(seconds(3));
  EXPECT_EQ(pilot.records("emit").size(), 3);
}

TEST(Party, BeginsPromptlyInAGardenThatIsSeen) {
  int longest = 0;
  for (std::uint32_t seed = 1; seed <= 24; ++seed) {
    Pilot pilot(seed, {{"album", kite()}});
    pilot.run(seconds(static_cast<int>(seed) * 7));
    pilot.send("unlock", {{"gifts", kite()}});
    int ticks = 0;
    for (; !pilot.session.world().scene().celebration && ticks < minutes(1); ticks += seconds(1))
      pilot.run(seconds(1));
    longest = std::max(longest, ticks);
  }
  EXPECT_LE(longest, seconds(12));
}

TEST(Party, WaitsOutAnAbsenceAndIsHeldOnThePageIfNoGardenIsSeen) {
  for (const bool hasGarden : {true, false}) {
    Pilot before(1, {{"album", kite()}, {"garden", hasGarden}});
    before.send("unlock", {{"gifts", kite()}});
    Pilot pilot(1, {{"album", kite()}, {"garden", hasGarden}});
    pilot.send("page", {{"gardenHidden", true}});
    pilot.load(before.save());
    pilot.send("away", {{"ticks", minutes(1)}});
    EXPECT_TRUE(pilot.session.frame().needsPage);
    pilot.run(seconds(7));
    EXPECT_EQ(pilot.state()["place"], "page");
    EXPECT_EQ(pilot.session.world().scene().pet.figure.sprite, "celebrate");
  }
}

}  // namespace
}  // namespace gardenling::guiding_test
