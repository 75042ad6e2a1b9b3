// A new friend and the pet meet at once, and play together in the garden.
#include <gmock/gmock.h>

#include <iostream>
#include <map>

#include "pilot.hpp"

namespace gardenling {
namespace {

struct Setting {
  std::string name;
  Json settings;
  Json page;
};

Json box(int x, int y, int width, int height) {
  return {{"x", x}, {"y", y}, {"width", width}, {"height", height}};
}

// A column of text, with margins on a laptop and none on a phone.
Json pageOf(Point size, bool open) {
  const int width = std::min(size.x - 24, 640);
  const Json dock = open ? box(size.x - 330, size.y - 202, 320, 192) : box(size.x - 58, size.y - 58, 48, 48);
  return {{"width", size.x},
          {"height", size.y},
          {"content", {box((size.x - width) / 2, 0, width, size.y)}},
          {"ours", {dock}},
          {open ? "garden" : "button", dock},
          {"door", {{"x", size.x - (open ? 170 : 34)}, {"y", size.y - 10}}}};
}

std::vector<Setting> settings() {
  const Json open{{"outings", true}, {"view", "follow"}};
  const Json closed{{"outings", true}, {"folded", true}};
  return {{"open dock", open, pageOf({1440, 800}, true)},
          {"closed house", closed, pageOf({1440, 800}, false)},
          {"inline", {{"view", "whole"}}, pageOf({1440, 800}, true)},
          {"reduced motion", {{"view", "whole"}, {"reducedMotion", true}}, pageOf({1440, 800}, true)},
          {"open on a phone", open, pageOf({390, 844}, true)},
          {"closed on a phone", closed, pageOf({390, 844}, false)}};
}

// Leaves the pet in the middle of whatever it does, at home or, for every third seed, on the page.
void liveAWhile(Pilot& pilot, const Setting& setting, std::uint32_t seed) {
  pilot.send("page", setting.page);
  pilot.run(seconds(static_cast<int>(seed * 37 % 300)));
  if (seed % 3 == 0) pilot.send("goOut");
  pilot.run(seconds(3));
  pilot.output();
}

// Seconds until that friend and the pet greet each other, on the same side of the door.
int secondsToMeet(Pilot& pilot, int id) {
  const world::World& world = pilot.session.world();
  for (int ticks = 0; ticks < minutes(1); ticks += kBeat) {
    pilot.run(kBeat);
    for (const Record& record : pilot.session.takeOutbox().records) {
      const auto* play = record.as<PlayRecord>();
      if (play == nullptr || play->action != "greet" || play->pet != id) continue;
      EXPECT_EQ(world.findPet(id)->atHome(), world.pet().atHome());
      EXPECT_TRUE(world.pet().heartsAge());
      if (world.pet().atHome()) {
        EXPECT_LE(distance(world.home().position(id), world.home().position(0)), 32);
      }
      return ticks / seconds(1);
    }
  }
  return kForever;
}

void expectSoon(std::vector<int> times, const std::string& name) {
  std::ranges::sort(times);
  std::cout << name << ": median " << times[times.size() / 2] << " s, longest " << times.back() << " s\n";
  EXPECT_LE(times[times.size() / 2], 10) << name;
  EXPECT_LE(times.back(), 25) << name;
}

TEST(Meeting, AFriendThatIsPulledUpMeetsThePetAtOnce) {
  for (const Setting& setting : settings()) {
    std::vector<int> times;
    for (std::uint32_t seed = 1; seed <= 24; ++seed) {
      Pilot pilot(seed, setting.settings);
      pilot.send("clock", {{"day", 20'000}});
      pilot.send("nursery", {{"action", "plant"}});
      pilot.send("clock", {{"day", 20'001}});
      liveAWhile(pilot, setting, seed);
      ASSERT_EQ(pilot.send("nursery", {{"action", "pull"}})["ok"], true);
      times.push_back(secondsToMeet(pilot, 1));
    }
    expectSoon(times, setting.name);
  }
}

TEST(Meeting, SoDoesOneThatTheSiteLendsUnlessTheHouseIsClosed) {
  std::vector<Setting> all = settings();
  std::erase_if(all, [](const Setting& each) { return each.settings.contains("folded"); });
  all.push_back({"no garden", {{"garden", false}}, pageOf({1440, 800}, false)});
  for (const Setting& setting : all) {
    std::vector<int> times;
    for (std::uint32_t seed = 1; seed <= 24; ++seed) {
      Pilot pilot(seed, setting.settings);
      liveAWhile(pilot, setting, seed);
      times.push_back(secondsToMeet(pilot, pilot.send("addFriend")["id"]));
    }
    expectSoon(times, setting.name);
  }
}

TEST(Meeting, AFriendThatCannotComeOutDoesNotCallThePetIntoAClosedHouse) {
  const Setting phone = settings().back();
  Pilot pilot(1, phone.settings);
  // A picture to stand on, above the text.
  Json page = phone.page;
  page["content"] = Json::array({box(12, 300, 366, 544)});
  page["ledges"] = page["content"];
  page["ledges"][0]["id"] = 0;
  pilot.send("page", page);
  pilot.send("moveTo", {{"x", 200}, {"y", 300}});
  ASSERT_TRUE(pilot.runUntil("place", "page"));
  pilot.send("addFriend");
  EXPECT_FALSE(pilot.runUntil("place", "garden", seconds(40), kBeat));
  EXPECT_EQ(pilot.state()["friends"][0]["place"], "garden");
}

TEST(GardenGames, ThePetAndAFriendPlayEveryFewMinutesFaceToFace) {
  std::map<std::string, int> played;
  for (std::uint32_t seed = 1; seed <= 8; ++seed) {
    Pilot pilot(seed);
    pilot.send("addFriend");
    int games = 0;
    for (int second = 0; second < 600; ++second) {
      pilot.run(seconds(1));
      for (const Record& record : pilot.session.takeOutbox().records) {
        const auto* play = record.as<PlayRecord>();
        if (play == nullptr) continue;
        ++played[std::string(play->action)];
        if (++games == 1) continue;
        const Scene scene = pilot.session.world().scene();
        const Figure& pet = scene.pet.figure;
        const Figure& other = std::ranges::find(scene.actors, Role::Friend, &Actor::role)->figure;
        EXPECT_EQ(pet.sprite, other.sprite) << seed << " " << second;
        EXPECT_EQ(pet.flipped, other.at.x < pet.at.x);
        EXPECT_NE(pet.flipped, other.flipped);
        const auto isBall = [](const Actor& actor) { return actor.figure.sprite == "ball"; };
        EXPECT_EQ(std::ranges::any_of(scene.actors, isBall), play->action == "pass");
      }
    }
    std::cout << games << " games in ten minutes\n";
    EXPECT_GE(games, 4) << seed;
  }
  for (const char* action : {"greet", "dance", "pass"}) EXPECT_GE(played[action], 5) << action;
}

TEST(GardenGames, FriendsPlayWithEachOtherWhileThePetIsOut) {
  Pilot pilot;
  pilot.use(R"({"nodes": [{"id": "s", "type": "start", "next": "a"},
    {"id": "a", "type": "idle", "sprite": "idle", "duration": 3600, "next": "s"}]})");
  for (int i = 0; i < 3; ++i) pilot.send("addFriend");
  pilot.run(minutes(3));
  EXPECT_EQ(pilot.state()["place"], "page");
  EXPECT_GE(pilot.records("play").size(), 3U);
}

TEST(GardenGames, GiveWayToWhatTheVisitorAsks) {
  Pilot pilot(1, {{"lent", {"easel"}}});
  pilot.send("addFriend");
  const auto passing = [&] {
    return std::ranges::any_of(pilot.session.world().scene().actors,
                               [](const Actor& actor) { return actor.figure.sprite == "ball"; });
  };
  for (int second = 0; !passing(); ++second) {
    ASSERT_LT(second, 3600);
    pilot.run(seconds(1));
  }
  pilot.send("use", {{"gift", "easel"}});
  pilot.run(1);
  EXPECT_FALSE(passing());
}

TEST(GardenGames, NoneBeginsUnderReducedMotionAndTheHostMaySleep) {
  Pilot pilot(1, {{"reducedMotion", true}});
  pilot.send("addFriend");
  int longestSleep = 0;
  pilot.run(minutes(1));
  for (int look = 0; look < 100; ++look) {
    pilot.run(seconds(5));
    longestSleep = std::max(longestSleep, pilot.session.world().ticksUntilHomeChanges());
  }
  EXPECT_EQ(pilot.records("play").size(), 1U) << "the welcome";
  EXPECT_GT(longestSleep, kBeat);
}

}  // namespace
}  // namespace gardenling
