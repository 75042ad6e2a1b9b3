#include "garden/destinations.hpp"

#include <array>

namespace gardenling::garden {
namespace {

constexpr Destination kUnderTree{Waypoint::Tree, Gift::Tree};
constexpr Destination kOnToilet{Waypoint::Toilet, Gift::Toilet};

Destination foodSource(const GiftSet& ready, Random& random) {
  if (ready.has(Gift::Fruit) && random.chance(1, 3)) return {Waypoint::MidLeft, Gift::Fruit};
  if (ready.has(Gift::VeggiePatch) && random.chance(1, 2)) return {Waypoint::Right, Gift::VeggiePatch};
  if (ready.has(Gift::Refrigerator) && random.chance(1, 2))
    return {Waypoint::KitchenLeft, Gift::Refrigerator};
  return {Waypoint::Lake};
}

Destination sleepingPlace(const Situation& situation, Random& random) {
  if (situation.here == Waypoint::Tree) return {Waypoint::Tree};
  const bool mat = situation.ready.has(Gift::PicnicMat);
  const bool couch = situation.ready.has(Gift::Couch);
  if (!(mat || couch) || !random.chance(1, 3)) return {Waypoint::Bedroom};
  if (mat && (!couch || random.chance(1, 2))) return {Waypoint::Tree, Gift::PicnicMat};
  return {Waypoint::Living, Gift::Couch};
}

// A wander ends at the far end of the garden or of the house, so that it passes most gifts.
Destination farEnd(Waypoint here, Random& random) {
  static constexpr std::array kEnds{Waypoint::FarLeft, Waypoint::Left, Waypoint::AtticLeft,
                                    Waypoint::AtticRight};
  const int first = here <= Waypoint::FrontDoor ? 2 : 0;
  const int last = here >= Waypoint::Stairs2Bottom ? 1 : 3;
  return {kEnds[static_cast<std::size_t>(random.between(first, last))]};
}

}  // namespace

Destination chooseDestination(Need need, const Situation& situation, Random& random) {
  const GiftSet owned = situation.owned;
  switch (need) {
    case Need::Poop: return owned.has(Gift::Toilet) ? kOnToilet : Destination{Waypoint::SideHouse};
    case Need::Food: return foodSource(situation.ready, random);
    case Need::Sleep: return sleepingPlace(situation, random);
    case Need::PrepFood: return {Waypoint::KitchenRight};
    case Need::Eat:
    case Need::ReadSpot:
      if (owned.has(Gift::Tree) && random.chance(1, 2)) return kUnderTree;
      if (need == Need::ReadSpot && owned.has(Gift::Toilet) && situation.mayReadOnToilet &&
          random.chance(2, 3)) {
        return kOnToilet;
      }
      return {Waypoint::Living};
    case Need::ReturnBook: return {Waypoint::Bookshelf};
    default: return farEnd(situation.here, random);
  }
}

}  // namespace gardenling::garden
