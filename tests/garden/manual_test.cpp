#include <fstream>
#include <sstream>

#include "pet.hpp"

namespace gardenling::garden::manual_test {

TEST(Manual, NamesEveryGiftWaypointStateAndNeed) {
  std::ostringstream page;
  page << std::ifstream(GARDENLING_SOURCE_DIR "/docs/garden.md").rdbuf();
  for (const Names names :
       {Names(kGiftNames), Names(kWaypointNames), Names(kStateNames), Names(kNeedNames)}) {
    for (const std::string_view name : names) {
      EXPECT_NE(page.str().find('`' + std::string(name) + '`'), std::string::npos) << name;
    }
  }
}

}  // namespace gardenling::garden::manual_test
