// What one fixture cannot show. tests/cli/pet_fixtures_test.cpp has a file for each problem and lenient form.
#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include <nlohmann/json.hpp>

#include "graph/built_in_text.hpp"
#include "sized_host.hpp"

namespace gardenling::graph {
namespace {

TEST(Reader, ReportsEveryProblemAtOnceWithItsPlace) {
  const Reading reading = readSized(R"({"nodes": [
    {"id": "s", "type": "start", "next": "a"},
    {"id": "a", "type": "walk", "sprite": "wolk", "fps": 0, "next": "b"},
    {"id": "b", "type": "random", "paths": [{"next": "a", "weight": -1}, {"next": "c"}]}], "colour": 1})");
  std::vector<std::string> places;
  for (const Problem& problem : reading.problems)
    places.push_back(problem.code + " " + problem.path + " " + problem.node);
  EXPECT_THAT(places,
              testing::ElementsAre("unknown-sprite $.nodes[1].sprite a", "not-positive $.nodes[1].fps a",
                                   "negative-weight $.nodes[2].paths[0].weight b",
                                   "unknown-target $.nodes[2].paths[1].next b", "unknown-key $.colour "));
  EXPECT_EQ(reading.file, nullptr);
}

TEST(Reader, FindsNothingWrongWithTheBuiltInGraph) { EXPECT_TRUE(passing(kBuiltInText).hasOwnGraph); }

TEST(Reader, HashesTheTextAndTheSkin) {
  const std::uint32_t hash = passing("{}", "256x128").hash;
  EXPECT_EQ(passing("{}", "256x128").hash, hash);
  EXPECT_NE(passing("{}", "1536x1872").hash, hash);
  EXPECT_NE(passing(R"({"name": "Mo"})", "256x128").hash, hash);
}

TEST(Reader, KeepsAnErrorInSightBehindAnyNumberOfWarnings) {
  nlohmann::json file{{"nodes", {{{"id", "start"}, {"type", "start"}, {"next", "start"}}}}};
  for (int i = 0; i < 600; ++i) file["nodes"][0]["key" + std::to_string(i)] = 1;
  const Reading reading = readSized(file.dump());
  EXPECT_THAT(codesOf(reading), testing::Contains("timeless-loop"));
  EXPECT_EQ(reading.problems.size(), 502U);
  EXPECT_EQ(reading.problems.back().code, "too-many-problems");
  EXPECT_THAT(reading.problems.back().message, testing::StartsWith("100 more"));
}

// Each node takes time or is a fork between two others. The plain answer is found by repeated passes.
RC_GTEST_PROP(Reader, RefusesAGraphExactlyWhenSomeNodeCanReachNoTime, ()) {
  const int count = *rc::gen::resize(100, rc::gen::inRange(2, 9));
  const auto anyNode = rc::gen::resize(100, rc::gen::inRange(0, count));
  std::vector<std::pair<int, int>> exits{{1, 1}};
  std::vector<bool> reachesTime(count);
  nlohmann::json nodes{{{"id", 0}, {"type", "start"}, {"next", 1}}};
  for (int id = 1; id < count; ++id) {
    const auto& [one, other] = exits.emplace_back(*anyNode, *anyNode);
    reachesTime[id] = *anyNode == 0;
    if (reachesTime[id]) {
      nodes.push_back({{"id", id}, {"type", "idle"}, {"sprite", "idle"}, {"next", one}});
    } else {
      nodes.push_back({{"id", id}, {"type", "if"}, {"fact", "night"}, {"then", one}, {"else", other}});
    }
  }
  for (int pass = 0; pass < count * count; ++pass) {
    const auto [one, other] = exits[pass % count];
    if (reachesTime[one] || reachesTime[other]) reachesTime[pass % count] = true;
  }
  const bool allDo = std::count(reachesTime.begin(), reachesTime.end(), true) == count;
  RC_ASSERT((readSized(nlohmann::json{{"nodes", nodes}}.dump()).file != nullptr) == allDo);
}

TEST(PathPattern, TakesAStarForAnyText) {
  for (const char* pattern :
       {"/docs/a/a.html", "*", "/docs/*", "*.html", "*/a/*", "/*a*a*", "/docs/a/a.html**"}) {
    EXPECT_TRUE(matchesPath(pattern, "/docs/a/a.html")) << pattern;
  }
  for (const char* pattern : {"", "/docs/", "docs*", "*.htm", "*a*a*a*", "/docs/a/a*a.html"}) {
    EXPECT_FALSE(matchesPath(pattern, "/docs/a/a.html")) << pattern;
  }
}

}  // namespace
}  // namespace gardenling::graph
