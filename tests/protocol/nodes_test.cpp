// Each kind of node, run by a whole world.
#include <gmock/gmock.h>

#include <map>
#include <set>

#include "pilot.hpp"

namespace gardenling {
namespace {

using ::testing::Contains;
using ::testing::ElementsAre;

class NodeTest : public ::testing::Test {
 protected:
  // Start leads to "a". The nodes "yes" and "no" wait for a long time.
  void start(const std::string& nodes) {
    pilot.use(R"({"nodes": [{"id": "start", "type": "start", "next": "a"}, )" + nodes + R"(,
      {"id": "yes", "type": "idle", "sprite": "idle", "duration": 999, "next": "end"},
      {"id": "no", "type": "idle", "sprite": "idle", "duration": 999, "next": "end"},
      {"id": "end", "type": "end"}]})");
  }
  std::vector<std::string> visited() {
    std::vector<std::string> ids;
    for (const Json& record : pilot.records("node")) ids.push_back(record["id"]);
    return ids;
  }
  std::vector<int> lengthsOfA() {
    std::vector<int> lengths;
    for (const Json& record : pilot.records("node")) {
      if (record["id"] == "a") lengths.push_back(record["ticks"]);
    }
    return lengths;
  }
  std::string answerTo(const std::string& question) {
    start(R"({"id": "a", "type": "if", "then": "yes", "else": "no", )" + question + "}");
    return pilot.state()["node"];
  }
  void addLedge(int x, int y, int width, int height) {
    pilot.send("page", {{"ledges", {{{"id", 7}, {"x", x}, {"y", y}, {"width", width}, {"height", height}}}}});
  }
  Point feet() const { return pilot.session.world().pet().body().feet(); }

  Pilot pilot{1, {{"garden", false}}};

 private:
  void SetUp() override { pilot.output(); }
};

TEST_F(NodeTest, EndLeadsBackToStart) {
  start(R"({"id": "a", "type": "idle", "sprite": "sit", "duration": 1, "next": "end"})");
  pilot.run(seconds(1) - 1);
  EXPECT_THAT(visited(), ElementsAre("start", "a"));
  pilot.run(1);
  EXPECT_THAT(visited(), ElementsAre("end", "start", "a"));
}

TEST_F(NodeTest, AnActionWithNoNextActsAsEnd) {
  start(R"({"id": "a", "type": "idle", "sprite": "sit", "duration": 1})");
  pilot.run(seconds(1));
  EXPECT_THAT(visited(), ElementsAre("start", "a", "start", "a"));
}

TEST_F(NodeTest, IdleStaysPutForTwoToFiveSeconds) {
  start(R"({"id": "a", "type": "idle", "sprite": "sit", "next": "end"})");
  pilot.run(minutes(20));
  const auto [shortest, longest] = std::ranges::minmax(lengthsOfA());
  EXPECT_NEAR(shortest, seconds(2) + 3, 3);
  EXPECT_NEAR(longest, seconds(5) - 3, 3);
  EXPECT_EQ(feet(), (Point{640, 720}));
}

TEST_F(NodeTest, WalkGoes48PixelsASecondAndTurnsAtTheEdge) {
  start(R"({"id": "a", "type": "walk", "sprite": "walk", "next": "end"})");
  pilot.run(seconds(10));
  EXPECT_EQ(feet().x, 640 + 480);
  EXPECT_FALSE(pilot.session.world().scene().pet.figure.flipped);
  pilot.run(seconds(5));
  EXPECT_TRUE(pilot.session.world().scene().pet.figure.flipped);
  EXPECT_NEAR(feet().x, 1264 - 96, 2);
  pilot.run(minutes(20));
  const auto [shortest, longest] = std::ranges::minmax(lengthsOfA());
  EXPECT_NEAR(shortest, seconds(3) + 4, 4);
  EXPECT_NEAR(longest, seconds(6) - 4, 4);
}

TEST_F(NodeTest, LoopsAndFinishAnimationLastWholeLoops) {
  const auto lengths = [&](const std::string& duration) {
    pilot.use(R"({"sprites": {"idle": {"image": "a.png", "fps": 10}}, "nodes": [
      {"id": "start", "type": "start", "next": "a"},
      {"id": "a", "type": "idle", "sprite": "idle", "next": "start", "duration": )" +
                  duration + "}]}",
              "page", R"({"images": [{"width": 64, "height": 16}]})");
    pilot.run(minutes(2));
    const std::vector<int> drawn = lengthsOfA();
    return std::set<int>(drawn.begin(), drawn.end());
  };
  EXPECT_THAT(lengths(R"({"mode": "loops", "min": 2, "max": 4})"), ElementsAre(48, 72, 96));
  EXPECT_THAT(lengths(R"({"min": 0.5, "max": 1, "finishAnimation": true})"), ElementsAre(48, 72));
}

