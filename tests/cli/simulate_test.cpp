#include <map>
#include <set>
#include <sstream>

#include "home_protocol/kit.hpp"
#include "protocol/session.hpp"
#include "terminal.hpp"

namespace gardenling::cli::terminal {
namespace {

using testing::HasSubstr;
using testing::Not;
using Simulate = Terminal;

TEST_F(Simulate, PrintsAnHourOfRecordsInOrderWithNoOutingsOrEarnedGifts) {
  double tick = 0;
  for (const JsonValue& record : recordsIn(output("gardenling simulate"))) {
    ASSERT_TRUE(record["tick"].integer());
    ASSERT_GE(record["tick"].number, tick);
    ASSERT_THAT(record["type"].text, Not(testing::AnyOf("", "place", "gift", "node")));
    tick = record["tick"].number;
  }
  EXPECT_GT(tick, minutes(54));
  EXPECT_LE(tick, minutes(60));
}

TEST_F(Simulate, PrintsWhatAPageWouldBeTold) {
  protocol::Shared shared(nullptr, home_protocol::kit());
  protocol::Session session(shared, 7);
  session.send("configure",
               R"({"pace": "classic", "care": "manual", "time": "night", "lent": ["nest", "stove"]})");
  session.run(minutes(10));
  std::string records = output(
      "gardenling simulate --seed 7 --seconds 600 --pace classic --care manual --time night --gifts "
      "nest,stove");
  ASSERT_GT(records.size(), 500U);
  records.pop_back();
  std::ranges::replace(records, '\n', ',');
  EXPECT_THAT(session.output(), HasSubstr("[" + records + "]"));
}

TEST_F(Simulate, HasThePagesDefaults) {
  const std::string command = "gardenling simulate --seconds 600 ";
  const std::string plain = output(command);
  EXPECT_EQ(plain, output(command + "--seed 1 --gifts starter --pace lively --care auto --time day"));
  EXPECT_NE(plain, output(command + "--seed 2"));
  EXPECT_EQ(output(command + "--seed 010"), output(command + "--seed 10"));
}

TEST_F(Simulate, UsesOnlyTheGiftsGiven) {
  const auto used = [&](const std::string& gifts) {
    std::set<std::string> names;
    for (const JsonValue& record : recordsIn(output("gardenling simulate --care off --gifts " + gifts))) {
      if (!record["gift"].text.empty()) names.insert(record["gift"].text);
    }
    return names;
  };
  EXPECT_THAT(used("none"), testing::IsEmpty());
  EXPECT_THAT(used("''"), testing::IsEmpty());
  EXPECT_THAT(used("'guitar, easel'"), testing::ElementsAre("easel", "guitar"));
}

TEST_F(Simulate, OnlyAMortalPetDies) {
  const std::string neglect = "gardenling simulate --care manual --seconds 43200 --summary";
  EXPECT_THAT(output(neglect), testing::AllOf(HasSubstr("faint"), Not(HasSubstr("death"))));
  EXPECT_THAT(output(neglect + " --mortal"), HasSubstr("death"));
}

TEST_F(Simulate, TheSummaryAgreesWithTheRecords) {
  const std::string command = "gardenling simulate --seconds 1000 --gifts all";
  std::map<std::string, int> counts;
  std::map<std::string, double> ticks;
  std::string state;
  for (const JsonValue& record : recordsIn(output(command))) {
    if (record["type"].text != "state") continue;
    const double left = seconds(1000) - record["tick"].number;
    ticks[state] -= left;
    state = record["state"].text;
    ticks[state] += left;
    ++counts[state];
  }
  ASSERT_GT(counts.size(), 4U);

  std::istringstream rows(output(command + " --summary"));
  std::map<std::string, int> summarised;
  for (std::string row; std::getline(rows, row);) {
    if (!row.starts_with("state ")) continue;
    std::istringstream cells(row.substr(6));
    double percent = -1;
    cells >> state;
    cells >> summarised[state] >> percent;
    EXPECT_NEAR(percent, 100 * ticks[state] / seconds(1000), 0.051) << row;
  }
  EXPECT_EQ(summarised, counts);
  EXPECT_THAT(output("gardenling simulate --seconds 0 --summary"), Not(HasSubstr("nan")));
}

TEST_F(Simulate, RunsAGraphAloneOnThePageAndKeepsWarningsOutOfTheRecords) {
  write("walker.json", R"({"colour": "red", "nodes": [{"id": "start", "type": "start", "next": "go"},
    {"id": "go", "type": "walk", "sprite": "walk", "duration": 1, "next": "go"}]})");
  const Result result = run("gardenling simulate --graph walker.json --seconds 120");
  EXPECT_EQ(result.status, 0);
  EXPECT_THAT(result.err, HasSubstr("colour"));
  std::set<double> places;
  for (const JsonValue& record : recordsIn(result.out)) {
    ASSERT_THAT(record["type"].text, testing::AnyOf("node", "place"));
    if (record["type"].text == "node") places.insert(record["x"].number);
  }
  ASSERT_FALSE(places.empty());
  EXPECT_NEAR(*places.begin(), 40, 40);
  EXPECT_NEAR(*places.rbegin(), 1240, 40);
}

TEST_F(Simulate, DailyVisitsPrintThePetsHistory) {
  const std::string records = output("gardenling simulate --days 3 --seconds 5 --date 2031-05-30");
  EXPECT_THAT(records, HasSubstr(R"("type":"history","action":"learn","about":"wave"})"));
  EXPECT_THAT(records, HasSubstr(R"("action":"greet","topic":"summer")"));
}

TEST_F(Simulate, AFriendIsGrownAndMeetsThePet) {
  const std::string records = output("gardenling simulate --days 2 --seconds 60 --grow");
  EXPECT_THAT(records, HasSubstr(R"("action":"ripe")"));
  EXPECT_THAT(records, HasSubstr(R"("action":"pull","pet":1,"name":")"));
  EXPECT_THAT(records, HasSubstr(R"("action":"greet","pet":1})"));
}

}  // namespace
}  // namespace gardenling::cli::terminal
