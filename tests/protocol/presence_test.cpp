// Being seen, and not being in the way: the folded dock, the introduction, links, and the game in a window.
#include <gmock/gmock.h>

#include <iostream>

#include "meddler.hpp"

namespace gardenling {
namespace {

const Json kFolded{{"outings", true}, {"folded", true}};
const Json kCornerButton{{"button", {{"x", 1216}, {"y", 656}, {"width", 48}, {"height", 48}}}};
const Json kOpenDock{{"garden", {{"x", 944}, {"y", 512}, {"width", 320}, {"height", 192}}}};

Json boxAt(int x, int y, int width, int height) {
  return {{"x", x}, {"y", y}, {"width", width}, {"height", height}};
}
Figure figureOf(Pilot& pilot) { return pilot.session.world().scene().pet.figure; }
bool isOut(Pilot& pilot) { return figureOf(pilot).onPage; }
bool isResting(Pilot& pilot) {
  const std::string_view sprite = figureOf(pilot).sprite;
  return sprite == "idle" || sprite == "sit" || sprite == "sleep" || sprite == "groom";
}
bool liesOver(Pilot& pilot, const Rect& box) {
  const Point feet = figureOf(pilot).at;
  return feet.x + 16 > box.x && feet.x - 16 < box.right() && feet.y > box.y && feet.y - 32 < box.bottom();
}

TEST(Folded, ThePetIsOnThePageMostOfTheTimeWhateverTheSettings) {
  int least = 100;
  for (std::uint32_t seed = 0; seed < 18; ++seed) {
    Json settings = kFolded;
    settings["care"] = kCareModeNames[seed % 3];
    settings["pace"] = kPaceNames[seed / 3 % 2];
    if (seed >= 6) settings["lent"] = seed < 12 ? Json(kGiftNames) : Json::array();
    Pilot pilot(seed, settings);
    int out = 0;
    for (int look = 0; look < 600; ++look) {
      pilot.run(seconds(3));
      out += isOut(pilot) ? 1 : 0;
    }
    least = std::min(least, out / 6);
    EXPECT_GE(out / 6, 70) << settings;
  }
  std::cout << "on the page at least " << least << "% of half an hour\n";
}

TEST(Folded, APetAtLeisureComesOutWithinSecondsAndOrdinaryOutingsResumeWhenTheDockOpens) {
  int atLeisure = 0;
  for (std::uint32_t seed = 1; seed <= 12; ++seed) {
    Pilot pilot(seed);
    pilot.run(seconds(40));
    if (pilot.send("details")["need"] != "none" || pilot.state()["hunger"] > 600) continue;
    ++atLeisure;
    pilot.send("configure", kFolded);
    pilot.run(seconds(7));
    EXPECT_TRUE(isOut(pilot)) << seed;
    pilot.run(seconds(70));
    EXPECT_TRUE(isOut(pilot)) << seed;
    pilot.send("configure", {{"folded", false}});
    EXPECT_TRUE(pilot.runUntil("place", "garden", seconds(30), kBeat)) << seed;
  }
  EXPECT_GE(atLeisure, 4);
}

TEST(Folded, OpeningTheDockCallsInAPetThatCameOutByItself) {
  for (const std::string way : {"intro", "talk", "goOut"}) {
    Pilot pilot(4, kFolded);
    pilot.send(way);
    ASSERT_TRUE(pilot.runUntil("place", "page", seconds(5)));
    pilot.send("configure", {{"folded", false}});
    EXPECT_EQ(pilot.runUntil("place", "garden", seconds(4)), way != "goOut") << way;
  }
}

TEST(Folded, OutingsOffAndReducedMotionKeepItIn) {
  for (const Json& change : {Json{{"outings", false}}, Json{{"reducedMotion", true}}}) {
    Pilot pilot(1, kFolded);
    pilot.send("configure", change);
    pilot.run(minutes(10));
    EXPECT_TRUE(pilot.records("place").empty());
  }
}

TEST(SentHome, ItStaysInForTenMinutesAcrossAReloadOrUntilItIsSentOut) {
  for (const bool dropped : {false, true}) {
    Pilot pilot(2, kFolded);
    pilot.send("page", kCornerButton);
    ASSERT_TRUE(pilot.runUntil("place", "page", minutes(3), kBeat));
    if (dropped) {
      pilot.send("grab");
      pilot.send("drag", {{"x", 1240}, {"y", 696}});
      pilot.send("drop");
    } else {
      pilot.send("goHome");
    }
    ASSERT_TRUE(pilot.runUntil("place", "garden", seconds(dropped ? 1 : 20)));
    Pilot next(3, kFolded);
    next.load(pilot.save());
    next.run(minutes(9));
    EXPECT_TRUE(next.records("place").empty());
    EXPECT_TRUE(next.runUntil("place", "page", minutes(5), seconds(1)));

    pilot.send("configure", {{"outings", false}});
    EXPECT_EQ(pilot.send("goOut")["ok"], true);
    EXPECT_TRUE(isOut(pilot));
  }
}

TEST(SentOut, APetOnItsWayHomeTurnsBackAndABusyOneSaysWhyNot) {
  Pilot pilot;
  pilot.send("moveTo", {{"x", 100}, {"y", 720}});
  pilot.send("goHome");
  pilot.run(seconds(2));
  pilot.send("goOut");
  pilot.run(seconds(40));
  EXPECT_TRUE(isOut(pilot));
  pilot.send("grab");
  EXPECT_EQ(pilot.send("goOut")["reason"], "held");
  pilot.send("cancel");
  pilot.send("fair", {{"action", "play"}});
  EXPECT_EQ(pilot.send("goOut")["reason"], "playing");
}

TEST(Intro, ItLandsBesideTheDockWavesStandsAndGoesBackInUnlessFolded) {
  for (const bool folded : {false, true}) {
    Pilot pilot(4, {{"outings", true}, {"folded", folded}});
    pilot.send("page", folded ? kCornerButton : kOpenDock);
    pilot.send("intro");
    pilot.run(seconds(1));
    const Figure waving = figureOf(pilot);
    EXPECT_EQ(waving.sprite, "wave");
    EXPECT_EQ(waving.at, (Point{(folded ? 1216 : 944) - 48, 720}));
    pilot.run(seconds(2));
    EXPECT_EQ(figureOf(pilot).sprite, "wave");
    pilot.run(seconds(4) - 1);
    EXPECT_EQ(figureOf(pilot).sprite, "idle");
    EXPECT_EQ(figureOf(pilot).at, waving.at);
    pilot.run(seconds(5));
    EXPECT_EQ(isOut(pilot), folded);
  }
}

TEST(Intro, APetThatMayNotComeOutWavesWhereItIs) {
  for (const Json& settings : {Json{{"outings", false}}, Json{{"outings", true}, {"reducedMotion", true}},
                               Json{{"garden", false}}}) {
    Pilot pilot(4, settings);
    const Figure before = figureOf(pilot);
    pilot.send("intro");
    pilot.run(seconds(2));
    EXPECT_EQ(figureOf(pilot).sprite, "wave");
    pilot.run(seconds(4));
    EXPECT_EQ(figureOf(pilot).at, before.at);
    EXPECT_EQ(isOut(pilot), before.onPage);
  }
}

TEST(Intro, ADragOrACommandCutsItShort) {
  for (const char* command : {"grab", "touch", "goHome", "goOut", "moveTo"}) {
    Pilot pilot(4, kFolded);
    pilot.send("intro");
    pilot.run(seconds(1));
    pilot.send(command, {{"x", 600}, {"y", 600}});
    EXPECT_NE(figureOf(pilot).sprite, "wave") << command;
  }
}

TEST(Links, TheBuiltInPetNeverRestsOverOne) {
  const std::vector<Rect> links{
      {0, 690, 500, 20}, {700, 700, 300, 20}, {200, 570, 400, 24}, {720, 480, 90, 18}};
  Json avoid = Json::array();
  for (const Rect& link : links) avoid.push_back(boxAt(link.x, link.y, link.width, link.height));
  Json ledges{boxAt(200, 600, 400, 40), boxAt(640, 500, 400, 40)};
  ledges[0]["id"] = 1;
  ledges[1]["id"] = 2;
  int rests = 0;
  for (std::uint32_t seed = 1; seed <= 6; ++seed) {
    Pilot pilot(seed, {{"garden", false}});
    pilot.send("page", {{"ledges", ledges}, {"avoid", avoid}});
    for (int look = 0; look < 3000; ++look) {
      if (look % 1000 == 0) pilot.send("visitor", {{"x", 300}, {"y", 580}});
      pilot.run(kBeat);
      if (!isResting(pilot)) continue;
      ++rests;
      for (const Rect& link : links) ASSERT_FALSE(liesOver(pilot, link)) << seed << " " << look;
    }
  }
  EXPECT_GT(rests, 2000);
}

TEST(Links, ARestingPetWalksOffOneThatComesUnderItOrHopsIfItsLedgeIsFull) {
  for (const int width : {60, 1280}) {
    Pilot pilot(1, {{"garden", false}});
    ASSERT_TRUE(pilot.runUntil("node", "sit", minutes(3)));
    const Point sat = figureOf(pilot).at;
    const Rect link{width == 60 ? sat.x - 30 : 0, 695, width, 20};
    Json ledge = boxAt(100, 300, 900, 40);
    ledge["id"] = 1;
    pilot.send("page", {{"ledges", {ledge}}, {"avoid", {boxAt(link.x, link.y, link.width, link.height)}}});
    pilot.run(seconds(1) + 1);
    EXPECT_EQ(figureOf(pilot).sprite, "sit");
    EXPECT_FALSE(liesOver(pilot, link));
    EXPECT_EQ(figureOf(pilot).at.y, width == 60 ? 720 : 300);
  }
}

TEST(Links, APetThatASitePlacedOrDrivesStaysWhereItIs) {
  const Json page{{"avoid", {boxAt(600, 695, 80, 20)}}};
  Pilot driven(1, {{"garden", false}});
  driven.use(R"({"nodes": [{"id": "s", "type": "start", "next": "a"},
                           {"id": "a", "type": "idle", "sprite": "sit", "next": "s"}]})");
  driven.send("page", page);
  driven.run(seconds(10));
  EXPECT_EQ(figureOf(driven).at, (Point{640, 720}));

