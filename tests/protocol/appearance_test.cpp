// Looks, hats and seasons, as a host sets them and sees them.
#include <gmock/gmock.h>

#include "pilot.hpp"

namespace gardenling {
namespace {

std::vector<std::string> hatsEarned(Pilot& pilot) {
  std::vector<std::string> earned;
  const Json gifts = pilot.send("gifts");
  for (const Json& hat : gifts["hats"]) {
    if (hat["needs"] == 0) earned.push_back(hat["id"]);
  }
  return earned;
}

TEST(Hats, AreEarnedByFindingGiftsAndComeBackWithTheSave) {
  Pilot pilot(1);
  EXPECT_THAT(hatsEarned(pilot), ::testing::ElementsAre("party"));
  pilot.send("unlock", {{"gifts", {"kite", "globe", "trophy"}}});
  Pilot later(2);
  later.load(pilot.save());
  EXPECT_THAT(hatsEarned(later), ::testing::ElementsAre("party", "cap", "bow", "sun-hat"));
  EXPECT_EQ(later.send("gifts")["hats"].back(), (Json{{"id", "crown"}, {"needs", 27}}));
}

TEST(Seasons, ThePetPlaysInThemOnceTheDateIsKnown) {
  const auto pastimes = [](Pilot& pilot) {
    pilot.send("advance", {{"ticks", minutes(60)}});
    return std::ranges::count(pilot.records("state"), "seasonal",
                              [](const Json& record) { return record["state"].get<std::string>(); });
  };
  Pilot undated(1);
  EXPECT_EQ(pastimes(undated), 0);
  Pilot dated(1);
  dated.send("clock", {{"day", 20'000}, {"month", 1}});
  EXPECT_GT(pastimes(dated), 0);
}

}  // namespace
}  // namespace gardenling
