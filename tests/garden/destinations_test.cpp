#include "pet.hpp"

namespace gardenling::garden::destinations_test {

// Where a pet that starts with this need meets it.
void expectPlaces(std::string_view need, GiftSet owned, const Shares& shares, testing::Edits edits = {},
                  Waypoint start = Waypoint::Entryway) {
  SCOPED_TRACE(need);
  edits.insert({"need", need});
  const auto place = [&](int seed) {
    Pet pet(seed, owned, start, edits);
    while (pet.garden.state() <= State::Walk) pet.tick();
    return nameOf(pet.garden.node());
  };
  expectShares(shares, place, shares.size() == 1 ? 20 : 600);
}

TEST(Destinations, Poop) {
  expectPlaces("poop", {}, {{"out-side-house", 1}});
  expectPlaces("poop", {Gift::Toilet}, {{"in-toilet", 1}});
}

TEST(Destinations, FoodComesFromTheFirstReadySourceThatIsDrawn) {
  const GiftSet sources{Gift::Fruit, Gift::VeggiePatch, Gift::Refrigerator};
  expectPlaces("food", {}, {{"out-lake", 1}});
  expectPlaces(
      "food", sources,
      {{"out-midleft", 1 / 3.}, {"out-right", 1 / 3.}, {"in-kitchen-left", 1 / 6.}, {"out-lake", 1 / 6.}});
  expectPlaces("food", {Gift::Refrigerator}, {{"in-kitchen-left", .5}, {"out-lake", .5}});
  expectPlaces("food", sources, {{"out-lake", 1}},
               {{"cooldowns.fruit", 1}, {"cooldowns.veggie-patch", 1}, {"cooldowns.refrigerator", 1}});
}

TEST(Destinations, Sleep) {
  const GiftSet both{Gift::PicnicMat, Gift::Couch};
  expectPlaces("sleep", {}, {{"in-bedroom", 1}});
  expectPlaces("sleep", {}, {{"out-tree", 1}}, {}, Waypoint::Tree);
  expectPlaces("sleep", {Gift::Couch}, {{"in-living", 1 / 3.}, {"in-bedroom", 2 / 3.}});
  expectPlaces("sleep", both, {{"out-tree", 1 / 6.}, {"in-living", 1 / 6.}, {"in-bedroom", 2 / 3.}});
  expectPlaces("sleep", both, {{"out-tree", 1 / 3.}, {"in-bedroom", 2 / 3.}}, {{"cooldowns.couch", 1}});
}

TEST(Destinations, PreparingAndEating) {
  expectPlaces("prep-food", {Gift::Stove}, {{"in-kitchen-right", 1}}, {{"load", "fish"}});
  expectPlaces("eat", {}, {{"in-living", 1}});
  expectPlaces("eat", {Gift::Tree}, {{"out-tree", .5}, {"in-living", .5}});
}

TEST(Destinations, Reading) {
  expectPlaces("read-spot", {}, {{"in-living", 1}}, {{"poop", 10}});
  expectPlaces("read-spot", {Gift::Toilet}, {{"in-living", 1}});
  expectPlaces("read-spot", {Gift::Tree, Gift::Toilet},
               {{"out-tree", .5}, {"in-toilet", 1 / 3.}, {"in-living", 1 / 6.}}, {{"poop", 10}});
}

TEST(Destinations, AWanderEndsFarAway) {
  const Shares attic{{"in-attic-left", .5}, {"in-attic-right", .5}};
  const Shares lawn{{"out-far-left", .5}, {"out-left", .5}};
  const Shares either{
      {"in-attic-left", .25}, {"in-attic-right", .25}, {"out-far-left", .25}, {"out-left", .25}};
  for (int index = 0; index < kWaypointCount; ++index) {
    SCOPED_TRACE(index);
    expectShares(index <= 8    ? attic
                 : index <= 18 ? either
                               : lawn,
                 [&](int seed) {
                   Random random(static_cast<std::uint32_t>(seed), Stream::Garden);
                   const Situation situation{static_cast<Waypoint>(index), {}, {}};
                   return nameOf(chooseDestination(Need::None, situation, random).place.value());
                 });
  }
}

TEST(Destinations, AWanderOutlastsActivitiesOnTheWay) {
  for (int seed = 0; seed < 20; ++seed) {
    Pet pet(seed, {Gift::Television}, Waypoint::Playroom, {{"destination", "in-attic-left"}});
    EXPECT_EQ(pet.activity().gift, "television");
    pet.until("walk");
    EXPECT_EQ(pet.next().node, "in-stairs-2b");
  }
}

TEST(Destinations, LockingTheGiftOnTheWayFindsAnother) {
  Pet pet(1, {Gift::Toilet}, Waypoint::Office, {{"poop", 700}});
  pet.until("walk");
  pet.until("walk");
  pet.facts.owned = {};
  EXPECT_EQ(pet.until("poop").node, "out-side-house");
}

}  // namespace gardenling::garden::destinations_test
