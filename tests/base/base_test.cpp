#include <gtest/gtest.h>

#include <array>
#include <nlohmann/json.hpp>

#include "base/geometry.hpp"
#include "base/json_writer.hpp"
#include "base/random.hpp"
#include "base/text.hpp"
#include "memory_archive.hpp"

namespace gardenling {

TEST(Geometry, RoundsToTheNearestPixelOnBothSidesOfZero) {
  EXPECT_EQ(toPixels(1499), 1);
  EXPECT_EQ(toPixels(1500), 2);
  EXPECT_EQ(toPixels(-1499), -1);
  EXPECT_EQ(toPixels(-1500), -2);
}

TEST(Geometry, StepsAlongAStraightLineAndStopsAtItsEnd) {
  EXPECT_EQ(toward({0, 0}, {3000, -4000}, 500), (Point{300, -400}));
  EXPECT_EQ(toward({0, 0}, {30, 40}, 500), (Point{30, 40}));
  EXPECT_EQ(distance(toFine({-kFarthest, 0}), toFine({kFarthest, 1})), 2 * kFarthest * kFine);
}

TEST(Random, DrawsEvenlyWithBothEndsIncluded) {
  Random random(1, Stream::Garden);
  std::array<int, 6> counts{};
  for (int i = 0; i < 60'000; ++i) ++counts.at(random.between(1, 6) - 1);
  for (const int count : counts) EXPECT_NEAR(count, 10'000, 400);
}

TEST(Random, StreamsOfOneSeedDifferAndARestoredOneGoesOn) {
  Random garden(7, Stream::Garden);
  Random birds(7, Stream::Birds);
  EXPECT_NE(garden.below(kForever), birds.below(kForever));
  testing::saveAndRestore(garden, birds);
  EXPECT_EQ(garden.below(kForever), birds.below(kForever));
}

TEST(Text, SuggestsTheNearestName) {
  constexpr auto kNames = std::to_array<std::string_view>({"telephone", "telescope", "watering-can", "cat"});
  EXPECT_EQ(nearest(kNames, "telscope"), "telescope");
  EXPECT_EQ(nearest(kNames, "watering"), "watering-can");
  EXPECT_EQ(nearest(std::to_array<std::string_view>({"end", "start", "stroll"}), "STROLL"), "stroll");
  EXPECT_EQ(nearest({}, "anything"), "");
}

TEST(JsonWriter, WritesWhatAnotherParserReadsBack) {
  const std::string awkward = "a \"quote\", a \\, a\nline, \x1f and 芽 [{";
  JsonWriter writer;
  writer.object().text(awkward, awkward).list("items").number({}, -5).flag({}, true).object().close().close();
  writer.textOrNull("none", "").object("open");
  const nlohmann::json expected = {{awkward, awkward},
                                   {"items", {-5, true, nlohmann::json::object()}},
                                   {"none", nullptr},
                                   {"open", nlohmann::json::object()}};
  EXPECT_EQ(nlohmann::json::parse(writer.json()), expected);
}

}  // namespace gardenling
