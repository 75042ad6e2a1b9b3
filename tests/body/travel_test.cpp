// Routes between ledges, and ceilings.
#include <gtest/gtest.h>

#include <set>

#include "body/body.hpp"

namespace gardenling::body {
namespace {

struct Traveller {
  Traveller(List<Ledge> ledges, Point feet, std::uint32_t seed = 1) : body(seed) {
    page.ledges = std::move(ledges);
    body.sense({&page});
    body.letGo(feet, {});
    while (body.step(outbox) != Event::Landed) continue;
  }

  Travel goTo(Foothold goal, int hurry = 100) {
    for (ticks = 0; ticks < seconds(30); ++ticks) {
      if (const Travel travel = body.travelTo(goal, hurry); travel != Travel::UnderWay) return travel;
      const Point before = body.feet();
      body.step(outbox);
      longestStep = std::max(longestStep, distance(before, body.feet()));
      sprites.insert(body.sprite());
      if (body.ground()) visited.insert(body.foothold().ledge);
    }
    return Travel::UnderWay;
  }

  Page page;
  Body body;
  Outbox outbox;
  int ticks = 0;
  int longestStep = 0;
  std::set<std::string_view> sprites;
  std::set<int> visited;
};

TEST(Travel, GoesUpAStaircaseThatLeadsAwayFromTheGoalFirst) {
  Traveller pet({{1, {900, 580, 100, 20}}, {2, {700, 440, 100, 20}}, {3, {400, 300, 150, 20}}}, {450, 720});
  EXPECT_EQ(pet.goTo({3, {50 * kFine, 0}}), Travel::Arrived);
  EXPECT_EQ(pet.body.feet(), (Point{450, 300}));
  EXPECT_EQ(pet.visited, (std::set{kViewport, 1, 2, 3}));
}

TEST(Travel, ClimbsATallBoxOrTheViewportWhereNoLeapReaches) {
  for (const Rect box : {Rect{500, 200, 300, 500}, Rect{120, 200, 300, 20}}) {
    Traveller pet({{1, box}}, {900, 720});
    EXPECT_EQ(pet.goTo({1, {100 * kFine, 0}}), Travel::Arrived);
    EXPECT_TRUE(pet.sprites.contains("wall"));
  }
}

TEST(Travel, SaysSoWhenThereIsNoWay) {
  Traveller pet({{1, {500, 200, 300, 20}}}, {900, 720});
  EXPECT_EQ(pet.goTo({1, {}}), Travel::NoWay);
  EXPECT_EQ(pet.goTo({7, {}}), Travel::NoWay);
}

TEST(Travel, AHurriedPetCrossesTheScreenInThreeSeconds) {
  Traveller pet({{1, {20, 100, 200, 20}}}, {1260, 720});
  EXPECT_EQ(pet.goTo({1, {100 * kFine, 0}}, 300), Travel::Arrived);
  EXPECT_LT(pet.ticks, seconds(3));
}

TEST(Travel, OnAnyPageItArrivesOrGivesUpAtOnceAndNeverTeleports) {
  int arrivals = 0;
  for (std::uint32_t seed = 0; seed < 200; ++seed) {
    Random random(seed, Stream::Garden);
    List<Ledge> ledges(random.between(1, 14));
    for (int id = 0; id < std::ssize(ledges); ++id) {
      ledges[id] = {id,
                    {random.between(-50, 1150), random.between(40, 700), random.between(70, 600),
                     random.between(9, 300)}};
    }
    const Point start{random.below(1280), random.below(720)};
    Traveller pet(ledges, start);
    const Travel travel = pet.goTo({0, {ledges[0].box.width / 2 * kFine, 0}});
    ASSERT_NE(travel, Travel::UnderWay) << seed;
    ASSERT_LE(pet.ticks, travel == Travel::NoWay ? 0 : seconds(12)) << seed;
    ASSERT_LE(pet.longestStep, 40) << seed;
    if (travel == Travel::NoWay) continue;
    ++arrivals;
    ASSERT_EQ(pet.body.feet().y, ledges[0].box.y);
  }
  EXPECT_GT(arrivals, 140);
}

// Runs a hang to its end, and returns the places at which it hung.
std::vector<Point> hangOut(Traveller& pet) {
  std::vector<Point> places;
  for (int tick = 0; pet.body.step(pet.outbox) != Event::Finished && tick < seconds(30); ++tick) {
    if (pet.body.sprite().empty()) places.push_back(pet.body.feet());
  }
  return places;
}

TEST(Hanging, ItsHandsAreOnTheUndersideAllTheWayAcross) {
  Traveller pet({{1, {300, 500, 200, 60}}}, {320, 720});
  ASSERT_TRUE(pet.body.begin(Motion::Hang));
  const std::vector<Point> places = hangOut(pet);
  ASSERT_FALSE(places.empty());
  for (const Point place : places) {
    ASSERT_EQ(place.y, 560 + 42);
    ASSERT_TRUE(place.x >= 316 && place.x <= 484);
  }
  EXPECT_GT(places.back().x, 470);
  EXPECT_EQ(pet.body.feet().y, 720);
}

TEST(Hanging, ItClimbsANearbySideToTheTopOfTheViewportOrElseCannot) {
  EXPECT_FALSE(Traveller({}, {640, 720}).body.begin(Motion::Hang));
  Traveller pet({}, {1200, 720});
  ASSERT_TRUE(pet.body.begin(Motion::Hang));
  const std::vector<Point> places = hangOut(pet);
  ASSERT_GE(places.size(), 200U);
  EXPECT_EQ(places.front().y, 42);
  EXPECT_LT(places.back().x, 1100);
}

TEST(Hanging, ItRidesAScrollAndDropsWhenTheCeilingGoes) {
  Traveller pet({{1, {300, 500, 600, 60}}}, {320, 720});
  pet.body.begin(Motion::Hang);
  for (int tick = 0; tick < seconds(1); ++tick) pet.body.step(pet.outbox);
  pet.page.ledges[0].box.y -= 520;
  pet.body.sense({&pet.page});
  EXPECT_EQ(pet.body.feet().y, 40 + 42);
  pet.page.ledges.clear();
  pet.body.sense({&pet.page});
  EXPECT_TRUE(hangOut(pet).empty());
  EXPECT_EQ(pet.body.feet().y, 720);
}

}  // namespace
}  // namespace gardenling::body
