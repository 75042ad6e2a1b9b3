// The animals' coats and calls, as a host sets and hears them.
#include <gmock/gmock.h>

#include <set>
#include <sstream>

#include "catalog/art.hpp"
#include "pilot.hpp"

namespace gardenling {
namespace {

using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::Not;

std::vector<std::string> soundsOfAClick(Pilot& pilot, int id) {
  pilot.output();
  pilot.send("touch", {{"role", id == 0 ? "pet" : "friend"}, {"id", id}});
  return pilot.output()["sounds"];
}

std::vector<std::uint8_t> gardenOf(Pilot& pilot) {
  const auto rgba = pilot.session.snapshot().layers.at(0).rgba;
  return {rgba.begin(), rgba.end()};
}

TEST(Animals, HaveFourOrMoreCoatsThatAllLookDifferent) {
  for (std::size_t look = kVegetables; look < kLookNames.size(); ++look) {
    const std::string name{kLookNames[look]};
    std::istringstream names(std::string{kLookRows[look].coats});
    std::set<std::vector<std::uint8_t>> pictures;
    int coats = 0;
    for (std::string coat; names >> coat; ++coats) {
      Pilot pilot(1, {{"look", name}, {"coat", coats}});
      pictures.insert(gardenOf(pilot));
    }
    EXPECT_GE(coats, 4) << name;
    EXPECT_EQ(art::find(name + "-coats")->height, coats) << name;
    EXPECT_EQ(std::ssize(pictures), coats) << name;

    Pilot first(1, {{"look", name}});
    Pilot beyond(1, {{"look", name}, {"coat", coats}});
    EXPECT_EQ(gardenOf(beyond), gardenOf(first)) << name;
  }
}

TEST(Animals, EachHasItsOwnCall) {
  std::set<std::string> calls{"happy"};
  for (std::size_t look = kVegetables; look < kLookNames.size(); ++look) {
    Pilot pilot(1, {{"look", kLookNames[look]}});
    EXPECT_TRUE(calls.insert(soundsOfAClick(pilot, 0).at(0)).second) << kLookNames[look];
  }
}

TEST(Animals, AndTheirFriendsKeepToTheirOwnVoices) {
  for (const bool garden : {true, false}) {
    Pilot pilot(1, {{"look", "cat"}, {"garden", garden}});
    const int duck = pilot.send("addFriend", {{"look", "duck"}})["id"];
    const int radish = pilot.send("addFriend", {{"look", "radish"}})["id"];
    pilot.run(seconds(3));
    EXPECT_THAT(soundsOfAClick(pilot, duck), ElementsAre("quack"));
    EXPECT_THAT(soundsOfAClick(pilot, radish), ElementsAre("happy"));
    EXPECT_THAT(soundsOfAClick(pilot, 0), ElementsAre("meow"));
  }
}

TEST(Animals, CallNowAndThenByThemselves) {
  Pilot pilot(1, {{"look", "frog"}});
  pilot.run(minutes(10));
  const std::vector<std::string> sounds = pilot.output()["sounds"];
  EXPECT_THAT(sounds, Contains("ribbit"));
  EXPECT_THAT(sounds, Not(Contains("hum")));
}

}  // namespace
}  // namespace gardenling
