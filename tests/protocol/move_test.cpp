// What version 2 brought to the graph: the move node, the facts of place, speeds and the events of handling.
#include <gmock/gmock.h>

#include "pilot.hpp"

namespace gardenling {
namespace {

// The built-in pet is 32 pixels a side, and starts in the middle of the floor of a 1280 by 720 page.
class MoveTest : public ::testing::Test {
 protected:
  static Json move(const std::string& id, Json fields) {
    fields.update({{"id", id}, {"type", "move"}, {"sprite", "walk"}});
    for (const auto* exit : {"next", "edge", "fall"}) fields.emplace(exit, exit);
    return fields;
  }
  // Start leads to "a". The nodes "next", "edge" and "fall" wait for a long time.
  void start(Json nodes, Json file = {{"version", 2}}, const std::string& request = "{}") {
    nodes.push_back({{"id", "start"}, {"type", "start"}, {"next", "a"}});
    for (const auto* id : {"next", "edge", "fall"})
      nodes.push_back({{"id", id}, {"type", "idle"}, {"sprite", "walk"}, {"duration", 999}});
    file["nodes"] = nodes;
    pilot.use(file.dump(), "page", request);
  }
  void startMove(const Json& fields) { start(Json::array({move("a", fields)})); }
  std::string after(int ticks) {
    pilot.run(ticks);
    return pilot.state()["node"];
  }
  void putLedgeAt(int y) {
    pilot.send("page", {{"ledges", {{{"id", 7}, {"x", 500}, {"y", y}, {"width", 300}, {"height", 50}}}}});
  }
  // It drops onto a ledge, and then runs `onLedge`.
  void startOnLedge(const Json& onLedge) {
    putLedgeAt(400);
    start({move("a", {{"on", "air"}, {"at", {50, 0}}, {"velocity", {0, 600}}, {"edge", "b"}}),
           move("b", onLedge)});
    ASSERT_TRUE(pilot.runUntil("node", "b"));
  }
  const roam::Pet& pet() const { return pilot.session.world().pet(); }
  Point feet() const { return pet().body().feet(); }

