// Every look does all that Pim does, in every hat.
#include <gtest/gtest.h>

#include <algorithm>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "render/renderer.hpp"
#include "render/wardrobe.hpp"

namespace gardenling::render {
namespace {

using Places = std::set<std::pair<int, int>>;

template <typename Enum>
std::vector<Enum> allOf(Names names, std::size_t first = 0) {
  std::vector<Enum> values;
  for (std::size_t i = first; i < names.size(); ++i) values.push_back(static_cast<Enum>(i));
  return values;
}

std::vector<Look> vegetables() { return allOf<Look>(Names(kLookNames).first(kVegetables)); }

bool isAnAnimals(std::string_view sprite) {
  return indexOf(kLookNames, sprite.substr(0, sprite.find('-'))) >= 0;
}

// One figure for each step of each animation in which any part of the pet shows.
std::vector<Figure> everyPose() {
  const auto isOfThePet = [](const art::Layer& layer) {
    if (layer.sprite == art::Layer::kFill) return false;
    const art::Role role = art::sprites()[layer.sprite].role;
    return role >= art::Role::Body && role <= art::Role::Arm;
  };
  std::vector<Figure> poses;
  for (const art::Sprite& sprite : art::sprites()) {
    if (sprite.isPart || isAnAnimals(sprite.name) ||
        std::ranges::none_of(sprite.frames[0].layers, isOfThePet))
      continue;
    std::set<int> seen;
    int age = 0;
    for (const art::Step& step : sprite.steps) {
      if (seen.insert(step.frame).second) poses.push_back({.sprite = sprite.name, .age = age});
      age += step.ticks;
    }
  }
  return poses;
}

art::Color colorAt(const Stamp& stamp, Point at) {
  if (!stamp.bounds().contains(at)) return art::kClear;
  const Point within = at - stamp.corner;
  const int width = stamp.sprite->width;
  return stamp.frame->pixels[within.y * width + (stamp.flipped ? width - 1 - within.x : within.x)];
}

Places silhouetteOf(const Figure& figure) {
  Renderer renderer;
  const Layer picture = renderer.paint(Portrait(Scene{}, figure)).layers.at(0);
  const Rect area = rounded(picture.box);
  Places places;
  for (int i = 0; i < area.width * area.height; ++i) {
    if (picture.rgba[i * 4 + 3] != 0) places.emplace(area.x + i % area.width, area.y + i / area.width);
  }
  return places;
}

TEST(Looks, AreToldApartInSilhouette) {
  for (const Look one : allOf<Look>(kLookNames)) {
    for (const Look other : allOf<Look>(kLookNames, static_cast<std::size_t>(one) + 1)) {
      Places unlike;
      std::ranges::set_symmetric_difference(silhouetteOf({.sprite = "idle", .outfit = {one}}),
                                            silhouetteOf({.sprite = "idle", .outfit = {other}}),
                                            std::inserter(unlike, unlike.end()));
      EXPECT_GE(unlike.size(), 40U) << kLookNames[static_cast<std::size_t>(one)] << " and "
                                    << kLookNames[static_cast<std::size_t>(other)];
    }
  }
}

TEST(Looks, EachDrawsEveryPoseItsOwnWay) {
  const std::vector<Figure> poses = everyPose();
  ASSERT_GT(poses.size(), 300U);
  for (Figure pose : poses) {
    std::set<std::vector<art::Color>> pictures;
    std::set<std::uint32_t> keys;
    for (const Look look : vegetables()) {
      pose.outfit.look = look;
      const Portrait portrait(Scene{}, pose);
      pictures.insert(portrait.stamps()[0].frame->pixels);
      keys.insert(portrait.key());
    }
    EXPECT_EQ(pictures.size(), kVegetables) << pose.sprite;
    EXPECT_EQ(keys.size(), kVegetables) << pose.sprite;
  }
}

// The name of the animal's own sprite that a figure shows.
std::string_view drawingIn(const Figure& figure) {
  const Portrait portrait(Scene{}, figure);
  for (const Stamp& stamp : portrait.stamps()) {
    if (isAnAnimals(stamp.sprite->name)) return stamp.sprite->name;
  }
  return {};
}

TEST(Animals, ShowInEveryPoseAndWearTheirHat) {
  for (Figure pose : everyPose()) {
    for (const Look look : allOf<Look>(kLookNames, kVegetables)) {
      pose.outfit = {look, Hat::Crown, 1};
      ASSERT_TRUE(drawingIn(pose).starts_with(nameOf(look))) << nameOf(look) << " in " << pose.sprite;
      const Portrait portrait(Scene{}, pose);
      const bool isUnderWater = look == Look::Duck && drawingIn(pose) == "duck-habit";
      EXPECT_TRUE(isUnderWater ||
                  std::ranges::count(portrait.stamps(), spriteOf(Hat::Crown), &Stamp::sprite) > 0)
          << nameOf(look) << " in " << pose.sprite << " at " << pose.age;
    }
  }
}

TEST(Animals, HaveTheirOwnWalkSleepAndHabit) {
  for (const Look look : allOf<Look>(kLookNames, kVegetables)) {
    const std::string name{nameOf(look)};
    EXPECT_EQ(drawingIn({.sprite = "walk", .outfit = {look}}), name + "-walk");
    EXPECT_EQ(drawingIn({.sprite = "sleep", .outfit = {look}}), name + "-sleep");
    EXPECT_EQ(drawingIn({.sprite = "groom", .outfit = {look}}), name + "-habit");
    EXPECT_EQ(drawingIn({.sprite = "chill-bend", .outfit = {look}}), name + "-habit");
  }
}

TEST(Looks, LeaveOtherSpritesAlone) {
  const art::Sprite& ball = *art::find("ball");
  EXPECT_EQ(&dressed(ball, {Look::Carrot, Hat::Crown}), &ball);
  EXPECT_EQ(Portrait(Scene{}, Figure{.sprite = "ball", .outfit = {Look::Carrot, Hat::Crown}}).stamps().size(),
            1U);
}

TEST(Hats, StayOnTheHeadInEveryFrame) {
  for (Figure pose : everyPose()) {
    for (const Look look : vegetables()) {
      for (const Hat hat : allOf<Hat>(kHatNames, 1)) {
        pose.outfit = {look, hat};
        pose.flipped = !pose.flipped;
        const Portrait portrait(Scene{}, pose);
        const Stamp& body = portrait.stamps().front();
        const Stamp& worn = portrait.stamps()[1];
        ASSERT_EQ(worn.sprite, spriteOf(hat)) << pose.sprite;
        // There is head under the middle of the brim, and the hat is above the body's lower half.
        const Point brim{worn.corner.x + (pose.flipped ? worn.sprite->width - worn.sprite->anchor.x
                                                       : worn.sprite->anchor.x),
                         worn.bounds().bottom()};
        ASSERT_TRUE(colorAt(body, brim) != art::kClear && colorAt(body, brim - Point{1, 0}) != art::kClear &&
                    colorAt(body, brim + Point{0, 4}) != art::kClear)
            << pose.sprite << " at " << pose.age << ": " << worn.sprite->name << " on "
            << kLookNames[static_cast<std::size_t>(look)];
      }
    }
  }
}

TEST(Hats, TakeThePlaceOfAnActivitysOwn) {
  const auto bodyOf = [](Hat hat) {
    return Portrait(Scene{}, Figure{.sprite = "celebrate", .outfit = {Look::Onion, hat}})
        .stamps()[0]
        .frame->pixels;
  };
  // Of the party hat's colours, nothing else in the first frame has this one.
  EXPECT_GT(std::ranges::count(bodyOf(Hat::None), art::colorOf('u')), 0);
  EXPECT_EQ(std::ranges::count(bodyOf(Hat::Crown), art::colorOf('u')), 0);
}

TEST(Portrait, HoldsAllThatAPetCanWearAtOnce) {
  const PetLook pet{.figure = {.sprite = "carry", .outfit = {Look::Radish, Hat::Crown}},
                    .carried = "item-fish",
                    .grime = Grime::Flies};
  const Portrait portrait(Scene{}, pet);
  std::vector<std::string_view> names;
  for (const Stamp& stamp : portrait.stamps()) names.push_back(stamp.sprite->name);
  EXPECT_EQ(names, (std::vector<std::string_view>{"carry", "smudge", "hat-crown", "item-fish", "flies"}));
}

TEST(Portrait, TouchesWhatItHangsFromOrClimbs) {
  constexpr int kCeiling = -21;
  constexpr int kWall = 8;
  for (Figure pose : everyPose()) {
    if (pose.sprite != "hang" && pose.sprite != "wall") continue;
    for (const Look look : vegetables()) {
      pose.outfit = {look, Hat::Wizard};
      const Portrait portrait(Scene{}, pose);
      if (pose.sprite == "hang") {
        EXPECT_EQ(portrait.bounds().y, kCeiling);
        EXPECT_LE(portrait.stamps()[0].bounds().y, kCeiling);
      } else {
        EXPECT_GE(portrait.stamps()[0].bounds().right(), kWall);
      }
    }
  }
}

}  // namespace
}  // namespace gardenling::render
