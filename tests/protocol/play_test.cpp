// The ball, treats and friends.
#include <gmock/gmock.h>

#include <iostream>
#include <map>
#include <set>

#include "catalog/art.hpp"
#include "meddler.hpp"

namespace gardenling {
namespace {

using ::testing::ElementsAre;

const Json kNoGarden{{"garden", false}};

// A column of headings, pictures and cards, with gaps that no leap clears.
Json articleAt(Random& random, Point viewport) {
  const int width = std::min(viewport.x - 32, 700);
  Json ledges = Json::array();
  for (int y = random.between(-60, 160); y < viewport.y;) {
    const int height = random.chance(1, 3) ? random.between(80, 300) : 30;
    const int length = height == 30 ? random.between(90, width) : width;
    ledges.push_back({{"id", ledges.size()},
                      {"x", (viewport.x - width) / 2},
                      {"y", y},
                      {"width", length},
                      {"height", height}});
    y += height + random.between(20, 260);
  }
  return {{"width", viewport.x},
          {"height", viewport.y},
          {"ledges", ledges},
          {"door", {{"x", viewport.x - 40}, {"y", viewport.y - 20}}}};
}

std::vector<std::string> actionsOf(Pilot& pilot) {
  std::vector<std::string> actions;
  for (const Json& record : pilot.records("play")) actions.push_back(record["action"]);
  return actions;
}

// The ticks until the next record of play with this action; -1 if it does not come.
int ticksUntil(Pilot& pilot, std::string_view action, int limit = seconds(20), int* who = nullptr) {
  for (int ticks = kBeat; ticks <= limit; ticks += kBeat) {
    pilot.run(kBeat);
    for (const Record& record : pilot.session.takeOutbox().records) {
      const auto* play = record.as<PlayRecord>();
      if (play == nullptr || play->action != action) continue;
      if (who != nullptr) *who = play->pet;
      return ticks;
    }
  }
  return -1;
}

Point middleOf(const Json& rect) {
  return {rect["x"].get<int>() + rect["width"].get<int>() / 2,
          rect["y"].get<int>() + rect["height"].get<int>() / 2};
}
Point thingAt(Pilot& pilot) { return middleOf(pilot.state()["things"].at(0)["rect"]); }
Json at(Point point, int time = 0) { return {{"x", point.x}, {"y", point.y}, {"time", time}}; }
int befriend(Pilot& pilot, const Json& who = Json::object()) { return pilot.send("addFriend", who)["id"]; }

TEST(Ball, EveryThrowOnAnArticleIsFetchedAndNearlyAllWithinTwentySeconds) {
  for (const Point viewport : {Point{1280, 720}, Point{1920, 1080}, Point{390, 844}}) {
    std::vector<int> times;
    for (std::uint32_t seed = 0; seed < 100; ++seed) {
      Random random(seed, Stream::Garden);
      Pilot pilot(seed, {{"garden", seed % 2 == 0}});
      pilot.send("page", articleAt(random, viewport));
      pilot.run(seconds(2));
      const Point from{random.below(viewport.x), random.below(viewport.y)};
      const Point speed{random.between(-2000, 2000), random.between(-2000, 600)};
      pilot.send("visitor", at(from));
      pilot.send("toss", {{"kind", "ball"}, {"x", from.x}, {"y", from.y}, {"vx", speed.x}, {"vy", speed.y}});
      times.push_back(ticksUntil(pilot, "return", seconds(40)));
      ASSERT_GT(times.back(), 0) << viewport.x << " " << seed;
    }
    std::ranges::sort(times);
    std::cout << viewport.x << " wide: median " << times[50] / 60.0 << " s, longest " << times.back() / 60.0
              << " s\n";
    EXPECT_LE(times[98], seconds(20));
  }
}

TEST(Ball, ItBouncesLowerEachTimeStaysInViewAndRidesItsLedge) {
  Pilot pilot(1, {{"garden", false}, {"paused", true}});
  const auto ledgeAt = [&](int y) {
    pilot.send("page", {{"ledges", {{{"id", 1}, {"x", 0}, {"y", y}, {"width", 1280}, {"height", 40}}}}});
  };
  ledgeAt(500);
  pilot.send("toss", {{"kind", "ball"}, {"x", 1100}, {"y", 100}, {"vx", 900}, {"vy", 0}});
  std::vector<int> peaks;
  for (Point last = thingAt(pilot), way{}; pilot.session.frame().smooth;) {
    pilot.run(1);
    const Point now = thingAt(pilot);
    ASSERT_TRUE((Rect{8, 8, 1265, 485}.contains(now)));
    if (way.y < 0 && now.y > last.y) peaks.push_back(last.y);
    if (now.y != last.y) way = now - last;
    last = now;
  }
  EXPECT_GE(peaks.size(), 3U);
  EXPECT_TRUE(std::ranges::is_sorted(peaks));
  EXPECT_LT(thingAt(pilot).x, 1200);
  ledgeAt(420);
  EXPECT_EQ(thingAt(pilot).y, 420 - 8);
}

TEST(Ball, AMousesThrowComesBackToThePointerAndAFingersToWhereItWasThrown) {
  for (const bool touch : {false, true}) {
    Pilot pilot(1, kNoGarden);
    Json down = at({1000, 700});
    down.update({{"role", "ball"}, {"id", 0}, {"touch", touch}});
    EXPECT_EQ(pilot.send("pointerDown", down)["holds"], true);
    pilot.send("pointerMove", at({950, 650}, 50));
    pilot.send("pointerUp", at({900, 600}, 100));
    pilot.send("visitor", at({300, 500}));
    pilot.run(seconds(15));
    EXPECT_THAT(actionsOf(pilot), ElementsAre("toss", "catch", "return"));
    EXPECT_NEAR(thingAt(pilot).x, touch ? 950 : 300, 40);
  }
}

TEST(Ball, AtRestItWakesNobodyAndGoesBackToTheTrayAfterAMinute) {
  Pilot pilot(1, kNoGarden);
  pilot.use(R"({"nodes": [{"id": "s", "type": "start", "next": "a"},
                          {"id": "a", "type": "idle", "sprite": "sit", "duration": 600, "next": "s"}]})");
  pilot.send("toss", {{"kind", "ball"}});
  pilot.send("toss", {{"kind", "ball"}});
  ASSERT_GT(ticksUntil(pilot, "return"), 0);
  pilot.run(seconds(35));
  EXPECT_EQ(pilot.state()["things"].size(), 1U);
  EXPECT_GT(pilot.session.world().ticksUntilChange(), seconds(20));
  pilot.run(seconds(26));
  EXPECT_EQ(pilot.state()["things"].size(), 0U);
}

