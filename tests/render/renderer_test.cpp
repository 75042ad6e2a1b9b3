// Drawing only what has changed, and only when it does.
#include <gtest/gtest.h>

#include <map>
#include <vector>

#include "catalog/waypoints.hpp"
#include "home_protocol/kit.hpp"
#include "screen.hpp"

namespace gardenling::render {
namespace {

// A busy garden: every gift, birds of each age, the magpie and a game.
world::World busyWorld(std::uint32_t seed, TimeOfDay time) {
  world::World world(seed, {.time = time}, graph::builtIn(), home::makeHome);
  {
    const auto change = world.change();
    home::Home& home = home_protocol::homeOf(change);
    home.gifts().unlock(kAllGifts, garden::GiftSource::Script, world.outbox());
    for (const birds::Stage stage : {birds::Stage::Chick, birds::Stage::Teen, birds::Stage::Adult}) {
      home.birds().spawn(stage, false, home.surroundings(world.petFacts()), world.outbox());
    }
    home.fair().invite(home.surroundings(world.petFacts()), world.outbox());
  }
  return world;
}

void play(world::World& world) {
  home_protocol::homeOf(world.change()).startGame(world.petFacts(), world.outbox());
}

// Short and long steps in turn, so that both small and sweeping changes occur.
std::vector<Scene> scenesOfALife() {
  std::vector<Scene> scenes;
  for (const TimeOfDay time : {TimeOfDay::Day, TimeOfDay::Night}) {
    world::World world = busyWorld(static_cast<std::uint32_t>(time), time);
    for (int i = 0; i < 40; ++i) {
      if (i == 32) play(world);
      world.run(i % 4 == 3 ? 40 * i : kBeat);
      scenes.push_back(world.scene());
    }
  }
  return scenes;
}

// Nothing in the scene changes but its tick and its ages.
Scene later(Scene scene) {
  ++scene.tick;
  ++scene.useAge;
  ++scene.pet.figure.age;
  for (Actor& actor : scene.actors) ++actor.figure.age;
  if (scene.ceremony) ++scene.ceremony->age;
  if (scene.celebration) ++*scene.celebration;
  if (scene.telescope)
    scene.telescope = TelescopeView{scene.telescope->age + 1, scene.telescope->saucerAge + 1};
  return scene;
}

int wakesIn(int ticks, Scene scene) {
  int wakes = 0;
  for (int due = 0, tick = 0; tick < ticks; ++tick, scene = later(scene)) {
    if (tick < due) continue;
    due = tick + std::min(layOutGarden(scene).ticksUntilChange, ticks);
    ++wakes;
  }
  return wakes;
}

TEST(Renderer, DrawsTheSameBitByBitAsInOneGo) {
  Screen garden;
  Screen window(Framing::Window);
  for (const Scene& scene : scenesOfALife()) {
    const Pixels whole = pictureOf(scene);
    garden.show(scene);
    ASSERT_TRUE(garden.pixels == whole) << "at tick " << scene.tick;

    window.show(scene);
    const Rect area = window.view.area;
    Pixels part;
    for (int y = area.y; y < area.bottom(); ++y) {
      const auto row = whole.begin() + std::ptrdiff_t{y} * kSceneWidth;
      part.insert(part.end(), row + area.x, row + area.right());
    }
    ASSERT_TRUE(window.pixels == part) << "at tick " << scene.tick;
  }
}

TEST(Renderer, GivesAnotherKeyToEachOtherPicture) {
  Screen window(Framing::Window);
  std::map<std::uint32_t, Pixels> seen;
  for (const Scene& scene : scenesOfALife()) {
    window.show(scene);
    ASSERT_TRUE(seen.emplace(window.view.key(), window.pixels).first->second == window.pixels);
  }
}

// A crowd, so that own art lies both behind and in front of built-in art, and of other own art.
TEST(Renderer, OwnArtLooksAsIfItWereBuiltIn) {
  const Portrait model(Scene{}, Figure{"idle"});
  Renderer host;
  const Rgba pixels = host.paint(model).layers.at(0).rgba;
  Screen screen;
  screen.ownPixels = [&](const OwnArt&) { return pixels; };
  Random random(1, Stream::Guests);
  for (Scene scene : scenesOfALife()) {
    scene.reducedMotion = true;
    const std::size_t first = scene.actors.size();
    const Point middle{random.between(20, kSceneWidth - 20), random.between(150, kSceneHeight - 1)};
    for (int id = 1; id <= 6; ++id)
      scene.actors.push_back({{"idle", middle + Point{random.between(-12, 12), random.between(-12, 12)}}});
    const Pixels expected = pictureOf(scene);
    for (std::size_t i = first; i < scene.actors.size(); i += 2)
      scene.actors[i].figure.own = OwnPose{{.box = model.box()}, kForever};
    screen.show(scene);
    ASSERT_EQ(differences(screen.pixels, expected), 0) << "at tick " << scene.tick;
  }
}

TEST(Renderer, AFriendInOwnArtGoesBehindANearerGiftOfTheHomeFile) {
  const HomeFile home;
  const HomeGift gift;
  const HomePicture picture{.endTicks = {1}};
  const Exhibit exhibit{&gift, &picture, {100, 180, 20, 20}};
  for (const auto& [feet, nearest] : {std::pair{184, kHomeFileArt}, std::pair{205, 7}}) {
    Scene scene{.home = &home, .exhibits = {&exhibit, 1}, .actors = {{{"idle", {110, feet}}}}};
    scene.actors[0].figure.own = OwnPose{{.owner = 7, .box = {-8, -16, 16, 16}}, kForever};
    std::vector<int> owners;
    for (const Layer& layer : Renderer().paint(layOutGarden(scene)).layers) {
      if (layer.rgba.empty()) owners.push_back(layer.own.owner);
    }
    ASSERT_EQ(owners.size(), 2U);
    EXPECT_EQ(owners.back(), nearest);
  }
}

TEST(Renderer, RepaintsOnlyAroundAWalkingPet) {
  Screen screen;
  Scene scene{.owned = kAllGifts, .pet = {{"walk", {260, 184}}}};
  screen.show(scene);
  EXPECT_TRUE(screen.show(scene).empty());
  ++scene.pet.figure.at.x;
  const Rect area = screen.show(scene);
  EXPECT_GT(area.width, 16);
  EXPECT_LE(area.width * area.height, 20 * 20);
}

TEST(Renderer, NeverChangesThePictureSoonerThanItSaid) {
  const std::vector<Scene> scenes{
      {.tick = 7, .night = true, .owned = kAllGifts, .pet = {{"sleep-bed", {272, 80}, 3}}},
      {.tick = 3,
       .owned = kAllGifts,
       .inUse = Gift::HotTub,
       .useAge = 1,
       .pet = {{"use-hot-tub", {164, 192}}}},
      {.owned = {Gift::Easel},
       .inUse = Gift::Easel,
       .useAge = 101,
       .actors = {{{"chick-idle", {200, 200}, 2}}}},
      {.tick = 11, .telescope = TelescopeView{4, 0}},
      {.tick = 2, .owned = {Gift::Kite}, .ceremony = Ceremony{{Gift::Kite}}},
      {.tick = 1, .pet = {{"celebrate", {240, 184}}}, .celebration = 0},
  };
  for (Scene scene : scenes) {
    Screen screen;
    for (int due = 0, tick = 0; tick < 110; ++tick, scene = later(scene)) {
      const Rect changed = screen.show(scene);
      ASSERT_TRUE(tick == due || changed.empty()) << "at tick " << scene.tick;
      if (tick == due) due += screen.view.ticksUntilChange;
    }
  }
}

TEST(Renderer, WakesTwiceASecondWhileThePetSleeps) {
  for (const char* sprite : {"sleep", "sleep-bed", "sleep-couch", "sleep-mat"}) {
    EXPECT_EQ(wakesIn(seconds(4), {.night = true, .owned = kAllGifts, .pet = {{sprite, {272, 80}, 13}}}), 8);
  }
}

TEST(Renderer, NeverWakesWithReducedMotion) {
  Scene scene{.reducedMotion = true, .owned = kAllGifts, .pet = {{"walk", {240, 184}}}, .celebration = 0};
  EXPECT_EQ(wakesIn(seconds(10), scene), 1);
  const Pixels first = pictureOf(scene);
  for (int tick = 0; tick < 95; ++tick) scene = later(scene);
  EXPECT_TRUE(pictureOf(scene) == first);
}

TEST(Renderer, KnowsEverySpriteThatALongLifeShows) {
  world::World world = busyWorld(3, TimeOfDay::Day);
  play(world);
  for (int tick = 0; tick < minutes(40); tick += 20) {
    world.run(20);
    const Scene scene = world.scene();
    ASSERT_NE(art::find(scene.pet.figure.sprite), nullptr) << scene.pet.figure.sprite;
    ASSERT_TRUE(scene.pet.carried.empty() || art::find(scene.pet.carried)) << scene.pet.carried;
    for (const Actor& actor : scene.actors)
      ASSERT_NE(art::find(actor.figure.sprite), nullptr) << actor.figure.sprite;
  }
}

TEST(Window, GlidesToThePetWhereverItGoes) {
  Screen screen(Framing::Window);
  Scene scene;
  for (const Waypoint place : {Waypoint::FarLeft, Waypoint::AtticRight, Waypoint::Right, Waypoint::Lake}) {
    scene.pet.figure = {"idle", positionOf(place)};
    for (int beat = 0; beat < 24; ++beat, scene.tick += kBeat) screen.show(scene);
    const Rect area = screen.view.area;
    EXPECT_TRUE(area.contains(positionOf(place) - Point{24, 32}) &&
                area.contains(positionOf(place) + Point{24, 8}));
    EXPECT_EQ(overlap(area, {0, 0, kSceneWidth, kSceneHeight}), area);
  }
}

}  // namespace
}  // namespace gardenling::render
