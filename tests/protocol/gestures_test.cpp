// What every host makes of a pointer, with times that no loaded machine can stretch.
#include <gmock/gmock.h>

#include "pilot.hpp"

namespace gardenling {
namespace {

class Pointer : public ::testing::Test {
 protected:
  static constexpr Point kOnPet{640, 705};

  Pointer() {
    pilot.use(R"({"nodes": [{"id": "s", "type": "start", "next": "rest"},
      {"id": "rest", "type": "idle", "sprite": "sit", "duration": 60, "next": "s"},
      {"id": "clicked", "type": "on", "event": "click", "next": "click"},
      {"id": "click", "type": "idle", "sprite": "sit", "next": "s"},
      {"id": "stroked", "type": "on", "event": "stroke", "next": "stroke"},
      {"id": "stroke", "type": "idle", "sprite": "sit", "next": "s"}]})");
    pilot.output();
  }
  // A page that has been open for days has large times.
  Json send(const char* command, Point at, int time, bool touch = false) {
    return pilot.send(command, {{"x", at.x}, {"y", at.y}, {"time", 1e9 + time}, {"touch", touch}});
  }
  Json node() { return pilot.state()["node"]; }
  Json sounds() { return pilot.output()["sounds"]; }

  Pilot pilot{1, {{"garden", false}}};
};

TEST_F(Pointer, APressThatBarelyMovesIsAClickAndALongOneAStroke) {
  EXPECT_EQ(send("pointerDown", {100, 100}, 0), nullptr);
  EXPECT_EQ(send("pointerDown", kOnPet, 0), (Json{{"role", "pet"}, {"id", 0}, {"holds", true}}));
  EXPECT_EQ(send("pointerMove", kOnPet + Point{3, 1}, 20)["dragging"], false);
  send("pointerUp", kOnPet + Point{3, 1}, 450);
  EXPECT_EQ(node(), "click");
  send("pointerDown", kOnPet, 1000);
  send("pointerUp", kOnPet, 1451);
  EXPECT_EQ(node(), "stroke");
}

TEST_F(Pointer, AFingerMayWobbleTwiceAsFarAsAMouse) {
  send("pointerDown", kOnPet, 0, true);
  EXPECT_EQ(send("pointerMove", kOnPet + Point{7, 0}, 20)["dragging"], false);
  EXPECT_EQ(send("pointerMove", kOnPet + Point{8, 0}, 40)["dragging"], true);
  pilot.send("pointerCancel");
  send("pointerDown", kOnPet, 100);
  EXPECT_EQ(send("pointerMove", kOnPet + Point{4, 0}, 120)["dragging"], true);
}

TEST_F(Pointer, TurningThreeTimesOverThePetIsAStrokeUnlessItRests) {
  int time = 0;
  const auto rub = [&](int moves, int pause) {
    for (int i = 0; i < moves; ++i) send("hover", kOnPet + Point{i % 2 == 0 ? 6 : -6, 0}, time += pause);
  };
  rub(12, 601);
  time += 1000;
  rub(4, 50);
  EXPECT_EQ(node(), "rest");
  rub(1, 50);
  EXPECT_EQ(node(), "stroke");
}

TEST_F(Pointer, LettingGoAt300PixelsASecondThrows) {
  for (const int way : {14, 15}) {
    pilot.send("pointerDown", {{"x", 640}, {"y", 705}, {"time", 1e9}, {"role", "pet"}});
    send("pointerMove", {700, 400}, 500);
    send("pointerUp", {700 + way, 400}, 550);
    EXPECT_EQ(sounds(), (way == 15 ? Json{"lift", "throw"} : Json{"lift"}));
    EXPECT_EQ(pilot.state()["place"], "air");
  }
}

TEST_F(Pointer, LettingGoAfterAPauseDrops) {
  send("pointerDown", kOnPet, 0);
  send("pointerMove", {660, 650}, 30);
  send("pointerMove", {700, 600}, 50);
  send("pointerUp", {700, 600}, 300);
  EXPECT_EQ(sounds(), Json{"lift"});
}

TEST_F(Pointer, CancellingPutsThePetBackAndIgnoresTheRestOfTheDrag) {
  send("pointerDown", kOnPet, 0);
  send("pointerMove", {100, 100}, 50);
  pilot.send("pointerCancel");
  send("pointerMove", {200, 100}, 60);
  send("pointerUp", {200, 100}, 70);
  EXPECT_EQ(pilot.session.world().pet().body().feet(), (Point{640, 720}));
  EXPECT_EQ(sounds(), Json{"lift"});
}

TEST_F(Pointer, ABirdIsPokedAtOnce) {
  const Json id = pilot.send("spawnBird")["id"];
  pilot.output();
  EXPECT_EQ(pilot.send("pointerDown", {{"role", "bird"}, {"id", id}})["holds"], false);
  EXPECT_EQ(pilot.records("bird").at(0)["action"], "poke");
}

}  // namespace
}  // namespace gardenling
