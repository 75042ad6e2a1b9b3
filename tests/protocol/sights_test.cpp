// The rare sights, and whether two months of visits keep bringing something new.
#include <gmock/gmock.h>

#include <chrono>
#include <iostream>
#include <set>
#include <utility>

#include "catalog/art.hpp"
#include "catalog/rare_sights.hpp"
#include "pilot.hpp"
#include "seed_count.hpp"

namespace gardenling::sights {
namespace {

namespace calendar = std::chrono;

const Json kLittleHouse{{"button", {{"x", 1216}, {"y", 656}, {"width", 44}, {"height", 44}}}};

int firstOfMonth(unsigned month) {
  return static_cast<int>(calendar::sys_days(calendar::year(2031) / month / 1).time_since_epoch().count());
}

void setDate(Pilot& pilot, int day, int hour = 12) {
  const calendar::year_month_day date{calendar::sys_days(calendar::days(day))};
  pilot.send("clock", {{"day", day}, {"month", static_cast<unsigned>(date.month())}, {"hour", hour}});
}

void stayAway(Pilot& pilot, int ticks) {
  while (ticks > 0) ticks = pilot.send("away", {{"ticks", ticks}})["ticks"];
}

// On the second day a new sight is due within a minute.
void beginSecondDay(Pilot& pilot) {
  setDate(pilot, firstOfMonth(7));
  pilot.run(1);
  setDate(pilot, firstOfMonth(7) + 1);
}

std::optional<Figure> sightOnShow(Pilot& pilot) {
  for (const Actor& actor : pilot.session.world().scene().actors) {
    if (indexOf(kRareSightNames, actor.figure.sprite) >= 0) return actor.figure;
  }
  return std::nullopt;
}

bool waitForSight(Pilot& pilot) {
  for (int ticks = 0; ticks < minutes(5) && !sightOnShow(pilot); ticks += 2 * kBeat) pilot.run(2 * kBeat);
  return sightOnShow(pilot).has_value();
}

bool hasHint(Pilot& pilot) {
  const Scene scene = pilot.session.world().scene();
  return std::ranges::any_of(scene.actors,
                             [](const Actor& each) { return each.figure.sprite == "sign-sight"; });
}

Json albumOf(Pilot& pilot) { return pilot.send("details")["sights"]; }

// Makes the next sight this one, as a save that was made just as it set off would.
void summon(Pilot& pilot, std::string_view id) {
  Json save = Json::parse(pilot.save());
  save["world"]["sights"].update({{"passing", id}, {"age", 0}});
  ASSERT_EQ(pilot.load(save.dump())["ok"], true);
}

TEST(Sights, EachIsWhollyInTheSmallestWindowWhenItCountsAndThePetReacts) {
  std::uint32_t seed = 0;
  for (const std::string_view id : kRareSightNames) {
    SCOPED_TRACE(id);
    const art::Sprite* sprite = art::find(id);
    ASSERT_NE(sprite, nullptr);
    EXPECT_LE(std::max(sprite->width, sprite->height), 36);
    EXPECT_EQ(render::Portrait(Scene{}, Figure{id}).stamps().size(), 1U);
    ++seed;
    Pilot pilot(seed, {{"view", "follow"},
                       {"window", {{"width", 96}, {"height", 96}}},
                       {"reducedMotion", seed % 4 == 0},
                       {"look", kLookNames[seed % kLookNames.size()]}});
    summon(pilot, id);
    pilot.run(seconds(5) - 1);
    EXPECT_THAT(pilot.records("sight"), ::testing::IsEmpty());
    pilot.run(1);
    EXPECT_EQ(pilot.records("sight").at(0)["sight"], id);
    const Rect box = render::stampOf(*sprite, sightOnShow(pilot)->at, 0).bounds();
    EXPECT_EQ(render::overlap(box, pilot.session.world().environment().gardenArea), box);

    std::set<std::string_view> poses;
    for (int i = 0; i < 40; ++i) {
      pilot.run(seconds(1) / 4);
      poses.insert(pilot.session.world().scene().pet.figure.sprite);
    }
    EXPECT_TRUE(poses.contains("point"));
    EXPECT_TRUE(poses.contains(rowOf(*parse<RareSight>(kRareSightNames, id)).scares ? "startled" : "happy"));
    EXPECT_FALSE(sightOnShow(pilot));
    EXPECT_EQ(albumOf(pilot), Json::array({id}));
  }
}

TEST(Sights, ComeOnlyInTheirSeasonWeatherAndHourAndAllComeInAYear) {
  Pilot pilot(1, {{"care", "off"}});
  setDate(pilot, firstOfMonth(1) - 1);
  pilot.run(1);
  for (int visit = 0; visit < 120; ++visit) {
    setDate(pilot, firstOfMonth(1) + 3 * visit, visit % 2 == 0 ? 12 : 23);
    ASSERT_TRUE(waitForSight(pilot)) << visit;
    const std::string_view when = rowOf(*parse<RareSight>(kRareSightNames, sightOnShow(pilot)->sprite)).when;
    const Scene scene = pilot.session.world().scene();
    const auto names = [&](std::string_view word) { return when.find(word) != std::string_view::npos; };
    EXPECT_FALSE(names(scene.night ? "day" : "night") || names(scene.weather.rain ? "dry" : "rain")) << when;
    EXPECT_TRUE(names(nameOf(scene.weather.season)) || std::ranges::none_of(kSeasonNames, names)) << when;
    pilot.run(seconds(15));
  }
  EXPECT_EQ(albumOf(pilot).size(), kRareSightNames.size());
}

TEST(Sights, CountOnlyBeforeTheVisitorsEyesAndWaitForThem) {
  for (const char* const cover : {"hidden", "folded", "gardenHidden", "away"}) {
    SCOPED_TRACE(cover);
    Pilot pilot(1);
    beginSecondDay(pilot);
    ASSERT_TRUE(waitForSight(pilot));
    pilot.send("configure", {{cover, true}});
    cover == std::string_view("away") ? stayAway(pilot, minutes(6)) : pilot.run(minutes(6));
    EXPECT_THAT(albumOf(pilot), ::testing::IsEmpty());
    pilot.send("configure", {{cover, false}});
    pilot.run(seconds(6));
    EXPECT_EQ(albumOf(pilot).size(), 1U);
  }
}

TEST(Sights, TheLittleHouseHintsAtANewOneForFourMinutesAndNeverAtAnOldOne) {
  Pilot pilot(2, {{"folded", true}, {"outings", true}});
  pilot.send("page", kLittleHouse);
  beginSecondDay(pilot);
  int hinted = 0;
  for (int second = 0; second < 600; ++second) {
    pilot.run(seconds(1));
    hinted += hasHint(pilot) ? 1 : 0;
  }
  EXPECT_EQ(hinted, 240);

  pilot.send("configure", {{"folded", false}});
  pilot.run(seconds(15));
  EXPECT_EQ(pilot.records("sight").at(0)["action"], "discover");
  pilot.send("configure", {{"folded", true}});
  pilot.run(minutes(21));
  EXPECT_FALSE(hasHint(pilot));
}

TEST(Sights, ADayBringsOneNewOneHoweverLongTheGardenIsOpen) {
  Pilot pilot(3);
  beginSecondDay(pilot);
  pilot.run(minutes(50));
  std::vector<std::string> actions;
  for (const Json& record : pilot.records("sight")) actions.push_back(record["action"]);
  EXPECT_THAT(actions, ::testing::ElementsAre("discover", "see", "see"));
  const Json diary = pilot.send("details")["diary"];
  EXPECT_TRUE(std::ranges::any_of(diary, [&](const Json& note) {
    return note["kind"] == "sight" && note["about"] == albumOf(pilot)[0];
  }));
}

TEST(Sights, AreKeptInTheSaveWithThoseOfALaterVersion) {
  Pilot pilot;
  Json save = Json::parse(pilot.save());
  save["world"]["sights"]["seen"] = {{"owl", true}, {"unicorn", true}};
  save["world"]["sights"]["passing"] = "unicorn";
  ASSERT_EQ(pilot.load(save.dump())["ok"], true);
  EXPECT_EQ(albumOf(pilot), Json::array({"owl"}));
  EXPECT_EQ(Json::parse(pilot.save())["world"]["sights"]["seen"], save["world"]["sights"]["seen"]);
}

// What a record shows that could be new to a visitor; empty if nothing. Words do not count.
std::string noveltyOf(const Json& record) {
  const std::string type = record["type"];
  const std::string action = record.value("action", "");
  if (type == "gift" && action == "unlock") return "gift " + record["gift"].dump();
  if (type == "sight") return "sight " + record["sight"].dump();
  if (type == "bird" && (action == "egg" || action == "hatch" || action == "grow"))
    return action + record.value("stage", "");
  if (type == "history" && (action == "learn" || action.starts_with("favourite")))
    return action + record["about"].dump();
  return {};
}

// A visitor who only watches, and opens a closed house for a quarter of a minute when it hints.
int daysWithSomethingNew(std::uint32_t seed, unsigned month, int hour, bool folded) {
  Pilot pilot(seed, {{"earn", true}, {"outings", true}, {"folded", folded}});
  pilot.send("page", kLittleHouse);
  std::set<std::string> known{""};
  int days = 0;
  for (int day = 0; day < 60; ++day) {
    setDate(pilot, firstOfMonth(month) + day, hour);
    if (day > 0) stayAway(pilot, minutes(10));
    const std::size_t before = known.size();
    for (int look = 0; look < 20; ++look) {
      if (folded) pilot.send("configure", {{"folded", !hasHint(pilot)}});
      pilot.run(seconds(15));
    }
    if (!folded) known.emplace(nameOf(pilot.session.world().scene().weather.season));
    const Json output = pilot.output();
    for (const Json& record : output["records"]) {
      if (!folded || record["type"] != "bird") known.insert(noveltyOf(record));
    }
    days += known.size() > before ? 1 : 0;
  }
  return days;
}

TEST(TwoMonths, BringSomethingNewOnFiftyDaysOfSixty) {
  constexpr std::array kHours{12, 22, 8};
  std::cout << "days with something new:";
  for (unsigned seed = 0; std::cmp_less(seed, testing::seedCount(4)); ++seed) {
    // December comes first: a winter of days has the fewest sights.
    const unsigned month = (11 + 5 * seed) % 12 + 1;
    const int days =
        daysWithSomethingNew(seed, month, kHours[(seed + seed / 12) % 3], (seed + seed / 12) % 2 == 1);
    std::cout << ' ' << days;
    EXPECT_GE(days, 50) << "seed " << seed;
  }
  std::cout << '\n';
}

}  // namespace
}  // namespace gardenling::sights
