#include "catalog/art.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <set>
#include <string>

#include "catalog/art_data.hpp"
#include "catalog/art_unpack.hpp"
#include "catalog/packer/pack.hpp"

namespace gardenling::art {
namespace {

// What lies between the two marks, the first time that they occur in a page of docs/.
std::string manualBetween(const std::string& page, const std::string& from, const std::string& to) {
  const std::string text = packer::readFile(GARDENLING_SOURCE_DIR "/docs/" + page).text;
  const std::size_t start = text.find(from) + from.size();
  if (start < from.size()) return {};
  return text.substr(start, text.find(to, start) - start);
}

TEST(Art, KeepsToThePalette) {
  ASSERT_LE(palette().size(), 1 + 32U);
  for (const Sprite& sprite : sprites()) {
    for (const Frame& frame : sprite.frames) {
      ASSERT_EQ(std::ssize(frame.pixels), sprite.width * sprite.height) << sprite.name;
      EXPECT_LT(std::ranges::max(frame.pixels), palette().size()) << sprite.name;
    }
  }
}

// The names shrink to well under half when the script is gzipped, and the rest not at all.
TEST(Art, FitsItsBudget) { EXPECT_LE(kPackedArt.size() + kPackedNames.size() / 2, 36'000U); }

TEST(Art, IsFoundByNameButForTheParts) {
  for (const Sprite& sprite : sprites()) EXPECT_EQ(find(sprite.name), sprite.isPart ? nullptr : &sprite);
  EXPECT_EQ(find("body"), nullptr);
  EXPECT_EQ(colorOf('?'), kClear);
  EXPECT_EQ(palette()[colorOf('w')].letter, 'w');
}

TEST(Art, SaysExactlyWhenAFrameEnds) {
  for (const Sprite& sprite : sprites()) {
    for (int age = 0; age < 2 * sprite.loopTicks(); age += 7) {
      int ticks = 1;
      while (ticks <= sprite.loopTicks() && &sprite.frameAt(age + ticks) == &sprite.frameAt(age)) ++ticks;
      ASSERT_EQ(sprite.ticksUntilChange(age), ticks > sprite.loopTicks() ? kForever : ticks) << sprite.name;
    }
  }
}

// Pet files in the wild name these, so none may ever go.
TEST(Art, OffersPetFilesTheAnimationsThatTheManualLists) {
  const std::string table = manualBetween("pet-files.md", "the built-in pet's animations:\n\n", "\n\n");
  std::set<std::string> listed;
  for (std::size_t open = table.find('`'); open != std::string::npos; open = table.find('`', open + 1)) {
    const std::size_t close = table.find('`', open + 1);
    listed.insert(table.substr(open + 1, close - open - 1));
    open = close;
  }
  EXPECT_EQ(listed, std::set<std::string>(publicAnimations().begin(), publicAnimations().end()));
}

TEST(Art, PacksTheManualsExample) {
  const packer::Packed packed = packer::pack(packer::readFile(GARDENLING_SOURCE_DIR "/assets/palette.txt"),
                                             {{"art.md", manualBetween("art.md", "```text\n", "```")}});
  const Unpacked example = Unpacker(packed.names, packed.bytes).finish();
  EXPECT_EQ(example.sprites.back().name, "gift-toadstools");
  EXPECT_NE(example.sprites.back().frames[0].pixels, example.sprites.back().frames[1].pixels);
}

}  // namespace
}  // namespace gardenling::art
