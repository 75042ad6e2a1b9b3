// Room to read: what pets, friends and birds cover of an article that a visitor scrolls through.
#include <gmock/gmock.h>

#include "pilot.hpp"

namespace gardenling {
namespace {

Json jsonOf(const Rect& box) {
  return {{"x", box.x}, {"y", box.y}, {"width", box.width}, {"height", box.height}};
}

// Sections of a heading and three paragraphs, in a column, with the little house in the corner.
class Reader {
 public:
  Reader(std::uint32_t seed, Point screen, int column, Json settings = Json::object())
      : pilot(seed, withFoldedDock(std::move(settings))), screen_(screen), column_(column) {
    scrollBy(0);
  }

  void scrollBy(int pixels) {
    scrolled_ += pixels;
    Json ledges = Json::array();
    Json content = Json::array();
    text_.clear();
    const int left = (screen_.x - column_) / 2;
    for (int block = 0, y = 100 - scrolled_; y < screen_.y; ++block) {
      const bool heading = block % 4 == 0;
      const Rect box{left, y, heading ? 220 : column_, heading ? 28 : 110};
      y += box.height + (block % 4 == 3 ? 64 : 20);
      if (box.bottom() < 0) continue;
      text_.push_back(box);
      content.push_back(jsonOf(box));
      ledges.push_back(jsonOf({box.x, box.y, box.width, 20}));
      ledges.back()["id"] = block;
    }
    const Json house = jsonOf({screen_.x - 16, screen_.y - 58, 16, 44});
    pilot.send("visitor");
    pilot.send("page", {{"width", screen_.x},
                        {"height", screen_.y},
                        {"ledges", ledges},
                        {"content", content},
                        {"button", house},
                        {"ours", {house}},
                        {"door", {{"x", screen_.x - 8}, {"y", screen_.y - 14}}}});
  }

  bool isOverText(const Figure& figure) const {
    return figure.onPage && body::firstIn(text_, {figure.at.x - 12, figure.at.y - 28, 24, 26}) != nullptr;
  }
  Figure pet() const { return pilot.session.world().scene().pet.figure; }

  // In percent of the time.
  struct Shares {
    int covered = 0;
    int petOut = 0;
    int othersOut = 0;
  };
  Shares read(int duration) {
    Shares looks;
    for (int tick = 0; tick < duration; tick += kBeat) {
      if (tick % seconds(12) == 0) scrollBy(screen_.y * 3 / 5);
      pilot.run(kBeat);
      const Scene scene = pilot.session.world().scene();
      const auto some = [&](auto test) { return std::ranges::any_of(scene.actors, test, &Actor::figure); };
      looks.covered +=
          isOverText(scene.pet.figure) || some([&](auto& one) { return isOverText(one); }) ? 1 : 0;
      looks.petOut += scene.pet.figure.onPage ? 1 : 0;
      looks.othersOut += some([](auto& one) { return one.onPage; }) ? 1 : 0;
    }
    const auto share = [&](int count) { return (count * kBeat * 100 + duration - 1) / duration; };
    return {share(looks.covered), share(looks.petOut), share(looks.othersOut)};
  }

  void bringCompany() {
    for (int i = 0; i < 5; ++i) pilot.send("addFriend", {{"look", "radish"}});
    for (int i = 0; i < 3; ++i) pilot.send("spawnBird");
  }
  void putDown(Point feet) {
    pilot.send("grab");
    pilot.send("drag", {{"x", feet.x}, {"y", feet.y}});
    pilot.send("drop");
  }

  Pilot pilot;

 private:
  static Json withFoldedDock(Json settings) {
    settings.emplace("outings", true);
    settings.emplace("folded", true);
    return settings;
  }

  Point screen_;
  int column_;
  int scrolled_ = 0;
  List<Rect> text_;
};

constexpr Point kPhone{390, 844};
constexpr Point kLaptop{1280, 720};

TEST(Manners, OnAPhoneThePetSeldomCoversTextAndItsCompanyStaysIn) {
  for (std::uint32_t seed = 1; seed <= 3; ++seed) {
    Reader reader(seed, kPhone, 358);
    reader.bringCompany();
    const auto [covered, petOut, othersOut] = reader.read(minutes(5));
    EXPECT_LE(covered, 5) << seed;
    EXPECT_GT(petOut, 0) << "it takes the gap above a heading now and then";
    EXPECT_EQ(othersOut, 0) << seed;
  }
}

TEST(Manners, BesideAColumnEverybodyLivesInTheMargins) {
  for (std::uint32_t seed = 1; seed <= 3; ++seed) {
    Reader reader(seed, kLaptop, 900);
    if (seed > 1) reader.bringCompany();
    const auto [covered, petOut, othersOut] = reader.read(minutes(5));
    EXPECT_LE(covered, 5) << seed;
    EXPECT_GE(petOut, 60) << seed;
    EXPECT_GE(othersOut, seed > 1 ? 60 : 0) << seed;
  }
}

TEST(Manners, WithNoHouseItPeeksFromTheEdge) {
  Reader reader(1, kPhone, 358, {{"garden", false}});
  reader.pilot.send("addFriend", {{"look", "radish"}});
  EXPECT_LE(reader.read(minutes(5)).covered, 5);
  EXPECT_TRUE(reader.pilot.runUntil("place", "page"));
  EXPECT_GE(reader.pet().at.x + 16, 14) << "some of it is seen";
}

TEST(Manners, AnywhereAndASitesOwnGraphGoOverTheText) {
  Reader anywhere(1, kPhone, 358, {{"polite", false}});
  EXPECT_GT(anywhere.read(minutes(3)).covered, 30);
  Reader driven(1, kPhone, 358, {{"garden", false}});
  driven.pilot.use(R"({"nodes": [{"id": "s", "type": "start", "next": "a"},
                                 {"id": "a", "type": "walk", "sprite": "walk", "next": "s"}]})");
  EXPECT_GT(driven.read(minutes(1)).covered, 30);
}

