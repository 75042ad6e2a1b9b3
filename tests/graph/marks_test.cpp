// Where a pet's head, hands and eyes are taken to be.
#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include <algorithm>
#include <map>

#include "sized_host.hpp"

namespace gardenling::graph {
namespace {

using Rows = std::vector<std::string>;

// Its one image is a grid of letters, each `zoom` pixels a side.
class DrawnHost final : public ReaderHost {
 public:
  DrawnHost(Rows rows, int zoom) : rows_(std::move(rows)), zoom_(zoom) {}

  List<ImageReport> measure(Names /*addresses*/) override {
    return {{static_cast<int>(rows_[0].size()) * zoom_, static_cast<int>(rows_.size()) * zoom_, {}, {}}};
  }

  std::string_view sample(int /*image*/, const Rect& frame, int step) override {
    const std::map<char, std::string> colours{{'.', std::string(4, 0)},  {'k', "\x20\x18\x18\xff"},
                                              {'o', "\xe8\x83\x3a\xff"}, {'w', "\xff\xf4\xe0\xff"},
                                              {'n', "\x30\x30\x48\xff"}, {'y', "\xf9\xe0\x40\xff"}};
    rgba_.clear();
    for (int y = frame.y; y + step <= frame.bottom(); y += step) {
      for (int x = frame.x; x + step <= frame.right(); x += step)
        rgba_ += colours.at(letterAt({x + step / 2, y + step / 2}));
    }
    return rgba_;
  }

  [[nodiscard]] char letterAt(Point pixel) const { return rows_.at(pixel.y / zoom_).at(pixel.x / zoom_); }

  Marks marks(const std::string& fields = "") {
    const Reading reading = readPetFile(R"({"sprites": {"idle": {"image": "a")" + fields + "}}}", *this);
    return reading.file->sprites.at(0).frames.at(0).marks;
  }