TEST(Ball, ACarrierThatIsPickedUpOrSentHomeDropsIt) {
  for (const char* command : {"grab", "goHome"}) {
    Pilot pilot;
    pilot.send("visitor", at({1200, 700}));
    pilot.send("toss", {{"kind", "ball"}, {"x", 100}, {"y", 600}, {"vx", 0}});
    ASSERT_GT(ticksUntil(pilot, "catch"), 0);
    EXPECT_EQ(pilot.session.world().scene().pet.figure.sprite, "with-ball");
    pilot.send(command);
    EXPECT_EQ(ticksUntil(pilot, "return"), -1);
    EXPECT_EQ(pilot.state()["things"].size(), 1U);
    EXPECT_NE(pilot.state()["place"], "page");
  }
}

TEST(Ball, WithReducedMotionEachStepIsACut) {
  Pilot pilot(1, {{"garden", false}, {"reducedMotion", true}});
  pilot.send("toss", {{"kind", "ball"}});
  pilot.run(1);
  EXPECT_EQ(thingAt(pilot).y, 720 - 8);
  std::set<int> places;
  for (int tick = 0; tick < seconds(3); ++tick) {
    pilot.run(1);
    places.insert(pilot.session.world().pet().body().feet().x);
  }
  EXPECT_EQ(places.size(), 3U);
  EXPECT_THAT(actionsOf(pilot), ElementsAre("toss", "catch", "return"));
}

