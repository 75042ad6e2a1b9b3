// What the garden looks like: the gifts, the night and the shows.
#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "catalog/waypoints.hpp"
#include "render/props.hpp"
#include "screen.hpp"

namespace gardenling::render {
namespace {

TEST(Garden, IsWhollyPaintedInThePalette) {
  Pixels allowed;
  for (std::size_t color = 1; color < art::palette().size(); ++color) {
    allowed.push_back(pixelOf(static_cast<art::Color>(color)));
  }
  for (const bool night : {false, true}) {
    for (const GiftSet owned : {GiftSet{}, kAllGifts}) {
      const Pixels picture = pictureOf({.night = night, .owned = owned});
      for (const std::uint32_t pixel : std::set(picture.begin(), picture.end())) {
        EXPECT_EQ(std::ranges::count(allowed, pixel), 1) << std::hex << pixel;
      }
    }
  }
}

TEST(Garden, HasArtForAllOfItsBackdrop) {
  const auto drawn = [](const Prop& prop) { return prop.usual || prop.day || prop.night; };
  for (std::size_t i = 0; i < backdrop().size(); ++i) {
    EXPECT_TRUE(drawn(backdrop()[i].prop) || drawn(backdrop({.rain = true})[i].prop)) << backdrop()[i].name;
  }
  EXPECT_GT(differences(pictureOf({}), pictureOf({.doorOpen = true})), 100);
}

TEST(Garden, HasANightOfItsOwnColours) {
  const Pixels day = pictureOf({});
  const Pixels night = pictureOf({.night = true});
  std::set<std::uint32_t> overBlue;
  for (std::size_t i = 0; i < day.size(); ++i) {
    if (day[i] == day[0]) overBlue.insert(night[i]);
  }
  // A film over the day would turn the sky's blue into one colour.
  EXPECT_GT(overBlue.size(), 5U);
}

TEST(Garden, IsLitAroundTheCampfireByNight) {
  const auto grassBesideIt = [](const Scene& scene) { return pictureOf(scene)[199 * kSceneWidth + 252]; };
  EXPECT_EQ(grassBesideIt({.owned = {Gift::Campfire}}), grassBesideIt({}));
  EXPECT_GT(grassBesideIt({.night = true, .owned = {Gift::Campfire}}) >> 8U & 0xffU,
            grassBesideIt({.night = true}) >> 8U & 0xffU);
}

TEST(Garden, HasNoBlueInTheLamplightOnSnow) {
  const Pixels picture = pictureOf({.night = true, .weather = {Season::Winter}, .owned = {Gift::Campfire}});
  for (int y = 176; y < kSceneHeight - 8; ++y) {
    for (int x = 180; x < 340; ++x) {
      for (const char water : {'A', 'a', 'U'})
        ASSERT_NE(picture[y * kSceneWidth + x], pixelOf(art::colorOf(water))) << x << "," << y;
    }
  }
}

TEST(Garden, MarksThePetOnlyAmongFriends) {
  const auto isMarked = [](const Scene& scene) {
    const GardenView view = layOutGarden(scene, Camera());
    return std::ranges::count(view.stamps, art::find("sign-own"), &Stamp::sprite) == 1;
  };
  Scene scene{.pet = {{"idle", {240, 184}}}};
  EXPECT_FALSE(isMarked(scene));
  scene.actors.push_back({{"idle", {260, 184}}, gardenling::Role::Friend, 1});
  EXPECT_TRUE(isMarked(scene));
  scene.actors[0].figure.onPage = true;
  EXPECT_FALSE(isMarked(scene));
}

TEST(Gifts, EachChangesThePictureByDayAndByNight) {
  for (const bool night : {false, true}) {
    const Pixels full = pictureOf({.night = night, .owned = kAllGifts});
    for (const Gift gift : kAllGifts) {
      EXPECT_GT(differences(full, pictureOf({.night = night, .owned = kAllGifts - GiftSet{gift}})), 50)
          << nameOf(gift);
    }
  }
}

TEST(Gifts, EachHasAnIconForTheAlbum) {
  const auto boundsOf = [](std::string_view sprite) { return Portrait(Scene{}, Figure{sprite}).bounds(); };
  for (const Gift gift : kAllGifts) {
    const Rect area = boundsOf("gift-" + std::string(nameOf(gift)));
    EXPECT_FALSE(area.empty()) << nameOf(gift);
    EXPECT_LE(std::max(area.width, area.height), 36) << nameOf(gift);
  }
  EXPECT_TRUE(boundsOf("gift-pony").empty());
}

TEST(Gifts, DoNotHideEachOther) {
  const Pixels full = pictureOf({.owned = kAllGifts});
  for (const Gift gift : kAllGifts) {
    const Prop& prop = propOf(gift);
    const art::Sprite& sprite = prop.whole != nullptr ? *prop.whole : *prop.usual;
    // These two are there to be stood on and in front of.
    const int least = gift == Gift::Rug || gift == Gift::Fence ? 75 : 95;
    EXPECT_GE(shareInSight(stampOf(sprite, sprite.at, 0), full), least) << nameOf(gift);
  }
}

TEST(Gifts, DoNotHideThePetAtAnyWaypoint) {
  for (const Point at : kWaypointPositions) {
    const Pixels picture = pictureOf({.owned = kAllGifts, .pet = {{"idle", at}}});
    // Its own leaf covers a little.
    EXPECT_GE(shareInSight(stampOf(*art::find("idle"), at, 0), picture), 88) << at.x << "," << at.y;
  }
}

TEST(Gifts, AppliancesMoveWhileUsed) {
  for (const Gift gift : {Gift::Stove, Gift::Blender, Gift::Computer, Gift::Console, Gift::Television,
                          Gift::ExerciseBike, Gift::Easel}) {
    Scene scene{.owned = {gift}, .inUse = gift};
    const Pixels first = pictureOf(scene);
    scene.useAge = propOf(gift).on->ticksUntilChange(0);
    EXPECT_NE(pictureOf(scene), first) << nameOf(gift);
  }
}

TEST(Gifts, WhatIsTakenIsOutOfSight) {
  for (const Gift gift : {Gift::Fruit, Gift::VeggiePatch, Gift::GolfBall, Gift::WateringCan}) {
    EXPECT_GT(differences(pictureOf({.owned = {gift}}), pictureOf({.owned = {gift}, .away = {gift}})), 8);
  }
}

TEST(Gifts, ATubHasThePetInIt) {
  const Figure bather{"use-hot-tub", positionOf(Waypoint::HotTub)};
  const Pixels picture = pictureOf({.owned = kAllGifts, .inUse = Gift::HotTub, .pet = {bather}});
  const int share = shareInSight(stampOf(*art::find(bather.sprite), bather.at, 0), picture);
  EXPECT_GT(share, 50);
  EXPECT_LT(share, 95);
}

TEST(Shows, ANewGiftStaysWrappedUntilItsParcelBursts) {
  const auto gnomeInSight = [](int age, bool reducedMotion) {
    const art::Sprite& gnome = *propOf(Gift::Gnome).usual;
    const Scene scene{
        .reducedMotion = reducedMotion, .owned = {Gift::Gnome}, .ceremony = Ceremony{{Gift::Gnome}, age}};
    return shareInSight(stampOf(gnome, gnome.at, 0), pictureOf(scene));
  };
  EXPECT_LT(gnomeInSight(0, false), 10);
  EXPECT_EQ(gnomeInSight(kCeremonyTicks - 1, false), 100);
  EXPECT_EQ(gnomeInSight(0, true), 100);
  EXPECT_EQ(art::find("ceremony")->loopTicks(), kCeremonyTicks);
}

TEST(Shows, TheSaucerCrossesTheTelescopesView) {
  const Pixels empty = pictureOf({.telescope = TelescopeView{}});
  EXPECT_GT(differences(empty, pictureOf({})), 1500);
  EXPECT_GT(differences(empty, pictureOf({.telescope = TelescopeView{0, kSaucerTicks / 2}})), 50);
  EXPECT_EQ(differences(empty, pictureOf({.telescope = TelescopeView{0, kSaucerTicks}})), 0);
}

TEST(Shows, TheCelebrationShowsInTheWindowWhereverThePetIs) {
  for (const Point at : kWaypointPositions) {
    Screen screen(Framing::Window);
    screen.show({.reducedMotion = true, .pet = {{"idle", at}}});
    const Pixels before = screen.pixels;
    screen.show({.reducedMotion = true, .pet = {{"idle", at}}, .celebration = 0});
    EXPECT_GT(differences(before, screen.pixels), 200);
  }
}

}  // namespace
}  // namespace gardenling::render