 private:
  Rows rows_;
  int zoom_;
  std::string rgba_;
};

// clang-format off
// Its ears and its tail are higher than its skull, and one eye touches its muzzle.
const Rows kFox{
    ".......k....k..",
    "kk....kok..kok.",
    "kwk...kookkook.",
    "kwk...koooooook",
    "kwk...kokookook",
    "kok...kokookook",
    "kook..kwoowwwkk",
    ".kokkkkkwwwwwk.",
    ".koooooookkkk..",
    "..koooooowwk...",
    "..kookkkkook...",
    "..kook..kook...",
    "...kk....kk....",
};
const Rows kBlackCat{
    "..........",
    ".nnnnnnnn.",
    ".nnnnnnnn.",
    ".nnynnynn.",
    ".nnynnynn.",
    ".nnnnnnnn.",
    ".nnnnnnnn.",
    "..nnnnnn..",
    "..nnnnnn..",
};
// clang-format on

TEST(Marks, AreGuessedFromASmallAnimal) {
  DrawnHost host(kFox, 1);
  const Marks marks = host.marks();
  EXPECT_EQ(marks.eyes, (std::array{Rect{8, 4, 1, 2}, Rect{11, 4, 1, 2}}));
  EXPECT_EQ(marks.head, (Point{10, 2}));
  EXPECT_EQ(marks.hands, (Point{15, 9}));
  EXPECT_EQ(host.letterAt(marks.skin), 'o');
  EXPECT_EQ(host.letterAt(marks.lash), 'k');
}

TEST(Marks, AreTheSameAtAnySize) {
  for (const int zoom : {3, 8, 21, 100}) {
    DrawnHost host(kFox, zoom);
    const Marks marks = host.marks();
    for (const auto& [eye, x] : {std::pair{marks.eyes[0], 8}, std::pair{marks.eyes[1], 11}}) {
      EXPECT_TRUE(eye.contains({x * zoom, 4 * zoom}) && eye.contains({(x + 1) * zoom - 1, 6 * zoom - 1}))
          << zoom;
      EXPECT_LT(eye.width, 2 * zoom) << zoom;
    }
    EXPECT_NEAR(marks.head.x, 10 * zoom, zoom) << zoom;
    EXPECT_NEAR(marks.head.y, 2 * zoom, zoom) << zoom;
    EXPECT_EQ(host.letterAt(marks.skin), 'o') << zoom;
  }
}

TEST(Marks, PutTheHandsOnTheSideThatItFaces) {
  Rows mirrored = kFox;
  for (std::string& row : mirrored) std::ranges::reverse(row);
  EXPECT_EQ(DrawnHost(mirrored, 1).marks(R"(, "flip": true)").hands, (Point{0, 9}));
}

TEST(Marks, FindBrightEyesInADarkFace) {
  DrawnHost host(kBlackCat, 1);
  const Marks marks = host.marks();
  EXPECT_EQ(marks.eyes, (std::array{Rect{3, 3, 1, 2}, Rect{6, 3, 1, 2}}));
  EXPECT_EQ(host.letterAt(marks.lash), 'y');
  EXPECT_EQ(marks.body, (Rect{1, 1, 8, 8}));
}

TEST(Marks, PassOverWhatFloatsAboveTheHead) {
  Rows rows(12, "oooooooooooo");
  rows[0] = rows[1] = ".......kkkkk";
  rows[2] = "............";
  EXPECT_EQ(DrawnHost(rows, 1).marks().head, (Point{6, 3}));
}

TEST(Marks, GiveNoEyesToAPlainShape) {
  EXPECT_TRUE(DrawnHost(Rows(9, "oooooooo"), 1).marks().eyes[0].empty());
}

TEST(Marks, AreAsTheFileSays) {
  DrawnHost host(kFox, 1);
  const Marks marks = host.marks(R"(, "head": [1, 1], "hands": [2, 3], "eyes": [[1, 3, 1, 2]])");
  EXPECT_EQ(marks.head, (Point{1, 1}));
  EXPECT_EQ(marks.hands, (Point{2, 3}));
  EXPECT_EQ(marks.eyes, (std::array{Rect{1, 3, 1, 2}, Rect{}}));
  EXPECT_TRUE(host.marks(R"(, "eyes": [])").eyes[0].empty());
}

TEST(Marks, FillTheFrameOfAnImageThatMayNotBeRead) {
  const Marks marks = passing(R"({"sprites": {"idle": {"image": "20x30"}}})").sprites[0].frames[0].marks;
  EXPECT_EQ(marks.body, (Rect{0, 0, 20, 30}));
  EXPECT_EQ(marks.head, (Point{10, 0}));
  EXPECT_EQ(marks.hands.x, 20);
}

TEST(Marks, MustLieInTheFrame) {
  for (const std::string field :
       {R"("head": [21, 0])", R"("hands": [1])", R"("eyes": [[19, 0, 2, 2]])", R"("eyes": [[1, 1, 0, 1]])",
        R"("eyes": [[1, 1]])", R"("eyes": [[1, 1, 1, 1], [3, 1, 1, 1], [5, 1, 1, 1]])"}) {
    EXPECT_THAT(codesOf(readSized(R"({"sprites": {"idle": {"image": "20x30", )" + field + "}}}")),
                testing::ElementsAre("bad-value"))
        << field;
  }
}

RC_GTEST_PROP(Marks, OfAnyScribbleLieInIt, ()) {
  const auto width = *rc::gen::inRange<std::size_t>(1, 12);
  const auto row = rc::gen::container<std::string>(width, rc::gen::elementOf(std::string("ooooook.w")));
  const auto rows = *rc::gen::container<Rows>(*rc::gen::inRange<std::size_t>(width, 14), row);
  const int zoom = *rc::gen::element(1, 2, 15);
  const Marks marks = DrawnHost(rows, zoom).marks();
  const Rect frame{0, 0, static_cast<int>(width) * zoom, static_cast<int>(rows.size()) * zoom};
  RC_ASSERT(frame.contains(marks.skin) && frame.contains(marks.lash) && frame.contains(marks.head));
  for (const Rect& eye : marks.eyes)
    RC_ASSERT(eye.empty() ||
              (frame.contains({eye.x, eye.y}) && frame.contains({eye.right() - 1, eye.bottom() - 1})));
}

}  // namespace
}  // namespace gardenling::graph
