// The files of tests/fixtures/pets, read from disk with their images.
#include <gmock/gmock.h>

#include <fstream>
#include <set>
#include <sstream>

#include "cli/check.hpp"
#include "cli/pet_loader.hpp"

namespace gardenling::cli::pet_fixtures {
namespace {

namespace fs = std::filesystem;

// Runs in the fixtures' folder, so that printed paths are the same everywhere.
class PetFixtures : public testing::Test {
 protected:
  void SetUp() override { fs::current_path(GARDENLING_SOURCE_DIR "/tests/fixtures/pets"); }
  void TearDown() override { fs::current_path(before_); }

 private:
  fs::path before_ = fs::current_path();
};

std::vector<std::string> filesIn(std::initializer_list<const char*> folders) {
  std::set<std::string> files;
  for (const char* folder : folders) {
    for (const auto& entry : fs::directory_iterator{folder}) {
      if (entry.path().extension() == ".json") files.insert(entry.path().string());
    }
  }
  EXPECT_FALSE(files.empty());
  return {files.begin(), files.end()};
}

std::string contentOf(const char* path) {
  return (std::ostringstream{} << std::ifstream{path}.rdbuf()).str();
}

void writeCourse(std::ostream& out, const Course& course) {
  const auto write = [&](const char* name, Point pair) {
    out << ", " << name << ' ' << pair.x << ' ' << pair.y;
  };
  out << ", on " << kSurfaceNames.at(static_cast<std::size_t>(course.on)) << (course.turn ? ", turns" : "");
  if (course.face != Facing::Unchanged)
    out << ", faces " << kFacingNames.at(static_cast<std::size_t>(course.face));
  write("from", course.velocity);
  write("until", course.endVelocity);
  for (const Point velocity : course.velocities) write("a frame at", velocity);
  write("opacity", course.opacity);
  if (course.at != kNowhere) write("at", course.at);
  if (course.to != kNowhere) write("to", course.to);
}

void writeNode(std::ostream& out, const graph::PetFile& file, const graph::Node& node) {
  using graph::NodeType;
  const auto idOf = [&](int link) { return link == graph::kNoNode ? "-" : file.nodes.at(link).id; };
  const auto& [least, most, inLoops, finishes] = node.duration;
  out << node.id << ": " << nameOf(node.type) << ", next " << idOf(node.next) << ", else "
      << idOf(node.otherwise);
  if (!node.sprite.empty()) out << ", sprite " << node.sprite << " at " << node.milliFps;
  if (most > 0)
    out << ", " << least << " to " << most << (inLoops ? " loops" : " ticks")
        << (finishes ? " rounded up" : "");
  for (const graph::Path& path : node.paths) out << ", " << idOf(path.next) << " weighs " << path.weight;
  for (const std::string& text : node.texts) out << ", says " << text;
  if (node.speed > 0) out << ", speed " << node.speed;
  if (node.type == NodeType::Move) writeCourse(out << ", edge " << idOf(node.edge), node.course);
  if (node.type == NodeType::If) out << ", " << nameOf(node.fact) << ' ' << node.min << " to " << node.max;
  if (node.type == NodeType::On) out << ", " << nameOf(node.event);
  if (node.type == NodeType::Sound) out << ", " << nameOf(node.sound);
  if (node.type == NodeType::Unlock || node.fact == graph::Fact::Gift) out << ", " << nameOf(node.gift);
  out << (node.name.empty() ? "" : ", " + node.name) << '\n';
}

// All that a file means, in words.
std::string meaningOf(const std::string& path) {
  const LoadedPet pet = loadPet(path);
  if (!pet.problems.empty()) return describe(path, pet.problems);
  std::ostringstream out;
  out << pet.file->name << '\n';
  for (const graph::Node& node : pet.file->nodes) writeNode(out, *pet.file, node);
  for (const graph::Sprite& sprite : pet.file->sprites) {
    out << "sprite " << sprite.name << ": image " << sprite.image << ", feet " << sprite.anchor.x << ' '
        << sprite.anchor.y << ", scale " << 1.0 * sprite.pageScale.times / sprite.pageScale.per
        << (sprite.flip ? ", flipped" : "") << (sprite.smooth ? ", smooth" : "");
    if (sprite.hasGrip) out << ", grip " << sprite.grip.x << ' ' << sprite.grip.y;
    for (const auto& [box, end, marks] : sprite.frames) {
      out << ", " << box.width << 'x' << box.height << " at " << box.x << ' ' << box.y << " until " << end;
    }
    out << '\n';
  }
  return out.str();
}

TEST_F(PetFixtures, EachHasJustTheProblemThatItIsNamedAfter) {
  for (const std::string& path : filesIn({"errors", "warnings"})) {
    const LoadedPet pet = loadPet(path);
    const std::string name = fs::path{path}.filename().string();
    ASSERT_EQ(pet.problems.size(), 1U) << path << '\n' << describe(path, pet.problems);
    EXPECT_EQ(pet.problems[0].code, name.substr(0, name.find('.'))) << path;
    EXPECT_EQ(pet.problems[0].isError, path.starts_with("errors")) << path;
    EXPECT_EQ(pet.file == nullptr, pet.problems[0].isError || name.starts_with("image-unchecked")) << path;
  }
}

// The npm command is held to the same text.
TEST_F(PetFixtures, CheckPrintsWhereEachProblemIsAndHowToMendIt) {
  testing::internal::CaptureStdout();
  const int status = check(filesIn({"errors", "warnings"}), false);
  EXPECT_EQ(testing::internal::GetCapturedStdout(), contentOf("problems.txt"));
  EXPECT_EQ(status, 1);
}

TEST_F(PetFixtures, CheckPassesFilesWithOnlyWarnings) {
  testing::internal::CaptureStdout();
  const int status = check({"formats.json", "warnings/no-next.json"}, true);
  EXPECT_THAT(testing::internal::GetCapturedStdout(),
              testing::StartsWith(R"({"file":"formats.json","ok":true,"problems":[]}
{"file":"warnings/no-next.json","ok":true,"problems":[{"severity":"warning","code":"no-next","path":"$.nodes[1].next","node":"a",)"));
  EXPECT_EQ(status, 0);
}

TEST_F(PetFixtures, EachLenientFormMeansWhatTheCleanFileDoes) {
  const std::string clean = meaningOf("lenient/clean.json");
  ASSERT_THAT(clean, testing::HasSubstr("café: idle"));
  for (const std::string& path : filesIn({"lenient"})) EXPECT_EQ(meaningOf(path), clean) << path;
}

// Sites hold files like this one. Neither it nor its meaning may ever be edited.
TEST_F(PetFixtures, Version1KeepsItsMeaning) {
  EXPECT_EQ(meaningOf("version-1/pet.json"), contentOf("version-1/meaning.txt"));
}

TEST_F(PetFixtures, Version2KeepsItsMeaning) {
  EXPECT_EQ(meaningOf("version-2/pet.json"), contentOf("version-2/meaning.txt"));
}

TEST_F(PetFixtures, EachImageFormatGivesItsFirstFrame) {
  const LoadedPet pet = loadPet("formats.json");
  ASSERT_EQ(pet.images.size(), 6U);
  EXPECT_EQ(pet.sources.size(), 7U);
  for (const render::Image& image : pet.images) {
    ASSERT_EQ(image.rgba.size(), 48U * 24 * 4);
    EXPECT_GT(image.rgba.front(), 240) << "red on the left";
    EXPECT_GT(image.rgba[47 * 4 + 2], 240) << "blue on the right";
  }
}

TEST_F(PetFixtures, AMissingFileOrAFolderIsNamedPlainly) {
  for (const char* path : {"nowhere.json", "errors"}) {
    EXPECT_THAT(meaningOf(path), testing::EndsWith("[unreadable-file]\n"));
  }
}

TEST_F(PetFixtures, TheExamplesHaveNoProblem) {
  for (const std::string& path : filesIn({GARDENLING_SOURCE_DIR "/assets/pets"})) {
    EXPECT_EQ(describe(path, loadPet(path).problems), "");
  }
}

}  // namespace
}  // namespace gardenling::cli::pet_fixtures
