// The art is there for everything that the simulation shows.
#include <gtest/gtest.h>

#include <map>
#include <set>
#include <string>

#include "birds/bird.hpp"
#include "fair/poses.hpp"
#include "garden/steps.hpp"
#include "screen.hpp"

namespace gardenling::render {
namespace {

std::set<std::string> petAnimations() {
  std::set<std::string> names(art::publicAnimations().begin(), art::publicAnimations().end());
  for (std::size_t i = 0; i < garden::kStepCount; ++i) {
    const garden::StepRow& row = garden::rowOf(static_cast<garden::Step>(i));
    // These two take their sprite from the food.
    if (row.step == garden::Step::Eat || row.step == garden::Step::EatOnCouch) continue;
    names.emplace(row.sprite.empty() ? row.name : row.sprite);
  }
  for (const garden::ReactionRow& row : garden::kReactions) names.emplace(row.sprite);
  for (const char* food : {"fish", "carrot", "grapes", "fruit", "cooked-fish", "cooked-carrot", "smoothie"}) {
    names.insert(std::string("eat-") + food);
  }
  names.insert({"carry", "carry-idle", "catch-idle", "catch-run", "idle-happy", "walk-happy"});
  return names;
}

TEST(Animations, EachOfThePetsHasItsOwnFrames) {
  using Look = std::vector<art::Color>;
  std::map<std::set<Look>, std::string> owners;
  for (const std::string& name : petAnimations()) {
    const art::Sprite* sprite = art::find(name);
    ASSERT_NE(sprite, nullptr) << name;
    std::set<Look> looks;
    for (const art::Step& step : sprite->steps) looks.insert(sprite->frames[step.frame].pixels);
    EXPECT_GE(looks.size(), 2U) << name;
    EXPECT_LE(looks.size(), 6U) << name;
    EXPECT_EQ(owners.emplace(looks, name).first->second, name);
  }
}

TEST(Animations, TheCompanionsHaveAllOfTheirs) {
  for (const fair::PoseRules& pose : fair::kPoseRules) {
    EXPECT_TRUE(pose.sprite.empty() || art::find(pose.sprite)) << pose.sprite;
  }
  for (const std::string_view stage : kBirdStageNames) {
    for (const char* act : {"-idle", "-sleep", "-walk", "-fly", "-peep", "-eat", "-refuse", "-peck"}) {
      EXPECT_NE(art::find(std::string(stage) + act), nullptr) << stage << act;
    }
  }
}

TEST(Portrait, OfThePetAtRestFitsSixteenPixelsEachWay) {
  EXPECT_EQ(Portrait(Scene{.pet = {{"idle"}}}).bounds(), (Rect{-8, -16, 16, 16}));
  EXPECT_EQ(rounded(Renderer().paint(Portrait(Scene{}, Figure{"idle"})).layers.at(0).box),
            (Rect{-8, -16, 16, 16}));
}

TEST(Portrait, ShowsMoodGrimeSicknessLoadAndFacing) {
  const std::vector<PetLook> looks{
      {.figure = {"walk"}},
      {.figure = {.sprite = "walk", .flipped = true}},
      {.figure = {"walk"}, .carried = "item-fish"},
      {.figure = {"walk"}, .mood = Mood::Happy},
      {.figure = {"walk"}, .mood = Mood::Low},
      {.figure = {"walk"}, .grime = Grime::Smudged},
      {.figure = {"walk"}, .grime = Grime::Flies},
      {.figure = {"walk"}, .pale = true},
  };
  Renderer renderer;
  std::set<std::vector<std::uint8_t>> pictures;
  std::set<std::uint32_t> keys;
  for (const PetLook& look : looks) {
    const Portrait portrait(Scene{.pet = look});
    const Layer picture = renderer.paint(portrait).layers.at(0);
    pictures.emplace(picture.rgba.begin(), picture.rgba.end());
    keys.insert(portrait.key());
  }
  EXPECT_EQ(pictures.size(), looks.size());
  EXPECT_EQ(keys.size(), looks.size());
}

TEST(Portrait, BouncesWhenHappy) {
  const auto highestHead = [](const char* sprite, Mood mood) {
    int top = 0;
    for (int age = 0; age < seconds(10); age += kBeat) {
      top = std::min(
          top, Portrait(Scene{.pet = {.figure = {sprite, {}, age}, .mood = mood}}).stamps()[0].bounds().y);
    }
    return -top;
  };
  for (const char* sprite : {"idle", "walk"}) {
    EXPECT_GT(highestHead(sprite, Mood::Happy), highestHead(sprite, Mood::Content)) << sprite;
  }
}

TEST(Portrait, KeepsItsKeyExactlyAsLongAsItSays) {
  for (const std::string& name : petAnimations()) {
    const auto portraitAt = [&](int age) {
      return Portrait(Scene{.tick = 17 + age, .pet = {{name, {}, age}}});
    };
    for (int age = 0; age < 200;) {
      const Portrait portrait = portraitAt(age);
      const int change = age + std::min(portrait.ticksUntilChange(), 200);
      while (++age < change) ASSERT_EQ(portraitAt(age).key(), portrait.key()) << name << " at " << age;
      if (portrait.ticksUntilChange() < 200) {
        EXPECT_NE(portraitAt(age).key(), portrait.key()) << name << " at " << age;
      }
    }
  }
}

}  // namespace
}  // namespace gardenling::render
