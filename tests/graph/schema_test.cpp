// The schema's lists of names are the checker's. tests/browser/pet-file/schema.test.mjs compares their
// verdicts.
#include <gmock/gmock.h>

#include <fstream>
#include <nlohmann/json.hpp>

#include "catalog/art.hpp"
#include "graph/pet_file.hpp"

namespace gardenling::graph {
namespace {

TEST(Schema, ListsEveryNameThatTheCheckerKnows) {
  const auto schema = nlohmann::json::parse(std::ifstream{GARDENLING_SOURCE_DIR "/assets/pet.schema.json"});
  const auto expectList = [&](const std::string& pointer, Names names) {
    const std::vector<std::string> listed =
        schema.at(nlohmann::json::json_pointer{"/definitions/" + pointer});
    EXPECT_THAT(listed, testing::UnorderedElementsAreArray(names)) << pointer;
  };
  expectList("node/properties/type/enum", kNodeTypeNames);
  expectList("if/properties/fact/enum", kFactNames);
  expectList("on/properties/event/enum", kEventNames);
  expectList("gift/enum", kGiftNames);
  expectList("soundName/enum", kSoundNames);
  expectList("spriteName/examples", art::publicAnimations());
}

}  // namespace
}  // namespace gardenling::graph
