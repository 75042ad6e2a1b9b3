#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include <map>

#include "graph/animation.hpp"
#include "sized_host.hpp"

namespace gardenling::graph {
namespace {

using testing::ElementsAre;

const Sprite& playing(const PetFile& file, std::string_view name) {
  return file.sprites.at(spriteFor(file, name));
}

std::vector<int> cellsOf(const Sprite& sprite, int columns) {
  std::vector<int> cells;
  for (const auto& [box, end, marks] : sprite.frames)
    cells.push_back(box.y / box.height * columns + box.x / box.width);
  return cells;
}

std::vector<int> endsOf(const Sprite& sprite) {
  std::vector<int> ends;
  for (const Frame& frame : sprite.frames) ends.push_back(frame.endTick);
  return ends;
}

PetFile withIdle(const std::string& fields) { return passing(R"({"sprites": {"idle": {)" + fields + "}}}"); }

TEST(Skin, CutsAnOnekoSheet) {
  const std::map<std::string, std::vector<int>> layout{
      {"idle", {27}},         {"alert", {31}},       {"tired", {19}},         {"sleep", {2, 10}},
      {"groom", {5, 6, 7}},   {"run-n", {17, 25}},   {"run-ne", {16, 24}},    {"run-e", {3, 11}},
      {"run-se", {13, 21}},   {"run-s", {30, 23}},   {"run-sw", {29, 14}},    {"run-w", {20, 28}},
      {"run-nw", {1, 9}},     {"scratch-n", {0, 8}}, {"scratch-s", {15, 22}}, {"scratch-e", {18, 26}},
      {"scratch-w", {4, 12}}, {"walk", {3, 11}}};
  for (const PetFile& file : {passing(R"({"skin": "256x128"})"), passing("{}", "256x128")}) {
    for (const auto& [name, cells] : layout) EXPECT_EQ(cellsOf(playing(file, name), 8), cells) << name;
    EXPECT_THAT(endsOf(playing(file, "groom")), ElementsAre(6, 12, 18));
    EXPECT_TRUE(playing(file, "run-w").flip);
    EXPECT_FALSE(playing(file, "run-e").flip);
    EXPECT_FALSE(file.hasOwnGraph);
    EXPECT_EQ(file.nodes.size(), builtIn()->nodes.size());
  }
}

TEST(Skin, CutsAPetdexSheetOfEitherHeight) {
  struct Row {
    const char* name;
    int frames;
    int milliseconds;
    int last;
  };
  const auto rows = std::to_array<Row>({{"run-e", 8, 120, 220},
                                        {"run-w", 8, 120, 220},
                                        {"wave", 4, 140, 280},
                                        {"jump", 5, 140, 280},
                                        {"failed", 8, 140, 240},
                                        {"waiting", 6, 150, 260},
                                        {"working", 6, 120, 220},
                                        {"review", 6, 150, 280}});
  for (const char* size : {"1536x1872", "1536x2288"}) {
    const PetFile file = passing("{}", size);
    EXPECT_THAT(endsOf(playing(file, "idle")), ElementsAre(101, 140, 180, 230, 281, 396));
    EXPECT_TRUE(playing(file, "idle").smooth);
    int y = 0;
    for (const Row& row : rows) {
      const Sprite& sprite = playing(file, row.name);
      ASSERT_EQ(sprite.frames.size(), row.frames) << row.name;
      EXPECT_EQ(sprite.frames.back().source, (Rect{(row.frames - 1) * 192, y += 208, 192, 208}));
      EXPECT_NEAR(sprite.frames.back().endTick, ((row.frames - 1) * row.milliseconds + row.last) * 0.06, 0.5);
    }
  }
}

TEST(Skin, ReadsAPetdexManifestWhateverElseItHolds) {
  const PetFile file = passing(
      R"({"id": "mo", "displayName": "Mo", "description": "A moth.", "version": 7, "spritesheetPath": "1536x1872"})");
  EXPECT_EQ(file.name, "Mo");
  EXPECT_THAT(cellsOf(playing(file, "wave"), 8), ElementsAre(24, 25, 26, 27));
}

TEST(Skin, TakesAManifestsOwnFrameAndAnimations) {
  const PetFile file = passing(R"({"displayName": "Mo", "spritesheetPath": "128x64",
    "frame": {"width": 32, "height": 32, "columns": 4, "rows": 2},
    "animations": {"running-right": {"frames": [7, 6], "fps": 10, "loop": true}}})");
  EXPECT_THAT(cellsOf(playing(file, "idle"), 4), ElementsAre(0, 1, 2, 3));
  EXPECT_THAT(cellsOf(playing(file, "walk"), 4), ElementsAre(7, 6));
  EXPECT_THAT(endsOf(playing(file, "walk")), ElementsAre(6, 12));
}

TEST(Skin, OfThePageYieldsToAFilesOwnArtAndKeepsBuiltInNamesRight) {
  EXPECT_EQ(passing(R"({"sprites": {"idle": {"image": "8x8"}}})", "256x128").sprites.size(), 1U);
  const std::string nodes = R"("nodes": [{"id": 1, "type": "start", "next": 2},
    {"id": 2, "type": "idle", "sprite": "dance", "next": 2}]})";
  EXPECT_TRUE(passing("{" + nodes, "256x128").hasOwnGraph);
  EXPECT_THAT(codesOf(readSized(R"({"skin": "256x128", )" + nodes)), ElementsAre("stand-in"));
}