  Pilot pilot{1, {{"garden", false}}};
};

TEST_F(MoveTest, GoesForwardAtItsVelocityAndMayTurnAtItsEnd) {
  startMove({{"velocity", {90, 0}}, {"face", "left"}, {"duration", 2}, {"turn", true}});
  EXPECT_EQ(after(seconds(2) - 1), "a");
  EXPECT_TRUE(pet().body().flipped());
  EXPECT_EQ(after(1), "next");
  EXPECT_EQ(feet(), (Point{640 - 180, 720}));
  EXPECT_FALSE(pet().body().flipped());
}

TEST_F(MoveTest, VelocityAndOpacityChangeEvenly) {
  startMove({{"endVelocity", {120, 0}}, {"opacity", {1, 0.5}}, {"duration", 2}});
  pilot.run(seconds(1));
  EXPECT_NEAR(feet().x, 640 + 30, 1);
  EXPECT_EQ(pet().opacity(), 75);
  pilot.run(seconds(1));
  EXPECT_NEAR(feet().x, 640 + 120, 1);
  EXPECT_EQ(pet().opacity(), 100);
}

TEST_F(MoveTest, EachFrameMayHaveAVelocity) {
  startMove({{"fps", 2}, {"velocities", {{0, 0}, {60, 0}}}, {"duration", 1}});
  pilot.run(seconds(1) / 2);
  EXPECT_EQ(feet().x, 640);
  pilot.run(seconds(1) / 2);
  EXPECT_EQ(feet().x, 670);
}

TEST_F(MoveTest, EndsAtItsGoal) {
  startMove({{"velocity", {600, 0}}, {"to", {25, 25}}, {"duration", 99}});
  EXPECT_EQ(after(seconds(1)), "next");
  EXPECT_EQ(feet().x, 16 + 1248 / 4);
}

TEST_F(MoveTest, GoesRoundByWallAndCeilingWithItsGripOnEach) {
  const Json sprite = {{"image", "a.png"}, {"scale", 0.5}};
  Json gripping = sprite;
  gripping["grip"] = {30, 10};
  start({move("a", {{"velocity", {1200, 0}}, {"edge", "b"}}),
         move("b", {{"on", "wall"}, {"velocity", {0, -600}}, {"edge", "c"}}),
         move("c", {{"on", "ceiling"}, {"face", "back"}, {"velocity", {600, 0}}})},
        {{"version", 2}, {"sprites", {{"idle", sprite}, {"walk", gripping}}}},
        R"({"images": [{"width": 40, "height": 40}]})");
  EXPECT_EQ(after(seconds(1)), "b");
  EXPECT_EQ(pet().figure().at.x, 1280 - 10);
  EXPECT_EQ(after(seconds(1)), "c");
  EXPECT_EQ(pet().figure().at.y, 30);
  EXPECT_EQ(after(seconds(2)), "edge");
  EXPECT_EQ(feet(), (Point{20, 40}));
}

TEST_F(MoveTest, WithNoFootingItTakesFallOrElseFalls) {
  startMove({{"on", "wall"}});
  EXPECT_EQ(after(0), "fall");
  startMove({{"at", {50, 0}}, {"fall", nullptr}});
  EXPECT_TRUE(pilot.runUntil("place", "air", 2));
}

TEST_F(MoveTest, StopsAtTheEndOfALedge) {
  startOnLedge({{"velocity", {120, 0}}});
  EXPECT_EQ(after(seconds(2)), "edge");
  EXPECT_NEAR(feet().x, 800 - 16, 2);
  EXPECT_EQ(feet().y, 400);
}

TEST_F(MoveTest, WithNoEdgeItWalksOffALedge) {
  startOnLedge({{"velocity", {120, 0}}, {"edge", nullptr}});
  EXPECT_EQ(after(seconds(2)), "fall");
  EXPECT_NEAR(feet().x, 800, 2);
}

TEST_F(MoveTest, RidesALedgeUntilItIsGone) {
  startOnLedge({{"duration", 99}});
  putLedgeAt(300);
  EXPECT_EQ(feet().y, 300);
  putLedgeAt(-100);
  EXPECT_EQ(after(1), "fall");
}

TEST_F(MoveTest, DropsThroughTheLedgeThatItStandsOn) {
  startOnLedge({{"on", "air"}, {"velocity", {0, 600}}});
  EXPECT_EQ(after(seconds(1)), "edge");
  EXPECT_EQ(feet().y, 720);
}

TEST_F(MoveTest, FactsTellWhereItIs) {
  const auto holds = [&](const Json& at, Json question) {
    question.update({{"id", "b"}, {"type", "if"}, {"then", "next"}, {"else", "fall"}});
    start({move("a", {{"on", "air"}, {"at", at}, {"face", "right"}, {"duration", 0.1}, {"next", "b"}}),
           question});
    return after(seconds(1)) == "next";
  };
  for (const auto& [fact, at] :
       {std::pair{"on-floor", Json{50, 100}}, {"at-wall", Json{100, 50}}, {"at-ceiling", Json{50, 0}}}) {
    EXPECT_TRUE(holds(at, {{"fact", fact}})) << fact;
    EXPECT_FALSE(holds({50, 50}, {{"fact", fact}})) << fact;
  }
  EXPECT_TRUE(holds({30, 70}, {{"fact", "x"}, {"min", 30}, {"max", 30}}));
  EXPECT_FALSE(holds({30, 70}, {{"fact", "y"}, {"max", 69}}));
  EXPECT_FALSE(holds({50, 100}, {{"fact", "on-ledge"}}));
  EXPECT_TRUE(holds({50, 100}, {{"fact", "facing-right"}}));
}

TEST_F(MoveTest, UnderReducedMotionItStaysPut) {
  pilot.send("configure", {{"reducedMotion", true}});
  startMove({{"velocity", {90, 0}}});
  EXPECT_EQ(after(seconds(1)), "fall");
  EXPECT_EQ(feet(), (Point{640, 720}));
}

TEST_F(MoveTest, UnderReducedMotionNoGraphMovesIt) {
  const auto kinds = Json::parse(R"([
    {"type": "move", "on": "air", "at": [0, 100]}, {"type": "move", "at": [90, 10]},
    {"type": "move", "velocity": [90, 0]}, {"type": "move", "on": "air", "endVelocity": [0, -90]},
    {"type": "move", "velocities": [[0, 0], [60, 0]]}, {"type": "move", "to": [0, 100]},
    {"type": "move", "on": "wall"}, {"type": "move", "on": "ceiling"}, {"type": "move", "on": "air"},
    {"type": "walk"}, {"type": "chase"}, {"type": "jump"}, {"type": "climb"}, {"type": "hang"}])");
  const int count = static_cast<int>(kinds.size());
  pilot.send("configure", {{"reducedMotion", true}});
  pilot.send("visitor", {{"x", 100}, {"y", 100}});
  putLedgeAt(600);
  Random random(1, Stream::Graph);
  for (int graph = 0; graph < 4 * count; ++graph) {
    const std::array ids{"a", "b", "c"};
    Json nodes = Json::array();
    for (const auto* id : ids) {
      Json node =
          kinds.at(static_cast<std::size_t>(nodes.empty() ? graph % count : random.between(0, count - 1)));
      node.update(
          {{"id", id}, {"sprite", "walk"}, {"next", ids.at(static_cast<std::size_t>(random.between(0, 2)))}});
      if (node["type"] == "move" || node["type"] == "walk") node["duration"] = 0.2;
      nodes.push_back(node);
    }
    start(nodes);
    for (int tick = 0; tick < seconds(1); ++tick) {
      pilot.run(1);
      ASSERT_EQ(feet(), (Point{640, 720})) << nodes;
    }
  }
}

TEST_F(MoveTest, GoesOnFromASave) {
  startMove({{"velocity", {60, 0}}, {"to", {90, 100}}, {"duration", 99}});
  pilot.run(seconds(1));
  const std::string saved = pilot.save();
  pilot.run(seconds(20));
  const Point goal = feet();
  pilot.load(saved);
  EXPECT_EQ(after(seconds(20)), "next");
  EXPECT_EQ(feet(), goal);
}

TEST_F(MoveTest, SpeedCountsInEitherVersion) {
  const Json nodes = Json::array({{{"id", "a"}, {"type", "walk"}, {"sprite", "walk"}, {"speed", 120}}});
  for (const int version : {1, 2}) {
    start(nodes, {{"version", version}});
    const int from = feet().x;
    pilot.run(seconds(1));
    EXPECT_EQ(feet().x - from, 120);
  }
}

TEST_F(MoveTest, AChaseWithASpeedRunsStraightAndStops48PixelsShort) {
  start({{{"id", "a"}, {"type", "idle"}, {"sprite", "idle"}, {"duration", 999}},
         {{"id", "away"}, {"type", "on"}, {"event", "pointer-away"}, {"next", "b"}},
         {{"id", "b"}, {"type", "chase"}, {"speed", 100}, {"duration", 99}, {"next", "a"}}});
  pilot.send("visitor", {{"x", 680}, {"y", 704}});
  EXPECT_EQ(after(1), "a");
  pilot.send("visitor", {{"x", 640 + 300}, {"y", 704 - 400}});
  EXPECT_EQ(after(seconds(1)), "b");
  EXPECT_LE(distance(feet(), {640 + 60, 720 - 80}), 2);
  EXPECT_EQ(after(seconds(4)), "a");
  EXPECT_NEAR(distance(feet(), {940, 320}), 48, 2);
}

TEST_F(MoveTest, DropTakesOverAFallAndLandFollowsOne) {
  for (const auto& [event, y] : {std::pair{"drop", 300}, {"land", 720}}) {
    start({move("a", {{"duration", 99}}), {{"id", "b"}, {"type", "on"}, {"event", event}, {"next", "next"}}});
    pilot.send("grab");
    pilot.send("drag", {{"x", 640}, {"y", 300}});
    pilot.send("drop");
    EXPECT_EQ(after(seconds(3)), "next");
    EXPECT_EQ(feet().y, y);
  }
}

}  // namespace
}  // namespace gardenling
