// Drawing only what has changed, and only when it does.
#include <gtest/gtest.h>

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
  Screen screen;
  int wakes = 0;
  for (int due = 0, tick = 0; tick < ticks; ++tick, scene = later(scene)) {
    if (tick < due) continue;
    due = tick + std::min(screen.show(scene).ticksUntilChange, ticks);
    ++wakes;
  }
  return wakes;
}

Pixels under(const Pixels& front, Pixels back) {
  for (std::size_t i = 0; i < back.size(); ++i) back[i] = front[i] != 0 ? front[i] : back[i];
  return back;
}

TEST(Renderer, DrawsTheSameBitByBitAsInOneGo) {
  Screen garden;
  Screen window(Framing::Window);
  for (const Scene& scene : scenesOfALife()) {
    const Pixels whole = pictureOf(scene);
    garden.show(scene);
    ASSERT_TRUE(garden.back == whole) << "at tick " << scene.tick;

    window.show(scene);
    const Rect area = window.view.area();
    Pixels part;
    for (int y = area.y; y < area.bottom(); ++y) {
      const auto row = whole.begin() + std::ptrdiff_t{y} * kSceneWidth;
      part.insert(part.end(), row + area.x, row + area.right());
    }
    ASSERT_TRUE(window.back == part) << "at tick " << scene.tick;
  }
}

TEST(Renderer, SplitsTheGardenAroundThePetWithoutLosingAPixel) {
  Screen split(Framing::Garden, Layers::Two);
  for (Scene scene : scenesOfALife()) {
    const Point feet = scene.pet.figure.at;
    scene.pet.figure.ownArt = Rect{feet.x - 12, feet.y - 24, 24, 24};
    split.show(scene);
    const Pixels joined = under(split.front, split.back);
    scene.pet.figure.sprite = {};
    scene.pet.figure.ownArt.reset();
    ASSERT_TRUE(joined == pictureOf(scene)) << "at tick " << scene.tick;
  }
}

TEST(Renderer, AFriendThatTheHostDrawsLooksAsIfItWereDrawnHere) {
  Screen split(Framing::Garden, Layers::Two);
  Renderer host;
  Random random(1, Stream::Guests);
  int partlyHidden = 0;
  for (Scene scene : scenesOfALife()) {
    for (int turn = 0; turn < 3; ++turn) {
      const Point feet{random.between(20, kSceneWidth - 20), random.between(150, kSceneHeight - 1)};
      if (feet.y == scene.pet.figure.at.y) continue;
      Figure& guest = scene.actors.emplace_back(Actor{{"idle", feet}, Role::Friend}).figure;
      const Pixels expected = pictureOf(scene);
      const auto [area, rgba] = host.draw(Portrait(scene, guest));
      guest.ownArt = Rect{feet.x + area.x, feet.y + area.y, area.width, area.height};
      split.show(scene);

      Pixels joined = split.back;
      bool hidden = false;
      for (int i = 0; i < area.width * area.height; ++i) {
        if (rgba[4 * i + 3] == 0) continue;
        const int at = (guest.ownArt->y + i / area.width) * kSceneWidth + guest.ownArt->x + i % area.width;
        std::memcpy(&joined[at], &rgba[std::size_t{4} * i], 4);
        hidden = hidden || split.front[at] != 0;
      }
      ASSERT_EQ(differences(under(split.front, joined), expected), 0) << "at tick " << scene.tick;
      partlyHidden += hidden;
      scene.actors.pop_back();
    }
  }
  EXPECT_GT(partlyHidden, 10);
}

TEST(Renderer, RepaintsOnlyAroundAWalkingPet) {
  Screen screen;
  Scene scene{.owned = kAllGifts, .pet = {{"walk", {260, 184}}}};
  screen.show(scene);
  EXPECT_TRUE(screen.show(scene).picture.area.empty());
  ++scene.pet.figure.at.x;
  const Rect area = screen.show(scene).picture.area;
  EXPECT_GT(area.width, 16);
  EXPECT_LE(area.width * area.height, 20 * 20);
}

TEST(Renderer, HandsOverOnlyTheLayerThatChanged) {
  Screen split(Framing::Garden, Layers::Two);
  Scene scene{.pet = {{"walk", {260, 184}}}, .actors = {{{"chick-idle", {256, 172}}}}};
  scene.pet.figure.ownArt = Rect{248, 160, 24, 24};
  for (const bool inFront : {false, true}) {
    scene.actors[0].inFront = inFront;
    split.show(scene);
    ++scene.actors[0].figure.at.x;
    const Update update = split.show(scene);
    EXPECT_EQ(update.picture.rgba.empty(), inFront);
    EXPECT_EQ(update.front.empty(), !inFront);
  }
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
      const Update update = screen.show(scene);
      ASSERT_TRUE(tick == due || update.picture.area.empty()) << "at tick " << scene.tick;
      if (tick == due) due += update.ticksUntilChange;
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
    const Rect area = screen.view.area();
    EXPECT_TRUE(area.contains(positionOf(place) - Point{24, 32}) &&
                area.contains(positionOf(place) + Point{24, 8}));
    EXPECT_EQ(overlap(area, {0, 0, kSceneWidth, kSceneHeight}), area);
  }
}

}  // namespace
}  // namespace gardenling::render