TEST(Skin, OfAnyOtherShapeIsOneDrawing) {
  for (const PetFile& file : {passing(R"({"skin": "96x48"})"), passing("{}", "96x48")}) {
    EXPECT_TRUE(file.isDrawing);
    ASSERT_EQ(file.sprites.size(), 1U);
    EXPECT_EQ(file.sprites[0].name, "idle");
    ASSERT_EQ(file.sprites[0].frames.size(), 1U);
    EXPECT_EQ(file.sprites[0].frames[0].source, (Rect{0, 0, 96, 48}));
  }
  EXPECT_FALSE(passing("{}", "256x128").isDrawing);
}

TEST(Skin, GivesWayToSpritesOfTheSameName) {
  const PetFile file = passing(R"({"skin": "256x128", "sprites": {"idle": {"image": "64x32"}}})");
  EXPECT_EQ(playing(file, "idle").image, 1);
  EXPECT_EQ(playing(file, "walk").image, 0);
}

TEST(Sprites, AreAStripOfSquaresOrOneFrameWithoutACell) {
  const Sprite strip = withIdle(R"("image": "96x24")").sprites[0];
  EXPECT_THAT(cellsOf(strip, 4), ElementsAre(0, 1, 2, 3));
  EXPECT_THAT(endsOf(strip), ElementsAre(8, 15, 23, 30));
  EXPECT_EQ(strip.anchor, (Point{12, 24}));
  const Sprite whole = withIdle(R"("image": "50x24")").sprites[0];
  ASSERT_EQ(whole.frames.size(), 1U);
  EXPECT_EQ(whole.frames[0].source, (Rect{0, 0, 50, 24}));
}

RC_GTEST_PROP(Sprites, AreShownAtTheWholeMultipleOrFractionNearest24Pixels, ()) {
  const int height =
      *rc::gen::resize(100, rc::gen::oneOf(rc::gen::inRange(1, 100), rc::gen::inRange(1, 4097)));
  const Sprite sprite = withIdle(R"("image": "1x)" + std::to_string(height) + '"').sprites[0];
  const double miss = std::abs(1.0 * height * sprite.pageScale.times / sprite.pageScale.per - 24);
  for (int n = 1; n < 400; ++n) {
    RC_ASSERT(miss <= std::min(std::abs(1.0 * height * n - 24), std::abs(1.0 * height / n - 24)) + 1e-9);
  }
}

TEST(Sprites, KeepTheirScaleOnThePageAndShrinkToFitTheRooms) {
  const Sprite sprite = withIdle(R"("image": "40x40", "scale": 2.5)").sprites[0];
  EXPECT_EQ(boxOf(sprite, sprite.pageScale), (Rect{-50, -100, 100, 100}));
  EXPECT_EQ(boxOf(sprite, sprite.gardenScale), (Rect{-16, -32, 32, 32}));
}

TEST(Sprites, AreNeverShownOver512ArtPixelsASide) {
  for (const char* fields : {R"("image": "4096x4096", "scale": 64)", R"("image": "4095x2")"}) {
    const Sprite sprite = withIdle(fields).sprites[0];
    EXPECT_EQ(boxOf(sprite, sprite.pageScale).width, 512) << fields;
  }
}

TEST(Sprites, StandInForThoseThatAreMissing) {
  const PetFile file = passing(R"({"sprites": {"sleep": {"image": "8x8"}, "idle": {"image": "8x8"},
    "walk": {"image": "8x8"}, "run-ne": {"image": "8x8"}}})");
  const std::map<std::string, std::string> standIns{
      {"sleep-bed", "sleep"}, {"held", "idle"},      {"fall", "idle"},
      {"use-guitar", "idle"}, {"sick-idle", "idle"}, {"carry", "walk"},
      {"wall", "walk"},       {"run-nw", "run-ne"},  {"run-s", "walk"}};
  for (const auto& [wanted, played] : standIns) EXPECT_EQ(playing(file, wanted).name, played) << wanted;
}

TEST(Sprites, FaceEachOfEightWaysInAChase) {
  const PetFile file = passing("{}", "256x128");
  EXPECT_EQ(runToward(file, {1, -9}), "run-n");
  EXPECT_EQ(runToward(file, {-5, 6}), "run-sw");
  EXPECT_EQ(runToward(file, {9, 2}), "run-e");
  EXPECT_EQ(runToward(*builtIn(), {1, -9}), "run");
}

RC_GTEST_PROP(Pose, ChangesExactlyWhenItSaysItWill, ()) {
  const PetFile file = withIdle(R"("image": "24x8", "durations": [1, 130, 700])");
  const int milliFps = *rc::gen::oneOf(rc::gen::just(0), rc::gen::resize(100, rc::gen::inRange(1, 60'001)));
  const int age = *rc::gen::inRange(0, 100'000);
  const Pose pose = poseAt(file, "idle", age, milliFps);
  RC_ASSERT(poseAt(file, "idle", age + pose.ticksToChange - 1, milliFps).frame == pose.frame);
  RC_ASSERT(poseAt(file, "idle", age + pose.ticksToChange, milliFps).frame == (pose.frame + 1) % 3);
}

}  // namespace
}  // namespace gardenling::graph