TEST(Manners, PutDownItStaysForTenSecondsAndThenLeavesTheText) {
  for (std::uint32_t seed = 1; seed <= 10; ++seed) {
    Reader reader(seed, kPhone, 358, {{"polite", seed % 2 == 0}});
    reader.pilot.send("page", {{"avoid", {jsonOf({0, 250, 390, 24})}}});
    reader.putDown({200, 270});
    ASSERT_TRUE(reader.pilot.runUntil("place", "page"));
    const Point landed = reader.pet().at;
    ASSERT_TRUE(reader.isOverText(reader.pet()));
    for (int second = 0; second < 10; ++second) {
      reader.pilot.run(seconds(1));
      ASSERT_EQ(reader.pet().at, landed) << seed;
    }
    reader.pilot.run(seconds(3));
    EXPECT_TRUE(seed % 2 != 0 || !reader.isOverText(reader.pet())) << seed;
  }
}

TEST(Manners, ItMovesOffWithinASecondWhateverItIsDoing) {
  for (std::uint32_t seed = 1; seed <= 20; ++seed) {
    Reader reader(seed, kLaptop, 900);
    ASSERT_TRUE(reader.pilot.runUntil("place", "page", minutes(3), kBeat));
    reader.pilot.run(seconds(static_cast<int>(seed)));
    const Rect sidebar{1000, 0, 280, 720};
    reader.pilot.send("page", {{"content", {jsonOf(sidebar), jsonOf({190, 0, 810, 720})}}});
    reader.pilot.run(seconds(1));
    EXPECT_TRUE(!reader.pet().onPage || reader.pet().at.x < 190) << seed;
  }
}

TEST(Manners, ItComesOutForAToyAndGoesBackAfterwards) {
  Reader reader(1, kPhone, 358);
  reader.pilot.send("page", {{"content", {jsonOf({16, 0, 358, 844})}}});
  reader.pilot.run(seconds(20));
  ASSERT_FALSE(reader.pet().onPage);
  EXPECT_EQ(reader.pilot.state()["rect"], jsonOf({374, 786, 16, 44})) << "it is seen in its house";
  EXPECT_EQ(reader.pilot.session.frame().figures.size(), 1);
  EXPECT_FALSE(reader.pilot.session.frame().needsPage);
  reader.pilot.send("toss", {{"kind", "ball"}});
  reader.pilot.run(seconds(25));
  EXPECT_EQ(reader.pilot.records("play").back()["action"], "return");
  EXPECT_FALSE(reader.pet().onPage);
}

TEST(Manners, StayInCallsEverybodyHomeUntilItIsTurnedOff) {
  Reader reader(1, kLaptop, 900);
  reader.bringCompany();
  reader.read(seconds(30));
  reader.pilot.send("configure", {{"stayIn", true}});
  reader.read(seconds(10));
  const auto [covered, petOut, othersOut] = reader.read(minutes(3));
  EXPECT_EQ(petOut + othersOut, 0);
  reader.pilot.send("configure", {{"stayIn", false}});
  EXPECT_TRUE(reader.pilot.runUntil("place", "page", minutes(3), kBeat));
}

TEST(Manners, TheMagpieKeepsOffAFixedBarsButtons) {
  const Rect answers{0, 790, 390, 44};
  for (const bool polite : {true, false}) {
    Reader reader(1, kPhone, 358, {{"polite", polite}});
    reader.pilot.send("page", {{"avoid", {jsonOf(answers)}}});
    reader.pilot.send("fair", {{"action", "begin"}});
    reader.pilot.run(seconds(10));
    const Scene scene = reader.pilot.session.world().scene();
    const auto magpie = std::ranges::find(scene.actors, Role::Magpie, &Actor::role);
    ASSERT_NE(magpie, scene.actors.end());
    EXPECT_TRUE(magpie->figure.onPage);
    EXPECT_LE(magpie->figure.at.y, answers.y);
  }
}

}  // namespace
}  // namespace gardenling
