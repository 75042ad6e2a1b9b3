// When a host is told to wake, and what it is given to show.
#include <gmock/gmock.h>

#include "meddler.hpp"
#include "protocol/pet_picture.hpp"
#include "render/garden.hpp"

namespace gardenling {
namespace {

// Everything that a host shows of the page, as one value.
std::vector<double> figuresOf(const protocol::Frame& frame) {
  std::vector<double> shown;
  for (const auto& figure : frame.figures)
    shown.insert(shown.end(), {figure.box.x, figure.box.y, 1.0 * figure.key});
  return shown;
}

TEST(Display, NoBeatThatAHostSleepsThroughHasANewPictureOrRecord) {
  for (std::uint32_t seed = 1; seed <= 4; ++seed) {
    Pilot pilot(seed, {{"view", "follow"}});
    Meddler meddler(seed);
    for (int turn = 0; turn < 600; ++turn) {
      if (turn % 10 == 0) {
        const Command command = meddler.next();
        pilot.send(command.name, command.arguments);
        pilot.run(meddler.pause());
      }
      pilot.session.output();
      const protocol::Frame shown = pilot.session.frame();
      const int sleep = std::min(shown.wake, seconds(2));
      for (int slept = 1; slept < sleep; ++slept) {
        pilot.run(1);
        if (pilot.session.world().tick() % kBeat != 0) continue;
        const protocol::Frame& frame = pilot.session.frame();
        ASSERT_EQ(frame.garden.key(), shown.garden.key()) << seed << " " << turn << pilot.state();
        ASSERT_EQ(figuresOf(frame), figuresOf(shown)) << seed << " " << turn << pilot.state();
        ASSERT_FALSE(pilot.session.hasOutput()) << seed << " " << turn << pilot.session.output();
      }
      pilot.run(1);
    }
  }
}

TEST(Display, DrawingNeverChangesWhatHappens) {
  Pilot drawn(1, {{"view", "follow"}});
  Pilot undrawn(1, {{"view", "follow"}});
  Meddler meddler(1);
  for (int turn = 0; turn < 400; ++turn) {
    const Command command = meddler.next();
    const int ticks = meddler.pause();
    for (Pilot* pilot : {&drawn, &undrawn}) {
      pilot->send(command.name, command.arguments);
      pilot->run(ticks);
    }
    drawn.session.frame();
    drawn.session.paintGarden(turn % 7 == 0);
    ASSERT_EQ(drawn.state(), undrawn.state()) << turn;
  }
  EXPECT_EQ(drawn.save(), undrawn.save());
}

TEST(Display, AWalkingPetWakesItsHostTwelveTimesASecond) {
  Pilot pilot(1, {{"garden", false}});
  pilot.use(R"({"nodes": [{"id": "s", "type": "start", "next": "a"},
                          {"id": "a", "type": "walk", "sprite": "walk", "next": "s"}]})");
  int wakes = 0;
  for (; pilot.session.world().tick() < seconds(10); ++wakes) pilot.run(pilot.session.frame().wake);
  EXPECT_EQ(wakes, 120);
}

TEST(Display, OwnArtIsPlacedByItsFeetAndKeepsItsOwnTiming) {
  Pilot pilot(1, {{"garden", false}, {"scale", 3}});
  pilot.use(
      R"({"sprites": {"idle": {"image": "a.png", "fps": 7.5, "anchor": [4, 24], "flip": true}}, "nodes": [
    {"id": "s", "type": "start", "next": "a"}, {"id": "a", "type": "idle", "sprite": "idle", "next": "s"}]})",
      "page", R"({"images": [{"width": 96, "height": 24}]})");
  const protocol::Frame first = pilot.session.frame();
  const protocol::PageFigure& pet = first.figures.at(0);
  EXPECT_TRUE(pet.portrait.stamps()[0].own.mirrored);
  EXPECT_EQ(pet.box.x, 640 - 20 * 3);
  EXPECT_EQ(pet.box.y, 720 - 24 * 3);
  EXPECT_EQ(first.wake, 8);
  pilot.run(8);
  EXPECT_EQ(pilot.session.frame().figures.at(0).portrait.stamps()[0].own.frame, 1);
}