TEST_F(NodeTest, RandomDrawsByWeightAmongPathsThatLeadSomewhere) {
  start(R"({"id": "a", "type": "random", "paths": [{"next": "b", "weight": 3}, {"next": "c"}, {"weight": 50},
             {"next": "no", "weight": 0}]},
           {"id": "b", "type": "idle", "sprite": "sit", "duration": 0.1, "next": "a"},
           {"id": "c", "type": "idle", "sprite": "sit", "duration": 0.1, "next": "a"})");
  pilot.run(minutes(5));
  std::map<std::string, double> count;
  for (const std::string& id : visited()) ++count[id];
  EXPECT_EQ(count["no"], 0);
  EXPECT_NEAR(count["b"] / count["a"], 0.75, 0.03);
  EXPECT_EQ(count["b"] + count["c"], count["a"]);
}

TEST_F(NodeTest, ChaseRunsToThePointerAndIsClickThroughMeanwhile) {
  pilot.send("visitor", {{"x", 300}, {"y", 400}});
  start(R"({"id": "a", "type": "chase", "duration": 20, "next": "yes"})");
  pilot.run(10);
  EXPECT_TRUE(pilot.session.frame().figures.back().clickThrough);
  ASSERT_TRUE(pilot.runUntil("node", "yes", seconds(10), kBeat));
  EXPECT_LE(distance(feet(), {300, 416}), 33);
  EXPECT_FALSE(pilot.session.frame().figures.back().clickThrough);
}

TEST_F(NodeTest, ChaseGivesUpAfterItsDuration) {
  pilot.send("visitor", {{"x", 10}, {"y", 10}});
  start(R"({"id": "a", "type": "chase", "duration": 1, "next": "yes"})");
  pilot.run(seconds(1));
  EXPECT_EQ(pilot.state()["node"], "yes");
  EXPECT_GT(distance(feet(), {10, 10}), 500);
}

TEST_F(NodeTest, JumpLandsOnALedgeInReachOrTakesElse) {
  const std::string jump = R"({"id": "a", "type": "jump", "next": "yes", "else": "no"})";
  start(jump);
  EXPECT_EQ(pilot.state()["node"], "no");
  addLedge(600, 640, 200, 30);
  start(jump);
  ASSERT_TRUE(pilot.runUntil("node", "yes", seconds(2)));
  EXPECT_EQ(feet().y, 640);
}

TEST_F(NodeTest, ClimbGoesUpAnElementsSideOrTakesElse) {
  const std::string climb = R"({"id": "a", "type": "climb", "next": "yes", "else": "no"})";
  addLedge(700, 420, 200, 300);
  start(climb);
  ASSERT_TRUE(pilot.runUntil("node", "yes", seconds(20), kBeat));
  EXPECT_EQ(feet().y, 420);
  start(climb);
  EXPECT_EQ(pilot.state()["node"], "no");
}

TEST_F(NodeTest, SaySpeaksOneOfItsTexts) {
  start(R"({"id": "a", "type": "say", "text": ["<b>Hi</b>", "こんにちは"], "duration": 1, "next": "end"})");
  pilot.run(seconds(30));
  std::set<std::string> said;
  const Json output = pilot.output();
  for (const Json& line : output["speech"]) {
    said.insert(line["text"]);
    EXPECT_EQ(line["ticks"], seconds(1));
  }
  EXPECT_THAT(said, ElementsAre("<b>Hi</b>", "こんにちは"));
}

TEST_F(NodeTest, SoundEmitAndUnlockTakeNoTime) {
  start(R"({"id": "a", "type": "sound", "sound": "guitar", "next": "b"},
           {"id": "b", "type": "emit", "name": "found", "next": "c"},
           {"id": "c", "type": "unlock", "gift": "kite", "next": "yes"})");
  const Json output = pilot.output();
  EXPECT_THAT(output["sounds"], Contains("guitar"));
  EXPECT_THAT(output["records"], Contains(Json{{"tick", 0}, {"type", "emit"}, {"name", "found"}}));
  EXPECT_THAT(
      output["records"],
      Contains(
          Json{{"tick", 0}, {"type", "gift"}, {"gift", "kite"}, {"action", "unlock"}, {"source", "graph"}}));
  EXPECT_EQ(pilot.state()["node"], "yes");
}