TEST(Treats, TheNearestPetEatsOne) {
  for (const bool nearFriend : {false, true}) {
    Pilot pilot(1, kNoGarden);
    const int id = befriend(pilot);
    pilot.run(seconds(1));
    const Json state = pilot.state();
    const Point near = middleOf(nearFriend ? state["friends"][0]["rect"] : state["rect"]);
    pilot.send("toss", {{"kind", "treat"}, {"x", near.x + 40}, {"y", 650}, {"vx", 0}});
    int who = -1;
    EXPECT_GT(ticksUntil(pilot, "eat", seconds(3), &who), 0);
    EXPECT_EQ(who, nearFriend ? id : 0);
    EXPECT_EQ(pilot.state()["things"].size(), 0U);
  }
}

TEST(Treats, LowerHungerALittleButNoPetCanLiveOnThem) {
  Pilot pilot(1, {{"care", "manual"}, {"outings", true}, {"folded", true}});
  pilot.send("goOut");
  pilot.run(seconds(30));
  const int before = pilot.state()["hunger"];
  pilot.send("toss", {{"kind", "treat"}, {"x", 900}, {"y", 700}, {"vx", 0}});
  ASSERT_GT(ticksUntil(pilot, "eat"), 0);
  EXPECT_THAT(before - pilot.state()["hunger"].get<int>(),
              ::testing::AllOf(::testing::Ge(40), ::testing::Le(50)));
  for (int treat = 0; treat < 120; ++treat) {
    pilot.send("toss", {{"kind", "treat"}});
    pilot.run(seconds(10));
  }
  EXPECT_GT(pilot.state()["hunger"], before + 500);
  for (int treat = 0; treat < 20; ++treat) pilot.send("toss", {{"kind", "treat"}});
  EXPECT_EQ(pilot.state()["things"].size(), 8U);
}

TEST(Friends, AreLentUpToThirtyTwoAndOutlastALoadButAreNeverSaved) {
  Pilot pilot;
  const std::string save = pilot.save();
  EXPECT_EQ(pilot.send("addFriend", {{"look", "turnip"}})["reason"], "unknown-look");
  const int first = befriend(pilot, {{"look", "radish"}, {"name", "Rad"}});
  for (int i = 1; i < 32; ++i) befriend(pilot);
  EXPECT_EQ(pilot.send("addFriend")["reason"], "too-many-friends");
  EXPECT_EQ(pilot.save(), save);
  pilot.run(seconds(20));
  const Json friends = pilot.state()["friends"];
  EXPECT_EQ(friends[0]["name"], "Rad");
  EXPECT_EQ(friends[0]["look"], "radish");
  pilot.load(pilot.save());
  EXPECT_EQ(pilot.state()["friends"], friends);
  pilot.send("reset");
  EXPECT_EQ(pilot.send("removeFriend", {{"id", first}})["ok"], true);
  EXPECT_EQ(pilot.send("removeFriend", {{"id", first}})["reason"], "unknown-friend");
  EXPECT_EQ(pilot.state()["friends"].size(), 31U);
}

TEST(Friends, GreetPlayTagNapAndDoNotRestInsideEachOther) {
  std::map<std::string, int> seen;
  for (std::uint32_t seed = 1; seed <= 3; ++seed) {
    Random random(seed, Stream::Garden);
    Pilot pilot(seed, kNoGarden);
    pilot.send("page", articleAt(random, {1280, 720}));
    for (int i = 0; i < 8; ++i) befriend(pilot);
    const auto pets = pilot.session.world().pets();
    std::map<std::pair<int, int>, int> beatsInside;
    for (int beat = 0; beat < minutes(3) / kBeat; ++beat) {
      pilot.run(kBeat);
      for (std::size_t a = 0; a < pets.size(); ++a) {
        for (std::size_t b = 0; b < a; ++b) {
          const Point gap = pets[a].body().feet() - pets[b].body().feet();
          const bool inside =
              pets[a].body().atRest() && pets[b].body().atRest() && gap.y == 0 && std::abs(gap.x) < 24;
          int& beats = beatsInside[{a, b}];
          beats = inside ? beats + 1 : 0;
          ASSERT_LE(beats, 3) << seed << " " << beat << pilot.state()["friends"];
        }
      }
    }
    for (const std::string& action : actionsOf(pilot)) ++seen[action];
  }
  for (const char* action : {"greet", "tag", "nap"}) EXPECT_GE(seen[action], 9) << action;
}