TEST(Display, ThePetSweepsTowardTheMess) {
  for (std::uint32_t seed = 1; seed <= 6; ++seed) {
    Pilot pilot(seed, {{"care", "manual"}});
    const world::World& world = pilot.session.world();
    while (pilot.household().care().messes() == 0) pilot.run(minutes(1));
    pilot.send("configure", {{"care", "auto"}});
    for (int waited = 0; world.scene().pet.figure.sprite != "clean"; ++waited) {
      ASSERT_LT(waited, 600);
      pilot.run(seconds(1));
    }
    const Scene scene = world.scene();
    const auto mess = std::ranges::find(scene.actors, Role::Mess, &Actor::role);
    EXPECT_EQ(scene.pet.figure.flipped, mess->figure.at.x < scene.pet.figure.at.x) << seed;
  }
}

TEST(Display, OnlyWhatChangedIsRedrawnUnlessAllIsAskedFor) {
  Pilot pilot(1, {{"view", "whole"}});
  const Box whole{0, 0, kSceneWidth, kSceneHeight};
  pilot.session.frame();
  EXPECT_EQ(pilot.session.paintGarden(false).box, whole);
  EXPECT_TRUE(pilot.session.paintGarden(false).layers.empty());
  EXPECT_EQ(pilot.session.paintGarden(true).box, whole);
}

bool showsPet(Pilot& pilot) {
  const Box pet = pilot.session.frame().pet;
  return pet.x >= 0 && pet.y >= 0 && pet.x < kUsualWindow.x && pet.y < kUsualWindow.y;
}

TEST(Display, APausedWindowHasThePetAfterALeapInTime) {
  Pilot pilot(1, {{"view", "follow"}, {"paused", true}, {"outings", false}, {"earn", false}});
  const std::string first = pilot.save();
  for (int leap = 0; leap < 30; ++leap) {
    pilot.send(leap % 2 == 0 ? "advance" : "away", {{"ticks", seconds(20)}});
    ASSERT_TRUE(showsPet(pilot)) << leap;
    if (leap % 7 != 6) continue;
    pilot.send(leap % 2 == 0 ? "load" : "reset", {{"text", first}, {"seed", leap}});
    ASSERT_TRUE(showsPet(pilot)) << leap;
  }
}

TEST(Display, TheWindowTurnsToAMagpieThatIsCalledOrFedAndThenBack) {
  for (std::uint32_t seed = 1; seed <= 8; ++seed) {
    Pilot pilot(seed, {{"view", "follow"}, {"outings", false}});
    const auto watch = [&](int ticks) {
      for (; ticks > 0; ticks -= kBeat) {
        pilot.run(kBeat);
        pilot.session.frame();
      }
      return pilot.session.frame().magpie;
    };
    pilot.send("buy", {{"item", "popcorn"}});
    for (const char* action : {"invite", "give"}) {
      ASSERT_EQ(pilot.send("fair", {{"action", action}, {"item", "popcorn"}})["ok"], true);
      EXPECT_GT(watch(seconds(5)).width, 0) << seed << action;
      const Box later = watch(seconds(8));
      EXPECT_TRUE(showsPet(pilot)) << seed << action;
      EXPECT_LT(later.y, kUsualWindow.y) << "a box, and so a bubble, from outside the window";
    }
  }
}

