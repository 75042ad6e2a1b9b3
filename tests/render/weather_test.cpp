#include "catalog/weather.hpp"

#include <gtest/gtest.h>

#include <array>
#include <vector>

#include "screen.hpp"

namespace gardenling::render {
namespace {

constexpr auto kWeathers = std::to_array<Weather>(
    {{Season::Spring}, {Season::Summer}, {Season::Autumn}, {Season::Winter}, {Season::Summer, true}});

TEST(Weather, FollowsTheMonthsOnEachSideOfTheEquator) {
  using enum Season;
  constexpr std::array kNorth{Winter, Winter, Spring, Spring, Spring, Summer,
                              Summer, Summer, Autumn, Autumn, Autumn, Winter};
  for (int month = 1; month <= 12; ++month) {
    EXPECT_EQ(weatherOn(20'000, month, SeasonSetting::Auto)->season, kNorth[month - 1]);
    EXPECT_EQ(weatherOn(20'000, month, SeasonSetting::AutoSouth)->season, kNorth[(month + 5) % 12]);
    EXPECT_EQ(weatherOn(20'000, month, SeasonSetting::Autumn)->season, Autumn);
  }
  EXPECT_EQ(weatherOn(-1, 1, SeasonSetting::Auto), std::nullopt);
}

TEST(Weather, IsWetOnAboutOneDayInFiveButNotInWinterOrAFixedSeason) {
  int wet = 0;
  for (int day = 20'000; day < 21'000; ++day) {
    wet += weatherOn(day, 4, SeasonSetting::Auto)->rain ? 1 : 0;
    EXPECT_FALSE(weatherOn(day, 1, SeasonSetting::Auto)->rain);
    EXPECT_FALSE(weatherOn(day, 4, SeasonSetting::Spring)->rain);
  }
  EXPECT_NEAR(wet, 200, 40);
}

TEST(Weather, EachLooksUnlikeTheOthersByDayAndByNight) {
  for (const bool night : {false, true}) {
    std::vector<Pixels> pictures;
    for (const Weather weather : kWeathers) {
      const Pixels picture = pictureOf({.night = night, .weather = weather, .owned = kAllGifts});
      for (const Pixels& other : pictures) EXPECT_GT(differences(picture, other), 3000);
      pictures.push_back(picture);
    }
  }
}

TEST(Weather, StaysOutOfTheRooms) {
  constexpr Rect kRooms{190, 46, 140, 112};
  for (const Tick tick : {0, 30, 600}) {
    const Pixels fair = pictureOf({.tick = tick});
    for (const Weather weather : kWeathers) {
      const Pixels picture = pictureOf({.tick = tick, .weather = weather});
      for (int i = 0; i < std::ssize(fair); ++i) {
        if (kRooms.contains({i % kSceneWidth, i / kSceneWidth})) {
          ASSERT_EQ(picture[i], fair[i]);
        }
      }
    }
  }
}

TEST(Weather, WakesASleepersGardenOnlyTwiceASecond) {
  for (const Weather weather : kWeathers) {
    Screen screen;
    Scene scene{.weather = weather, .pet = {{"sleep", {272, 80}}}};
    screen.show(scene);
    EXPECT_EQ(screen.view.ticksUntilChange, 30);
    scene.tick = scene.pet.figure.age = 29;
    EXPECT_TRUE(screen.show(scene).empty());
  }
}

TEST(Weather, HoldsStillUnderReducedMotion) {
  for (const Weather weather : kWeathers) {
    Screen screen;
    screen.show({.reducedMotion = true, .weather = weather});
    EXPECT_EQ(screen.view.ticksUntilChange, kForever);
    EXPECT_TRUE(screen.show({.tick = 300, .reducedMotion = true, .weather = weather}).empty());
  }
}

}  // namespace
}  // namespace gardenling::render