TEST_F(NodeTest, IfKnowsEachFact) {
  EXPECT_EQ(answerTo(R"("fact": "gift", "gift": "bed")"), "yes");
  EXPECT_EQ(answerTo(R"("fact": "gift", "gift": "kite")"), "no");
  EXPECT_EQ(answerTo(R"("fact": "health", "min": 90)"), "yes");
  EXPECT_EQ(answerTo(R"("fact": "hunger", "min": 1)"), "no");

  const auto questions = {R"("fact": "night")", R"("fact": "pointer-near")", R"("fact": "scroll", "min": 50)",
                          R"("fact": "path", "path": "/docs/*")"};
  for (const char* question : questions) EXPECT_EQ(answerTo(question), "no") << question;
  pilot.send("clock", {{"hour", 23}});
  pilot.send("visitor", {{"x", 650}, {"y", 690}});
  pilot.send("page", {{"scroll", 50}, {"path", "/docs/start"}});
  for (const char* question : questions) EXPECT_EQ(answerTo(question), "yes") << question;

  EXPECT_EQ(answerTo(R"("fact": "visitor-idle")"), "no");
  pilot.run(seconds(30));
  EXPECT_EQ(answerTo(R"("fact": "visitor-idle")"), "yes");
}

TEST_F(NodeTest, OnInterruptsForItsOwnEventOnly) {
  std::string nodes = R"({"id": "a", "type": "idle", "sprite": "sit", "duration": 999},
                         {"id": "signal", "type": "on", "event": "signal", "name": "go", "next": "yes"})";
  for (const std::string event : {"click", "stroke", "idle", "back", "gift"}) {
    nodes += R"(, {"type": "on", "next": "yes", "id": ")" + event + R"(", "event": ")" + event + "\"}";
  }
  start(nodes);
  pilot.output();
  pilot.send("signal", {{"name", "other"}});
  EXPECT_THAT(visited(), ElementsAre());
  pilot.send("signal", {{"name", "go"}});
  EXPECT_THAT(visited(), ElementsAre("signal", "yes"));
  for (const std::string kind : {"click", "stroke"}) {
    pilot.send("touch", {{"kind", kind}});
    EXPECT_THAT(visited(), ElementsAre(kind, "yes"));
  }
  pilot.send("unlock", {{"gifts", {"kite"}}});
  EXPECT_THAT(visited(), ElementsAre("gift", "yes"));
  pilot.run(minutes(2));
  EXPECT_THAT(visited(), ElementsAre("idle", "yes"));
  pilot.send("visitor");
  EXPECT_THAT(visited(), ElementsAre("back", "yes"));
}

TEST_F(NodeTest, HomeGoesToTheGardenIfThereIsOne) {
  const std::string home = R"({"id": "a", "type": "home", "next": "no"})";
  start(home);
  EXPECT_EQ(pilot.state()["node"], "no");
  pilot.send("configure", {{"garden", true}});
  start(home);
  EXPECT_TRUE(pilot.runUntil("place", "garden", seconds(20), kBeat));
}

TEST_F(NodeTest, ALoopThatTakesNoTimeCannotStallOrFlood) {
  start(R"({"id": "a", "type": "if", "fact": "night", "then": "yes", "else": "a"})");
  pilot.run(seconds(10));
  EXPECT_LE(visited().size(), 22);
  pilot.send("configure", {{"time", "night"}});
  EXPECT_TRUE(pilot.runUntil("node", "yes", seconds(1)));
}

TEST_F(NodeTest, LandingBeginsAgainAtStart) {
  start(R"({"id": "a", "type": "idle", "sprite": "sit", "duration": 1, "next": "yes"})");
  pilot.run(seconds(2));
  pilot.output();
  pilot.send("moveTo", {{"x", 100}, {"y", 100}});
  ASSERT_TRUE(pilot.runUntil("place", "page"));
  EXPECT_THAT(visited(), ElementsAre("start", "a"));
}

}  // namespace
}  // namespace gardenling
