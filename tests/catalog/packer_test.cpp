#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "base/random.hpp"
#include "catalog/art_unpack.hpp"
#include "catalog/packer/pack.hpp"

namespace gardenling::packer {
namespace {

using Rows = std::vector<std::string>;

constexpr const char* kSmallPalette = "r ff0000 red r g b\ng 00ff00 green g g b\nb 0000ff blue b b b\n";

// The sprites' names point into the pack, so it is kept beside them.
class RoundTrip {
 public:
  explicit RoundTrip(const std::string& sprites, const std::string& palette = kSmallPalette)
      : packed_(pack({"palette.txt", palette}, {{"a.txt", sprites}})),
        art_(art::Unpacker(packed_.names, packed_.bytes).finish()) {}

  [[nodiscard]] const art::Unpacked& art() const { return art_; }
  [[nodiscard]] const art::Sprite& last() const { return art_.sprites.back(); }

  [[nodiscard]] Rows rows(std::size_t frame = 0) const {
    Rows rows;
    for (const art::Color color : last().frames.at(frame).pixels) {
      if (rows.empty() || std::ssize(rows.back()) == last().width) rows.emplace_back();
      rows.back() += art_.palette.at(color).letter;
    }
    return rows;
  }

 private:
  Packed packed_;
  art::Unpacked art_;
};

std::string faultOf(const std::string& sprites, const std::string& palette = kSmallPalette) {
  try {
    pack({"palette.txt", palette}, {{"a.txt", sprites}});
  } catch (const Fault& fault) {
    return fault.what();
  }
  return "no fault";
}

TEST(Pack, KeepsThePalette) {
  const RoundTrip trip("sprite a\nr\n", "r 12fe80 red g r g\ng 000000 green g g g\n");
  const art::Swatch& red = trip.art().palette.at(1);
  EXPECT_EQ(std::vector<int>({red.red, red.green, red.blue}), std::vector<int>({0x12, 0xfe, 0x80}));
  EXPECT_EQ(std::vector<int>({red.pale, red.dim, red.dark}), std::vector<int>({2, 1, 2}));
}

TEST(Pack, KeepsEverySetting) {
  const RoundTrip trip(
      "sprite a-1 at -5,300 anchor 1,-2 head 0,1 1,0 order 1 0 1 beats 3 1 7 once public\n.. g.\n.r ..\n");
  const art::Sprite& sprite = trip.last();
  EXPECT_EQ(sprite.name, "a-1");
  EXPECT_EQ(sprite.at, (Point{-5, 300}));
  EXPECT_EQ(sprite.anchor, (Point{1, -2}));
  EXPECT_TRUE(sprite.once && sprite.isPublic);
  EXPECT_EQ(sprite.frames[1].head, (Point{1, 0}));
  EXPECT_EQ(sprite.frames[0].opaque, (Rect{1, 1, 1, 1}));
  EXPECT_EQ(sprite.loopTicks(), 11 * kBeat);
  EXPECT_EQ(&sprite.frameAt(3 * kBeat - 1), &sprite.frames[1]);
  EXPECT_EQ(&sprite.frameAt(3 * kBeat), sprite.frames.data());
}

TEST(Pack, AnchorsAtTheFootAndLoopsUnlessTold) {
  const RoundTrip trip("# A comment.\nsprite a\nrrrr gggg # Another.\n# And one more.\nrrrr gggg\n");
  EXPECT_EQ(trip.last().anchor, (Point{2, 2}));
  EXPECT_EQ(trip.last().loopTicks(), 4 * kBeat);
  EXPECT_FALSE(trip.last().once || trip.last().isPublic);
}

TEST(Pack, ComposesLayers) {
  const auto composed = [](const std::string& layers, const std::string& settings = "") {
    return RoundTrip("part p\nrg bb\nb. bb\n\nsprite a size 3,2" + settings + "\nframe " + layers + "\n")
        .rows();
  };
  EXPECT_EQ(composed("p 1,0"), (Rows{".rg", ".b."}));
  EXPECT_EQ(composed("p:1 0,0  p 0,0"), (Rows{"rg.", "bb."}));
  EXPECT_EQ(composed("p~ 0,0"), (Rows{"gr.", ".b."}));
  EXPECT_EQ(composed("p^ 0,0"), (Rows{"b..", "rg."}));
  EXPECT_EQ(composed("p/rggrb. 0,0"), (Rows{"gr.", "..."}));
  EXPECT_EQ(composed("p -1,0 2,1"), (Rows{"g..", "..r"}));
  EXPECT_EQ(composed("p 0,0 3x1"), (Rows{"rgr", "..."}));
  EXPECT_EQ(composed("=g 0,0 9x9\n+ =. 1,1 1x1"), (Rows{"ggg", "g.g"}));
  EXPECT_EQ(composed("p 11,20", " from 10,20"), (Rows{".rg", ".b."}));
}

TEST(Pack, LetsAFrameBuildOnAnEarlierOne) {
  EXPECT_EQ(RoundTrip("sprite a size 2,1\nframe =r 0,0 1x1\nframe a 0,0  =g 1,0 1x1\n").rows(1), Rows{"rg"});
}

TEST(Pack, LeavesOutPartsThatNothingUses) {
  EXPECT_EQ(RoundTrip("part unused\nr\n\nsprite a\ng\n").art().sprites.size(), 1U);
}

// Wide grids with long runs take the coder's short cut, and the others its guesses.
TEST(Pack, GivesBackAnyGrid) {
  Random random(7, Stream::Garden);
  for (int round = 0; round < 12; ++round) {
    const int width = random.between(1, 70);
    const int run = random.between(1, 60);
    std::vector<Rows> frames(random.between(1, 3), Rows(random.between(1, 20)));
    std::string text = "sprite a\n";
    char letter = '.';
    for (std::size_t y = 0; y < frames[0].size(); ++y, text += '\n') {
      for (Rows& frame : frames) {
        for (int x = 0; x < width; ++x) {
          if (random.between(1, run) == 1) letter = std::string_view(".rgb")[random.between(0, 3)];
          frame[y] += letter;
        }
        text += frame[y] + ' ';
      }
    }
    const RoundTrip trip(text);
    for (std::size_t i = 0; i < frames.size(); ++i) ASSERT_EQ(trip.rows(i), frames[i]) << text;
  }
}

TEST(Pack, GivesBackEveryGridOfTheBuiltInArt) {
  const std::string assets = GARDENLING_SOURCE_DIR "/assets/";
  const List<art::Swatch> palette = parsePalette(readFile(assets + "palette.txt"));
  int grids = 0;
  for (const File& file : readFolder(assets + "sprites")) {
    for (const Drawing& drawing : parseSprites(file, palette)) {
      if (drawing.sprite.isPart) continue;
      const art::Sprite* sprite = art::find(drawing.name);
      ASSERT_NE(sprite, nullptr) << drawing.where;
      if (!drawing.recipes[0].empty()) continue;
      EXPECT_EQ(sprite->frames[0].pixels, drawing.sprite.frames[0].pixels) << drawing.where;
      ++grids;
    }
  }
  EXPECT_GT(grids, 50);
}

TEST(Pack, NamesTheLineAndTheCauseOfAFaultInASprite) {
  const std::vector<std::pair<std::string, std::string>> faults{
      {"rr\n", "1: expected 'sprite' or 'part'"},
      {"sprite\n", "1: expected a name at the end of the line"},
      {"sprite Big\nr\n", "1: 'Big' is no name"},
      {"sprite 1st\nr\n", "1: '1st' is no name"},
      {"sprite a\n", "1: 'a' has no frames"},
      {"sprite a fast\nr\n", "1: unknown setting 'fast'"},
      {"sprite a at 3\nr\n", "1: expected a pair such as 3,4, not '3'"},
      {"sprite a size 9999,1\nr\n", "1: expected a number from 1 to 1024, not '9999'"},
      {"sprite a beats 0\nr\n", "1: expected a number from 1 to"},
      {"sprite a size 2,2\nr\n", "1: the grid is not of this size"},
      {"sprite a order 0 1\nr\n", "1: there is no frame 1"},
      {"sprite a beats 1 2 3\nr g\n", "1: 'beats' has 3 values for 2 steps"},
      {"sprite a head 0,0 1,1\nr\n", "1: 'head' has 2 values for 1 frames"},
      {"sprite a\nrr\nr\n", "3: frame 0 is 1 wide here, not 2"},
      {"sprite a\nr r\nr\n", "3: this row has 1 frames, and the first has 2"},
      {"sprite a\nrx\n", "2: 'x' is not in the palette"},
      {"sprite a\nr\n\npart a\nr\n", "4: 'a' is already drawn at a.txt:1"},
      {"sprite a\nframe =r 0,0 1x1\n", "2: a composed sprite needs a size"},
      {"sprite a size 1,1\nframe\n", "2: a frame needs a layer"},
      {"sprite a size 1,1\n+ =r 0,0 1x1\n", "2: '+' must follow a frame"},
      {"sprite a size 1,1\nframe =r 0,0\n", "2: a fill needs a size"},
      {"sprite a size 1,1\nframe =r 0,0 1x1\nr\n", "3: expected 'frame', '+' or a blank line"},
      {"sprite a size 1,1\nframe ~ 0,0\n", "2: a layer starts with the name of a sprite"},
      {"sprite a size 1,1\nframe b/r 0,0\n", "2: colours are swapped in pairs"},
      {"sprite a size 1,1\nframe b 0,0\n", "2: there is no sprite or part 'b'"},
      {"sprite a size 1,1\nframe b:1 0,0\n\npart b\nr\n", "2: 'b' has no frame 1"},
      {"sprite a size 1,1\nframe a 0,0\n", "2: 'a' is composed of itself"},
      {"sprite a size 1,1\nframe b 0,0\n\npart b size 1,1\nframe a 0,0\n", "5: 'a' is composed of itself"},
  };
  for (const auto& [text, fault] : faults)
    EXPECT_THAT(faultOf(text), ::testing::StartsWith("a.txt:" + fault));
}

TEST(Pack, NamesTheLineAndTheCauseOfAFaultInThePalette) {
  std::string crowded;
  for (const char letter : std::string_view("abcdefghijklmnopqrstuvwxyzABCDEFG")) {
    crowded += letter + std::string(" 000000 black a a a\n");
  }
  const std::vector<std::pair<std::string, std::string>> faults{
      {"red ff0000 red r r r\n", "1: expected one letter, not 'red'"},
      {"r ff00 red r r r\n", "1: expected a colour such as 4fa59b, not 'ff00'"},
      {"r ff0000 red r r\n", "1: expected a letter at the end of the line"},
      {"r ff0000 red r r x\n", "1: 'x' is not in the palette"},
      {"r ff0000 red r r r\nr 000000 black r r r\n", "2: 'r' is already in the palette"},
      {crowded, "33: a palette has 32 colours at most"},
  };
  for (const auto& [text, fault] : faults) EXPECT_EQ(faultOf("", text), "palette.txt:" + fault);
}

TEST(Pack, RefusesMoreSpritesThanItCanNumber) {
  std::string text;
  for (int i = 0; i < art::kMostSprites; ++i) text += "sprite a" + std::to_string(i) + "\nr\n";
  EXPECT_EQ(faultOf(text), "no fault");
  EXPECT_THAT(faultOf(text + "sprite b\nr\n"), ::testing::EndsWith("the pack holds no more sprites"));
}

TEST(Packer, KeepsOnlyTheChosenSpritesAndThePublicOnes) {
  const std::vector<File> files{{"a.txt",
                                 "sprite bed\nr\n\nsprite hat-a\nr\n\nsprite hat-b\ng\n\nsprite ball\nb\n\n"
                                 "sprite balloon\nb\n\nsprite walk public\nr\n"}};
  const auto namesWith = [&](const std::string& chosen) {
    return pack({"palette.txt", kSmallPalette}, files, File{"chosen.txt", chosen}).names;
  };
  EXPECT_EQ(namesWith("# Some.\nhat-*\r\n\nball # Not the balloon.\n"), "hat-a\nhat-b\nball\nwalk\n");
  EXPECT_THAT([&] { namesWith("ball\ncap-*\n"); },
              testing::ThrowsMessage<Fault>("chosen.txt:2: there is no sprite 'cap-*'"));
}

}  // namespace
}  // namespace gardenling::packer
