#include "garden/routes.hpp"

#include <set>

#include "pet.hpp"

namespace gardenling::garden::routes_test {

Waypoint at(int index) { return static_cast<Waypoint>(index); }

bool joined(int a, int b) {
  const std::set<std::pair<int, int>> deadEnds{{8, 27}, {23, 28}, {3, 29}};
  const auto [low, high] = std::minmax(a, b);
  return (high == low + 1 && high <= 26) || deadEnds.contains({low, high});
}

// The map is a tree, so a route along its edges that visits nothing twice is the only one.
TEST(Routes, AllNineHundredFollowTheMapWithNoDetour) {
  for (int from = 0; from < kWaypointCount; ++from) {
    for (int to = 0; to < kWaypointCount; ++to) {
      std::set<int> visited{from};
      for (int here = from; here != to;) {
        const int next = static_cast<int>(nextHop(at(here), at(to)));
        ASSERT_TRUE(joined(here, next) && visited.insert(next).second)
            << from << " to " << to << " at " << here;
        here = next;
      }
    }
  }
}

TEST(Routes, ThePetWalksAllNineHundred) {
  for (int from = 0; from < kWaypointCount; ++from) {
    for (int to = 0; to < kWaypointCount; ++to) {
      Pet pet(1, {}, at(from));
      pet.facts.errand = {Chore::Sweep, at(to)};
      while (pet.tick() != Deed::Swept) ASSERT_LT(pet.out.now, minutes(2)) << from << " to " << to;
      ASSERT_EQ(pet.garden.position(), positionOf(at(to))) << from << " to " << to;
    }
  }
}

TEST(Routes, EveryHopGoesStraightAtAFifthOfAPixelATick) {
  const std::set<int> ladderFeet{14, 19, 23};
  for (int from = 0; from < kWaypointCount; ++from) {
    for (int to = 0; to < kWaypointCount; ++to) {
      if (!joined(from, to)) continue;
      SCOPED_TRACE(std::to_string(from) + " to " + std::to_string(to));
      Pet pet(1, {}, at(from), {{"need", "poop"}, {"destination", nameOf(at(to))}});
      EXPECT_EQ(pet.until("walk").node, nameOf(at(from)));
      const Film hop = pet.film();
      const Point start = positionOf(at(from));
      const Point gap = positionOf(at(to)) - start;
      EXPECT_NEAR(hop.length(), (std::hypot(gap.x, gap.y) - 1) * 5, 3);

      const Scene& midway = hop.scenes[hop.scenes.size() / 2];
      EXPECT_NEAR(midway.pet.figure.at.x, start.x + gap.x / 2.0, 1);
      EXPECT_NEAR(midway.pet.figure.at.y, start.y + gap.y / 2.0, 1);
      EXPECT_EQ(midway.pet.figure.flipped, gap.x < 0);
      const bool ladder = std::abs(from - to) == 1 && ladderFeet.contains(std::min(from, to));
      EXPECT_EQ(midway.pet.figure.sprite, ladder ? "climb" : "walk");

      const bool doorway = std::min(from, to) == 8 && std::max(from, to) == 9;
      EXPECT_EQ(midway.doorOpen, doorway);
      std::vector<std::string> sounds;
      if (doorway) sounds = {"door-open", "door-shut"};
      // It sits down in the tick in which it arrives.
      if (at(to) == Waypoint::Toilet) sounds = {"toilet"};
      EXPECT_EQ(hop.sounds, sounds);
      EXPECT_FALSE(pet.scene().doorOpen);
      EXPECT_EQ(pet.next().stats, (Stats{10, 10, 10}));
    }
  }
}

}  // namespace gardenling::garden::routes_test