  int stayed = 0;
  for (std::uint32_t seed = 1; seed <= 20; ++seed) {
    Pilot placed(seed);
    placed.send("page", page);
    placed.send("moveTo", {{"x", 640}, {"y", 720}});
    placed.run(seconds(1));
    if (placed.state()["activity"] != "idle") continue;
    ++stayed;
    EXPECT_EQ(figureOf(placed).at, (Point{640, 720}));
  }
  EXPECT_GT(stayed, 0);
}

TEST(StillPointer, ThePetIsLivelyForThreeMinutesAndThenTakesShortNaps) {
  for (std::uint32_t seed = 1; seed <= 6; ++seed) {
    Pilot pilot(seed, {{"garden", false}});
    int asleep = 0;
    int nap = 0;
    for (int second = 0; second < 20 * 60; ++second) {
      pilot.run(seconds(1));
      nap = figureOf(pilot).sprite == "sleep" ? nap + 1 : 0;
      asleep += nap > 0 ? 1 : 0;
      ASSERT_LE(nap, second < 180 ? 0 : 21);
    }
    EXPECT_THAT(asleep, ::testing::AllOf(::testing::Gt(4 * 60), ::testing::Lt(10 * 60)));
  }
}

TEST(StillPointer, TheFirstOutingComesWithinHalfAMinuteUnlessANeedComesFirst) {
  int early = 0;
  for (std::uint32_t seed = 1; seed <= 40; ++seed) {
    Pilot pilot(seed, {{"outings", true}});
    pilot.run(seconds(15));
    EXPECT_FALSE(isOut(pilot));
    pilot.run(seconds(15));
    if (isOut(pilot)) {
      ++early;
    } else {
      EXPECT_NE(pilot.send("details")["need"], "none") << seed;
    }
  }
  EXPECT_GE(early, 28);
}