TEST(Display, AMessDropsToTheFloorWhenItsLedgeScrollsAway) {
  Pilot pilot(1, {{"care", "manual"}});
  const auto ledgeAt = [&](int y) {
    pilot.send("page", {{"ledges", {{{"id", 1}, {"x", 100}, {"y", y}, {"width", 900}, {"height", 50}}}}});
  };
  const auto messBottom = [&] {
    const Box box = pilot.session.frame().figures.at(0).box;
    return box.y + box.height;
  };
  ledgeAt(300);
  pilot.send("moveTo", {{"x", 500}, {"y", 290}});
  ASSERT_TRUE(pilot.runUntil("place", "page"));
  Json save = Json::parse(pilot.save());
  save["world"]["home"]["garden"]["poop"] = 1500;
  pilot.load(save.dump());
  ASSERT_TRUE(pilot.runUntil("poop", 0));
  EXPECT_NEAR(messBottom(), 300, 2);
  ledgeAt(150);
  EXPECT_NEAR(messBottom(), 720, 2);
}

// A paused pet in the kitchen, with own art of that one sprite, and these fields in its garden.
void poseOwnArt(Pilot& pilot, const std::string& sprite, const Json& fields) {
  pilot.send("configure", {{"view", "whole"}, {"paused", true}});
  pilot.use(Json{{"sprites", {{sprite, {{"image", "a.png"}}}}}}.dump(), "stay",
            R"({"images": [{"width": 24, "height": 24}]})");
  Json save = Json::parse(pilot.save());
  Json& garden = save["world"]["home"]["garden"];
  garden["from"] = garden["to"] = {{"x", 240}, {"y", 160}};
  garden.update(fields);
  ASSERT_EQ(pilot.load(save.dump())["ok"], true);
}

TEST(Display, OwnArtSitsInTheTubWithItsLegsTuckedUp) {
  Pilot pilot;
  poseOwnArt(pilot, "idle", {{"step", "bathe-tub"}});
  Rect body;
  for (const render::Stamp& stamp : pilot.session.frame().garden.stamps) {
    if (stamp.isOwn()) body = render::around(body, render::covering(stamp.box()));
  }
  EXPECT_THAT(body.bottom(), testing::AllOf(testing::Ge(150), testing::Le(154)));
  EXPECT_LT(body.height, 24);
}

TEST(Display, OwnArtTakesUpAGiftAsTheBuiltInPetDoes) {
  Pilot pilot(1, {{"view", "whole"}, {"lent", {"guitar"}}, {"care", "off"}});
  pilot.use(R"({"sprites": {"idle": {"image": "a.png"}}})", "stay",
            R"({"images": [{"width": 24, "height": 24}]})");
  const auto shows = [&](const art::Sprite* sprite) {
    const auto& stamps = pilot.session.frame().garden.stamps;
    return std::ranges::find(stamps, sprite, &render::Stamp::sprite) != stamps.end();
  };
  const art::Sprite* onItsStand = art::find("gift-guitar");
  const art::Sprite* inHand = &art::sprites()[art::find("use-guitar")->frames[0].layers[4].sprite];
  EXPECT_TRUE(shows(onItsStand) && !shows(inHand));
  ASSERT_EQ(pilot.send("use", {{"gift", "guitar"}})["ok"], true);
  const world::World& world = pilot.session.world();
  for (int tick = 0; tick < minutes(2) && world.scene().pet.figure.sprite != "use-guitar"; ++tick)
    pilot.run(1);
  EXPECT_TRUE(!shows(onItsStand) && shows(inHand));
}

TEST(Display, OwnArtVisiblyCarriesItsFood) {
  Pilot pilot;
  poseOwnArt(pilot, "idle", {{"step", "walk"}, {"load", "fish"}, {"need", "eat"}});
  const auto isOverItsHead = [](const render::Stamp& stamp) {
    return stamp.sprite == art::find("item-fish") && stamp.bounds().contains({240, 160 - 24 - 2});
  };
  EXPECT_TRUE(std::ranges::any_of(pilot.session.frame().garden.stamps, isOverItsHead));
}

}  // namespace
}  // namespace gardenling