TEST(Friends, TheirTempersShow) {
  std::map<std::string, std::map<std::string, int>> done;
  for (const std::string temper : {"lazy", "bouncy", "shy", "curious"}) {
    Pilot pilot(1, kNoGarden);
    for (int i = 0; i < 4; ++i) befriend(pilot, {{"temper", temper}});
    pilot.run(minutes(10));
    for (const std::string& action : actionsOf(pilot)) ++done[action][temper];
  }
  EXPECT_GT(done["nap"]["lazy"], 3 * done["nap"]["bouncy"]);
  EXPECT_GT(done["tag"]["bouncy"], 2 * done["tag"]["lazy"]);
  EXPECT_GT(done["greet"]["curious"], done["greet"]["lazy"]);
}

TEST(Friends, AllRaceForTheBallEvenFromTheGardenAndThenGoBack) {
  Pilot pilot;
  for (int i = 0; i < 5; ++i) befriend(pilot);
  const auto countOf = [&](const char* field, const char* value) {
    const Json friends = pilot.state()["friends"];
    return std::ranges::count_if(friends, [&](const Json& each) { return each[field] == value; });
  };
  pilot.run(seconds(10));
  EXPECT_EQ(countOf("place", "garden"), 5);
  pilot.send("toss", {{"kind", "ball"}, {"x", 20}, {"y", 100}, {"vx", 0}});
  pilot.run(seconds(2));
  EXPECT_EQ(countOf("activity", "play"), 5);
  EXPECT_GT(ticksUntil(pilot, "return"), 0);
  pilot.run(seconds(100));
  EXPECT_EQ(countOf("place", "garden"), 5);
}

TEST(Friends, InTheGardenUseItsSeatsAndToysOneAtATime) {
  Pilot pilot(1, {{"lent", kGiftNames}});
  for (int i = 0; i < 32; ++i) befriend(pilot);
  std::set<std::string_view> sprites;
  for (int look = 0; look < 100; ++look) {
    pilot.run(seconds(3));
    std::set<std::pair<int, int>> places;
    for (const Actor& actor : pilot.session.world().scene().actors) {
      const Figure& figure = actor.figure;
      const std::set<std::string_view> unseated{"walk", "run", "climb", "greet", "idle-happy"};
      if (actor.role != Role::Friend || unseated.contains(figure.sprite)) continue;
      ASSERT_NE(art::find(figure.sprite), nullptr) << figure.sprite;
      ASSERT_TRUE(places.emplace(figure.at.x, figure.at.y).second);
      sprites.insert(figure.sprite);
    }
  }
  EXPECT_THAT(sprites, ::testing::IsSupersetOf({"sit", "sleep", "use-guitar", "use-jump-rope", "use-easel"}));
}

TEST(Friends, OneCanBePickedUpAndDrawsAndSpeaksFromItsOwnFile) {
  Pilot pilot(1, kNoGarden);
  Pilot::shared().petFiles.check(R"({"name": "Tom", "sprites": {"idle": {"image": "a.png"}}, "nodes": [
    {"id": "s", "type": "start", "next": "a"}, {"id": "a", "type": "say", "text": "Miaow", "next": "s"}]})",
                                 R"({"images": [{"width": 24, "height": 24}]})");
  const int id = befriend(pilot, {{"file", true}});
  pilot.run(seconds(1));
  const Json output = pilot.output();
  EXPECT_EQ(output["speech"].at(0),
            (Json{{"speaker", "friend"}, {"text", "Miaow"}, {"ticks", 240}, {"id", id}}));
  EXPECT_TRUE(pilot.session.frame().figures.at(0).portrait.stamps()[0].isOwn());
  const Point from = middleOf(pilot.state()["friends"][0]["rect"]);
  EXPECT_EQ(pilot.send("pointerDown", at(from))["id"], id);
  pilot.send("pointerMove", at({200, 200}));
  const Json held = pilot.state()["friends"][0];
  EXPECT_EQ(held["place"], "held");
  EXPECT_EQ(held["name"], "Tom");
  // It stretches as it is lifted.
  EXPECT_LE(distance(middleOf(held["rect"]), {200, 200}), 3);
  pilot.send("pointerCancel");
  pilot.run(minutes(5));
  EXPECT_EQ(pilot.state()["friends"][0]["place"], "page");
}

