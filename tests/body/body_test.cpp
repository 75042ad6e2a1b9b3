#include "body/body.hpp"

#include <gtest/gtest.h>

#include <set>

#include "memory_archive.hpp"

namespace gardenling::body {
namespace {

constexpr Ledge kHeading{1, {200, 300, 400, 40}};

Page pageWith(List<Ledge> ledges) {
  Page page;
  page.ledges = std::move(ledges);
  return page;
}

class BodyTest : public ::testing::Test {
 protected:
  // The first event within `ticks`.
  Event run(int ticks = seconds(30)) {
    for (int i = 0; i < ticks; ++i) {
      if (const Event event = body.step(outbox); event != Event::None) return event;
    }
    return Event::None;
  }
  BodyTest() { sense({}); }
  void sense(Page changed) {
    page = std::move(changed);
    body.sense({&page}, reducedMotion);
  }
  void dropOn(List<Ledge> ledges, Point from) {
    sense(pageWith(std::move(ledges)));
    body.letGo(from, {});
    ASSERT_EQ(run(), Event::Landed);
  }

  Page page;
  bool reducedMotion = false;
  Body body{1};
  Outbox outbox;
};

}  // namespace

TEST_F(BodyTest, LandsOnTheFirstLedgeUnderIt) {
  dropOn({{2, {0, 500, 900, 10}}, kHeading, {3, {0, 50, 900, 10}}}, {300, 100});
  EXPECT_EQ(body.feet(), (Point{300, 300}));
  EXPECT_EQ(body.place(), Place::Page);
}

TEST_F(BodyTest, LandsOnTheFloorBesideALedge) {
  dropOn({kHeading}, {700, 100});
  EXPECT_EQ(body.feet(), (Point{700, 720}));
}

TEST_F(BodyTest, FeetLetGoJustUnderAnEdgeStandOnIt) {
  dropOn({kHeading}, {300, 308});
  EXPECT_EQ(body.feet().y, 300);
}

TEST_F(BodyTest, AThrowCarriesItSidewaysAndUpThroughLedges) {
  sense(pageWith({kHeading}));
  body.letGo({250, 400}, {300, -1000});
  ASSERT_EQ(run(), Event::Landed);
  EXPECT_GT(body.feet().x, 350);
  EXPECT_EQ(body.feet().y, 300);
}

TEST_F(BodyTest, KeepsItsOffsetFromTheHand) {
  body.hold({100, 100}, {105, 90});
  body.dragTo({405, 390});
  EXPECT_EQ(body.feet(), (Point{400, 400}));
  EXPECT_EQ(body.place(), Place::Held);
}

TEST_F(BodyTest, RidesItsLedgeAndFallsWhenItLeavesTheViewportOrGoes) {
  for (const auto& after : {pageWith({{1, {200, 10, 400, 40}}}), pageWith({})}) {
    dropOn({kHeading}, {300, 100});
    sense(pageWith({{1, {180, 120, 400, 40}}}));
    EXPECT_EQ(body.feet(), (Point{280, 120}));
    sense(after);
    EXPECT_EQ(body.place(), Place::Air);
    ASSERT_EQ(run(), Event::Landed);
    EXPECT_EQ(body.feet().y, 720);
  }
}

TEST_F(BodyTest, Walks48PixelsASecondAndTurnsAtTheViewportsEdge) {
  dropOn({}, {1168, 700});
  body.begin(Motion::Walk);
  run(seconds(1));
  EXPECT_EQ(body.feet().x, 1216);
  run(seconds(2));
  EXPECT_EQ(body.feet().x, 1216);
  EXPECT_TRUE(body.flipped());
}

TEST_F(BodyTest, FallsWhenItWalksOff) {
  dropOn({kHeading}, {590, 100});
  body.begin(Motion::Walk);
  EXPECT_EQ(run(), Event::Landed);
  EXPECT_EQ(body.feet().y, 720);
}

TEST_F(BodyTest, JumpsOnlyToALedgeInReachEvenIfItScrollsMeanwhile) {
  dropOn({kHeading}, {300, 700});
  EXPECT_FALSE(body.begin(Motion::Jump));
  sense(pageWith({{1, {200, 600, 400, 40}}}));
  ASSERT_TRUE(body.begin(Motion::Jump));
  run(5);
  sense(pageWith({{1, {200, 550, 400, 40}}}));
  EXPECT_EQ(run(), Event::Finished);
  EXPECT_EQ(body.feet().y, 550);
}

TEST_F(BodyTest, ClimbsAnElementsSideAndStandsOnTop) {
  dropOn({{1, {400, 400, 200, 320}}}, {300, 700});
  ASSERT_TRUE(body.begin(Motion::Climb));
  run(seconds(4));
  EXPECT_EQ(body.feet().x, 384);
  EXPECT_LT(body.feet().y, 700);
  EXPECT_EQ(run(), Event::Finished);
  EXPECT_EQ(body.feet(), (Point{416, 400}));
}

TEST_F(BodyTest, ClimbsTheViewportsSideOnlyWhenNearIt) {
  dropOn({}, {640, 700});
  EXPECT_FALSE(body.begin(Motion::Climb));
  dropOn({}, {60, 700});
  ASSERT_TRUE(body.begin(Motion::Climb));
  run(seconds(3));
  EXPECT_EQ(body.feet().x, 16);
  EXPECT_LT(body.feet().y, 650);
  EXPECT_FALSE(body.finishEarly());
  EXPECT_EQ(run(), Event::Finished);
  EXPECT_EQ(body.feet().y, 720);
}

TEST_F(BodyTest, ChasesInEightDirectionsAndStopsShortOfThePointer) {
  dropOn({}, {640, 700});
  EXPECT_FALSE(body.begin(Motion::Chase));
  std::set<std::pair<int, int>> headings;
  for (const Point pointer : std::vector<Point>{{640, 400},
                                                {900, 400},
                                                {900, 100},
                                                {600, 400},
                                                {300, 400},
                                                {100, 200},
                                                {100, 500},
                                                {400, 200},
                                                {700, 500}}) {
    page.pointer = pointer;
    ASSERT_TRUE(body.begin(Motion::Chase));
    while (body.step(outbox) == Event::None) headings.emplace(body.heading().x, body.heading().y);
    EXPECT_NEAR(distance(body.feet() - Point{0, 16}, pointer), 31, 2);
  }
  EXPECT_EQ(headings.size(), 8U);
}

TEST_F(BodyTest, ComesDownFromAChaseBeforeItWalks) {
  dropOn({kHeading}, {300, 200});
  page.pointer = {300, 100};
  body.begin(Motion::Chase);
  ASSERT_EQ(run(), Event::Finished);
  body.begin(Motion::Walk);
  EXPECT_EQ(run(seconds(1)), Event::None);
  EXPECT_EQ(body.feet().y, 300);
  EXPECT_GT(body.feet().x, 300);
}

TEST_F(BodyTest, ReachesTheDoorFromALedgeWhereverTheDoorIs) {
  for (const Point door : {Point{1200, 680}, Point{20, 30}, Point{5000, -900}}) {
    dropOn({kHeading}, {300, 100});
    Event event = Event::None;
    for (int tick = 0; tick < seconds(30) && event != Event::Home; ++tick) {
      body.headFor(door);
      event = body.step(outbox);
    }
    EXPECT_EQ(body.place(), Place::Garden);
  }
}

TEST_F(BodyTest, WithReducedMotionItCutsToTheLedgeAndStaysPut) {
  reducedMotion = true;
  sense(pageWith({kHeading}));
  body.letGo({300, 100}, {900, 0});
  EXPECT_EQ(run(2), Event::Landed);
  body.begin(Motion::Walk);
  run(seconds(5));
  EXPECT_EQ(body.feet(), (Point{300, 300}));
}

TEST(BodyProperty, NeverLeavesTheViewportAndGoesOnAlikeWhenRestored) {
  for (std::uint32_t seed = 0; seed < 60; ++seed) {
    Random random(seed, Stream::Garden);
    const auto anywhere = [&] { return Point{random.between(-300, 1600), random.between(-300, 1000)}; };
    Body body(seed);
    Body copy(0);
    Outbox outbox;
    Page page;
    body.sense({&page});
    body.standOnFloor();
    for (int round = 0; round < 100; ++round) {
      testing::saveAndRestore(body, copy);
      const int action = random.below(8);
      const Point a = anywhere();
      const Point b = anywhere();
      if (action == 0) {
        page.width = random.between(100, 1400);
        page.height = random.between(100, 900);
        page.ledges.clear();
        for (int id = 0; id < 8; ++id) {
          const Point corner = anywhere();
          page.ledges.push_back({id, {corner.x, corner.y, random.between(1, 700), random.between(1, 400)}});
        }
      }
      page.pointer = b;
      for (Body* each : {&body, &copy}) {
        each->sense({&page});
        if (action == 1) each->letGo(a, {b.x * 4, b.y * -4});
        if (action > 2 && each->place() == Place::Page && !each->committed()) {
          each->begin(static_cast<Motion>(action - 3));
        }
      }
      for (int ticks = random.below(200); ticks >= 0; --ticks) {
        ASSERT_EQ(body.step(outbox), copy.step(outbox));
        ASSERT_EQ(body.feet(), copy.feet());
        ASSERT_TRUE((Rect{16, 32, page.width - 31, page.height - 31}.contains(body.feet()))) << seed;
      }
    }
  }
}

}  // namespace gardenling::body
