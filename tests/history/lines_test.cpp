// What the pet says, and when it keeps quiet.
#include <gmock/gmock.h>

#include <fstream>
#include <map>
#include <set>

#include "regular.hpp"

namespace gardenling {
namespace {

using namespace std::chrono_literals;

std::string keyOf(const Json& line) {
  return "line." + line["topic"].get<std::string>() + "-" + line["line"].dump();
}

Json clickUntilAnswered(Regular& visitor) {
  for (int clicks = 0; clicks < 30; ++clicks) {
    visitor.run(seconds(13));
    visitor.send("touch", {{"kind", "click"}});
    if (const auto lines = visitor.history("answer"); !lines.empty()) return lines.front();
  }
  return {};
}

// The browser's tests hold that every language has the same labels.
TEST(Lines, EachHasItsLabelAndThereAreNoOthers) {
  std::set<std::string> wanted;
  for (const auto& [name, lines] : home::kTopics) {
    for (int line = 1; line <= lines; ++line) wanted.insert(keyOf({{"topic", name}, {"line", line}}));
  }
  EXPECT_GE(wanted.size(), 120U);
  for (const home::Trick& trick : home::tricks()) wanted.insert("trick." + std::string(trick.id));
  std::set<std::string> written;
  const Json labels = Json::parse(std::ifstream(GARDENLING_SOURCE_DIR "/assets/labels/de.json"));
  for (const auto& [key, text] : labels.items()) {
    if (key.starts_with("line.") || key.starts_with("trick.")) written.insert(key);
  }
  EXPECT_EQ(written, wanted);
}

TEST(Lines, EveryDayHasAGreetingAndNoneRepeatsInAFortnight) {
  // With no garden there is least to talk about.
  for (const bool garden : {true, false}) {
    Regular visitor(garden ? 1 : 2, {{"garden", garden}, {"earn", true}});
    std::map<std::string, int> saidOn;
    for (int day = 0; day < 32; ++day) {
      for (const int hour : {9, 11, 20}) {
        const Json line = visitor.greeting(hour == 9 ? 1 : 0, hour);
        ASSERT_TRUE(hour != 9 || !line.is_null()) << "day " << day;
        if (line.is_null()) continue;
        const auto [said, isFirst] = saidOn.emplace(keyOf(line), day);
        EXPECT_TRUE(isFirst || day - said->second >= 14) << line;
        said->second = day;
        EXPECT_THAT(line["topic"], testing::Not(hour == 20 ? "morning" : "evening"));
        EXPECT_THAT(line["topic"], testing::Not(hour == 9 ? "again" : "back"));
        EXPECT_THAT(line["topic"],
                    testing::Not(testing::AnyOf("night", "afternoon", "away", "ripe", "friend")));
      }
      clickUntilAnswered(visitor);
    }
  }
}

TEST(Lines, NewsComesFirstAndIsTrue) {
  Regular visitor;
  EXPECT_EQ(visitor.greeting()["about"], "wave");
  visitor.send("nursery", {{"action", "plant"}});
  EXPECT_EQ(visitor.greeting()["topic"], "ripe");
  visitor.send("nursery", {{"action", "pull"}});
  visitor.send("nursery", {{"action", "name"}, {"id", 1}, {"name", "Olive"}});
  EXPECT_EQ(visitor.greeting(0)["about"], "Olive");

  const Json away = visitor.greeting(9);
  EXPECT_EQ(away["topic"], "away");
  EXPECT_EQ(away["count"], 9);
  ASSERT_EQ(visitor.day, dayOf(2031y / 5 / 31));
  visitor.greeting(0);
  visitor.greeting(0);
  // Its fourth day brings a trick too.
  EXPECT_EQ(visitor.greeting()["about"], "hop");
  EXPECT_EQ(visitor.greeting(0)["topic"], "summer");

  visitor.send("unlock", {{"gifts", {"kite"}}});
  std::set<Json> subjects;
  for (int i = 0; i < 2; ++i) subjects.insert(visitor.greeting(0).value("about", ""));
  EXPECT_THAT(subjects, testing::Contains("kite"));
}

TEST(Lines, ItSpeaksOfRainOnlyOnRainyDays) {
  Regular visitor;
  int mentions = 0;
  for (int day = 0; day < 30; ++day) {
    if (visitor.greeting()["topic"] != "rain") continue;
    ++mentions;
    EXPECT_TRUE(visitor.session.world().scene().weather.rain);
  }
  EXPECT_GT(mentions, 0);
}

TEST(Lines, ABirthdayComesEachYearAndOneThatWasMissedIsNoReproach) {
  for (const auto born : {2031y / 5 / 20, 2032y / 2 / 29, 2031y / 12 / 31}) {
    Regular visitor(1, Json::object(), dayOf(born));
    visitor.run(1);
    const auto next = born + std::chrono::years{1};
    const int birthday = next.ok() ? dayOf(next) : dayOf(next) - 1;
    EXPECT_EQ(visitor.greeting(birthday - visitor.day - 1)["topic"], "away");
    EXPECT_EQ(visitor.greeting()["topic"], "birthday");
    EXPECT_NE(visitor.greeting()["topic"], "birthday");
    EXPECT_EQ(visitor.greeting(400)["topic"], "belated");
  }
}

TEST(Lines, AVisitHasOneUnaskedLineThroughAllItsPages) {
  Regular visitor(1, {{"earn", true}});
  visitor.run(minutes(10));
  EXPECT_TRUE(visitor.history("greet").empty()) << "a first visit has the hello";
  // The first page is left before the greeting.
  visitor.arrive();
  visitor.run(seconds(1) / 2);
  std::size_t lines = 0;
  for (int page = 0; page < 8; ++page) {
    visitor.arrive(0, 10 + page / 2, minutes(page));
    visitor.run(minutes(3));
    for (const Json& record : visitor.records("history")) lines += record.contains("line") ? 1U : 0U;
  }
  EXPECT_EQ(lines, 1U);
}

TEST(Lines, TheDaysGiftWaitsForTheGreeting) {
  for (const bool chatty : {true, false}) {
    Regular visitor(1, {{"earn", true}, {"chatty", chatty}});
    visitor.run(1);
    visitor.arrive();
    const int start = visitor.state()["tick"];
    visitor.run(seconds(10));
    std::map<std::string, int> ticks;
    const Json output = visitor.output();
    for (const Json& record : output["records"]) ticks[record.value("action", "")] = record["tick"];
    ASSERT_TRUE(ticks.contains("unlock"));
    EXPECT_EQ(ticks.contains("greet"), chatty);
    EXPECT_TRUE(chatty ? ticks["unlock"] > ticks["greet"] + seconds(5) : ticks["unlock"] == start + 1);
  }
}

TEST(Lines, AClickIsAnsweredNowAndThen) {
  Regular visitor;
  std::size_t answers = 0;
  for (int second = 0; second < 180; ++second) {
    visitor.send("touch", {{"kind", "click"}});
    answers += visitor.history("answer").size();
    visitor.run(seconds(1));
  }
  EXPECT_GE(answers, 8U);
  EXPECT_LE(answers, 16U);
}

TEST(Lines, ItIsQuietForASiteThatHasItsOwnWords) {
  Regular off(1, {{"chatty", false}});
  Regular graph;
  graph.use(R"({"nodes": [{"id": "start", "type": "start", "next": "sit"},
                          {"id": "sit", "type": "idle", "sprite": "sit", "next": "sit"}]})");
  for (Regular* visitor : {&off, &graph}) {
    visitor->run(1);
    EXPECT_TRUE(visitor->greeting().is_null());
    EXPECT_TRUE(clickUntilAnswered(*visitor).is_null());
    EXPECT_EQ(visitor->state()["bond"], 13);
  }

  Regular guided;
  guided.run(1);
  guided.arrive();
  guided.send("goTo", {{"box", {{"x", 300}, {"y", 300}, {"width", 80}, {"height", 20}}}});
  guided.run(minutes(2));
  EXPECT_TRUE(guided.history("greet").empty());
}

}  // namespace
}  // namespace gardenling