int befriendWith(Pilot& pilot, const std::string& petFile) {
  EXPECT_EQ(Json::parse(Pilot::shared().petFiles.check(petFile, "{}"))["ok"], true);
  return befriend(pilot, {{"file", true}});
}

TEST(Friends, TheirGraphsHearSignalsPlaySoundsAndUnlockGiftsButACrowdMakesNoDin) {
  Pilot pilot(1, {{"lent", Json::array()}});
  for (int i = 0; i < 8; ++i) {
    befriendWith(pilot, R"({"nodes": [{"id": "s", "type": "start", "next": "rest"},
      {"id": "rest", "type": "idle", "sprite": "sit", "next": "s"},
      {"id": "on", "type": "on", "event": "signal", "name": "go", "next": "sound"},
      {"id": "sound", "type": "sound", "sound": "guitar", "next": "unlock"},
      {"id": "unlock", "type": "unlock", "gift": "kite", "next": "has"},
      {"id": "has", "type": "emit", "name": "done", "next": "rest"}]})");
  }
  pilot.run(seconds(1));
  pilot.output();
  pilot.send("signal", {{"name", "go"}});
  pilot.run(seconds(3));
  const Json output = pilot.output();
  const auto records = [&](const char* type) {
    return std::ranges::count_if(output["records"], [&](const Json& each) { return each["type"] == type; });
  };
  EXPECT_EQ(records("emit"), 8);
  EXPECT_EQ(records("node") + records("place"), 0);
  EXPECT_EQ(std::ranges::count(output["sounds"], Json("guitar")), 1);
  EXPECT_EQ(pilot.send("gifts")["owned"], Json::array({"kite"}));
  EXPECT_EQ(pilot.state()["place"], "garden");
}

TEST(Friends, ShowHeartsWhenTouchedAndDanceForAGift) {
  Pilot pilot(1, {{"outings", true}, {"folded", true}});
  const int id = befriend(pilot);
  ASSERT_GT(ticksUntil(pilot, "greet"), 0);
  pilot.run(seconds(2));
  const auto props = [&] {
    return std::ranges::count(pilot.session.frame().figures, Role::Prop, &protocol::PageFigure::role);
  };
  EXPECT_EQ(props(), 0);
  pilot.send("touch", {{"role", "friend"}, {"id", id}});
  EXPECT_EQ(props(), 1);
  pilot.run(seconds(2));
  EXPECT_EQ(props(), 0);
  pilot.send("unlock", {{"gifts", {"kite"}}});
  pilot.run(1);
  EXPECT_EQ(pilot.session.world().findPet(id)->figure().sprite, "dance");
}

TEST(Friends, InTheGardenOpenTheDoorClimbLaddersAndNeverJump) {
  Pilot pilot(1, {{"lent", {"couch", "guitar", "console", "exercise-bike"}}});
  pilot.send("goOut");
  const int id = befriend(pilot);
  const world::World& world = pilot.session.world();
  std::set<std::string_view> seen;
  Point last = world.home().position(id);
  for (int beat = 0; beat < minutes(20) / kBeat; ++beat) {
    pilot.run(kBeat);
    const Scene scene = world.scene();
    const Figure& figure = std::ranges::find(scene.actors, Role::Friend, &Actor::role)->figure;
    ASSERT_LE(distance(std::exchange(last, figure.at), figure.at), 6) << beat;
    seen.insert(figure.sprite);
    if (figure.at.x == 312 && figure.at.y > 162 && figure.at.y < 182)
      seen.insert(scene.doorOpen ? "open" : "shut");
  }
  EXPECT_THAT(seen, ::testing::IsSupersetOf({"walk", "climb", "open"}));
  EXPECT_FALSE(seen.contains("shut"));
}

