// Owning, lending and earning gifts.
#include <gmock/gmock.h>

#include "pilot.hpp"

namespace gardenling {
namespace {

Json listOf(std::initializer_list<std::string> names) { return std::vector(names); }

TEST(Gifts, RepeatsAreHarmlessAndOneCallIsOneCeremony) {
  Pilot pilot(1, {{"lent", listOf({})}});
  pilot.send("unlock", {{"gifts", listOf({"kite", "globe"})}, {"source", "markup"}});
  pilot.send("unlock", {{"gifts", listOf({"kite"})}});
  const Json output = pilot.output();
  ASSERT_EQ(output["records"].size(), 2);
  EXPECT_EQ(output["records"][0]["source"], "markup");
  EXPECT_EQ(output["sounds"], listOf({"gift"}));
  EXPECT_EQ(output["saveDue"], true);
}

TEST(Gifts, LoansAreSilentAndNeverSaved) {
  Pilot lender(1, {{"lent", listOf({"kite"})}});
  EXPECT_EQ(lender.send("gifts")["owned"], listOf({"kite"}));
  EXPECT_TRUE(lender.records("gift").empty());
  lender.send("unlock", {{"gifts", listOf({"globe"})}});
  Pilot other(2, {{"lent", listOf({})}});
  other.load(lender.save());
  EXPECT_EQ(other.send("gifts")["owned"], listOf({"globe"}));
}

TEST(Gifts, ALoanCanBeLocked) {
  Pilot pilot(1, {{"lent", listOf({"kite"})}});
  pilot.send("lock", {{"gifts", listOf({"kite"})}});
  pilot.send("clock", {{"hour", 3}});
  EXPECT_EQ(pilot.send("gifts")["owned"], listOf({}));
}

TEST(Gifts, FiveMinutesWatchedOrANewDayEarnsOneFromTheAlbum) {
  Pilot pilot(1, {{"lent", listOf({})}, {"earn", true}, {"album", listOf({"kite", "globe"})}});
  pilot.send("clock", {{"day", 100}});
  pilot.run(minutes(5) - 1);
  EXPECT_TRUE(pilot.records("gift").empty());
  pilot.run(1);
  EXPECT_EQ(pilot.records("gift").at(0)["source"], "earned");
  pilot.send("clock", {{"day", 99}});
  pilot.send("clock", {{"day", 100}});
  pilot.run(1);
  EXPECT_TRUE(pilot.records("gift").empty());
  pilot.send("clock", {{"day", 101}});
  pilot.run(1);
  EXPECT_EQ(pilot.records("gift").size(), 1);
  pilot.run(minutes(11));
  EXPECT_EQ(pilot.send("gifts")["owned"], listOf({"kite", "globe"}));
}

TEST(Gifts, DailyGiftsGoOnAfterAVisitWithTheClockAYearAhead) {
  Pilot pilot(1, {{"earn", true}});
  for (const auto& [day, gifts] : {std::pair{100, 0U}, {465, 1}, {100, 0}, {101, 1}, {102, 1}}) {
    pilot.send("clock", {{"day", day}});
    pilot.run(1);
    EXPECT_EQ(pilot.records("gift").size(), gifts) << day;
  }
}

TEST(Gifts, NothingIsEarnedWhenOffAwayOrWithNoGarden) {
  for (const Json& settings : {Json{{"earn", false}}, Json{{"earn", true}, {"garden", false}}}) {
    Pilot pilot(1, settings);
    pilot.run(minutes(6));
    EXPECT_EQ(pilot.send("gifts")["kept"], listOf({}));
  }
  Pilot pilot(1, {{"earn", true}});
  for (int i = 0; i < 3; ++i) pilot.send("away", {{"ticks", minutes(5)}});
  EXPECT_EQ(pilot.send("gifts")["kept"], listOf({}));
}

TEST(Gifts, CompletingTheAlbumIsCelebratedOnce) {
  Pilot pilot(1, {{"lent", listOf({})}, {"album", listOf({"kite", "globe"})}});
  const auto celebrations = [&] {
    pilot.run(minutes(15));
    return std::ranges::count_if(pilot.records("state"), [](const Json& record) {
      return record["state"] == "use-gift" && record["gift"].is_null();
    });
  };
  pilot.send("unlock", {{"gifts", listOf({"kite"})}});
  EXPECT_EQ(celebrations(), 0);
  pilot.send("unlock", {{"gifts", listOf({"globe"})}});
  EXPECT_EQ(celebrations(), 1);
  pilot.send("unlock", {{"gifts", listOf({"rug"})}});
  EXPECT_EQ(celebrations(), 0);
}

}  // namespace
}  // namespace gardenling