TEST(Window, TakesTheSizeAskedForAndRepaintsWhole) {
  Pilot pilot(1, {{"view", "follow"}, {"lent", kGiftNames}});
  for (const Point size : {Point{68, 48}, Point{96, 96}, Point{384, 96}, Point{190, 216}}) {
    pilot.session.frame();
    pilot.session.paintGarden(false);
    pilot.send("configure", {{"window", {{"width", size.x}, {"height", size.y}}}});
    pilot.session.frame();
    EXPECT_EQ(pilot.session.paintGarden(false).box, boxOf({0, 0, size.x, size.y}));
    for (int look = 0; look < 100; ++look) {
      for (int beat = 0; beat < 36; ++beat) pilot.run(kBeat);
      const Box pet = pilot.session.frame().pet;
      ASSERT_TRUE(pet.x + pet.width > 0 && pet.x < size.x && pet.y + pet.height > 0 && pet.y < size.y);
    }
  }
}

TEST(Window, HoldsStillOnTheGameAndShowsEveryFruit) {
  for (const Point size : {Point{96, 96}, Point{160, 96}, Point{187, 216}, Point{300, 120}}) {
    Pilot pilot(1, {{"view", "follow"}, {"window", {{"width", size.x}, {"height", size.y}}}});
    pilot.session.frame();
    pilot.send("fair", {{"action", "play"}});
    const Point corner = pilot.session.world().scene().heldWindow.value();
    const Rect inSight{corner.x + 8, corner.y, size.x - 16, size.y};
    for (int tick = 0; tick < seconds(31); tick += kBeat) {
      const Scene scene = pilot.session.world().scene();
      bool steered = false;
      for (const Actor& actor : scene.actors) {
        if (!actor.figure.sprite.starts_with("fruit-")) continue;
        ASSERT_TRUE(inSight.contains(actor.figure.at));
        if (steered || actor.figure.sprite == "fruit-rotten") continue;
        steered = true;
        pilot.send("page", {{"garden", boxAt(0, 0, size.x, size.y)}});
        pilot.send("steer", {{"x", actor.figure.at.x - corner.x}});
      }
      if (tick % seconds(5) == 0) {
        EXPECT_EQ(pilot.session.frame().pet.width > 0, true);
        EXPECT_EQ(pilot.session.world().environment().gardenArea, (Rect{corner.x, corner.y, size.x, size.y}));
      }
      pilot.run(kBeat);
    }
    EXPECT_GE(pilot.send("details")["game"]["score"], 20);
  }
}

}  // namespace
}  // namespace gardenling