TEST(Friends, WithTheirOwnArtVisitTheGardenAndComeOutForTheBall) {
  Pilot pilot(1, {{"view", "whole"}});
  for (int i = 0; i < 3; ++i) {
    Pilot::shared().petFiles.check(R"({"sprites": {"idle": {"image": "a.png"}}})",
                                   R"({"images": [{"width": 16, "height": 16}]})");
    befriend(pilot, {{"file", true}});
  }
  const int builtIn = befriend(pilot);
  for (int look = 0; look < 40; ++look) {
    pilot.run(seconds(2));
    // Each may be in several pieces.
    std::vector<render::Layer> figures;
    for (const render::Layer& layer : pilot.ownArt()) {
      if (figures.empty() || figures.back().own.owner != layer.own.owner) figures.push_back(layer);
    }
    ASSERT_EQ(figures.size(), 3);
    int depth = 0;
    for (const render::Layer& figure : figures) {
      EXPECT_NE(figure.own.owner, builtIn);
      const Point feet = pilot.session.world().home().position(figure.own.owner);
      EXPECT_LE(std::exchange(depth, render::depthOf(feet)), render::depthOf(feet));
      EXPECT_NEAR(figure.box.x + figure.box.width / 2, feet.x, 8);
    }
  }
  pilot.send("toss", {{"kind", "ball"}, {"x", 20}, {"y", 100}, {"vx", 0}});
  pilot.run(seconds(2));
  EXPECT_TRUE(pilot.ownArt().empty());
  EXPECT_EQ(pilot.state()["friends"][0]["activity"], "play");
}

TEST(Play, NoMeddlingLosesAPetOrAToyOrSleepsThroughAChange) {
  for (std::uint32_t seed = 1; seed <= 4; ++seed) {
    Pilot pilot(seed);
    Meddler meddler(seed);
    Random random(seed, Stream::Body);
    const world::World& world = pilot.session.world();
    for (int turn = 0; turn < 400; ++turn) {
      SCOPED_TRACE(std::to_string(seed) + " " + std::to_string(turn));
      const int someone = door::kFirstLentId + random.below(turn / 20 + 1);
      const std::vector<Command> commands{meddler.next(),
                                          {"toss", {{"kind", turn % 3 == 0 ? "treat" : "ball"}}},
                                          {"addFriend"},
                                          {"removeFriend", {{"id", someone}}},
                                          {"grab", {{"role", "friend"}, {"id", someone}}},
                                          {"grab", {{"role", "ball"}, {"id", turn % 2}}},
                                          {"load", {{"text", pilot.save()}}}};
      const Command& command = commands[std::max(random.between(-10, 6), 0)];
      pilot.send(command.name, command.arguments);
      pilot.run(meddler.pause() % seconds(6));
      pilot.session.output();

      const Scene scene = world.scene();
      const body::Page& page = world.environment().page;
      ASSERT_EQ(std::ranges::count(scene.actors, Role::Friend, &Actor::role) + 1, std::ssize(world.pets()));
      for (const Actor& actor : scene.actors) {
        ASSERT_NE(art::find(actor.figure.sprite), nullptr) << actor.figure.sprite;
        if (!world::Target{actor.role}.isToy() && actor.role != Role::Friend) continue;
        ASSERT_TRUE((Rect{0, 0, page.width + 1, page.height + 1}.contains(actor.figure.at)));
      }
      const int sleep = std::min(pilot.session.frame().wake, seconds(2));
      pilot.run(sleep - kBeat);
      if (sleep < seconds(1)) {
        ASSERT_TRUE(pilot.records("play").empty());
      }
    }
  }
}

}  // namespace
}  // namespace gardenling
