// When a host is told to wake, and what it is given to show.
#include <gmock/gmock.h>

#include "meddler.hpp"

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
      const protocol::Frame shown = pilot.session.frame(false);
      const int sleep = std::min(shown.wake, seconds(2));
      for (int slept = 1; slept < sleep; ++slept) {
        pilot.run(1);
        if (pilot.session.world().tick() % kBeat != 0) continue;
        const protocol::Frame& frame = pilot.session.frame(false);
        ASSERT_TRUE(frame.garden.picture.area.empty()) << seed << " " << turn << pilot.state();
        ASSERT_EQ(figuresOf(frame), figuresOf(shown)) << seed << " " << turn << pilot.state();
        ASSERT_FALSE(pilot.session.hasOutput()) << seed << " " << turn << pilot.session.output();
      }
      pilot.run(1);
    }
  }
}

TEST(Display, AWalkingPetWakesItsHostTwelveTimesASecond) {
  Pilot pilot(1, {{"garden", false}});
  pilot.use(R"({"nodes": [{"id": "s", "type": "start", "next": "a"},
                          {"id": "a", "type": "walk", "sprite": "walk", "next": "s"}]})");
  int wakes = 0;
  for (; pilot.session.world().tick() < seconds(10); ++wakes) pilot.run(pilot.session.frame(false).wake);
  EXPECT_EQ(wakes, 120);
}

TEST(Display, OwnArtIsPlacedByItsFeetAndKeepsItsOwnTiming) {
  Pilot pilot(1, {{"garden", false}, {"scale", 3}});
  pilot.use(
      R"({"sprites": {"idle": {"image": "a.png", "fps": 7.5, "anchor": [4, 24], "flip": true}}, "nodes": [
    {"id": "s", "type": "start", "next": "a"}, {"id": "a", "type": "idle", "sprite": "idle", "next": "s"}]})",
      "page", R"({"images": [{"width": 96, "height": 24}]})");
  const protocol::Frame first = pilot.session.frame(false);
  const protocol::PageFigure& pet = first.figures.at(0);
  EXPECT_TRUE(pet.own.mirrored);
  EXPECT_EQ(pet.box.x, 640 - 20 * 3);
  EXPECT_EQ(pet.box.y, 720 - 24 * 3);
  EXPECT_EQ(first.wake, 8);
  pilot.run(8);
  EXPECT_EQ(pilot.session.frame(false).figures.at(0).own.frame, 1);
}

TEST(Display, OnlyWhatChangedIsRedrawnUnlessAllIsAskedFor) {
  Pilot pilot(1, {{"view", "whole"}});
  const Rect whole{0, 0, kSceneWidth, kSceneHeight};
  EXPECT_EQ(pilot.session.frame(false).garden.picture.area, whole);
  EXPECT_TRUE(pilot.session.frame(false).garden.picture.area.empty());
  EXPECT_EQ(pilot.session.frame(true).garden.picture.area, whole);
}

}  // namespace
}  // namespace gardenling
