// Where each need takes the pet.
#pragma once

#include <optional>

#include "base/random.hpp"
#include "catalog/gifts.hpp"
#include "catalog/waypoints.hpp"
#include "garden/vocabulary.hpp"

namespace gardenling::garden {

// A waypoint to make for, and the gift that makes it worth going there.
struct Destination {
  std::optional<Waypoint> place{};
  std::optional<Gift> gift{};
};

struct Situation {
  Waypoint here{};
  GiftSet owned;
  GiftSet ready;
  bool mayReadOnToilet = false;
};

// Always gives a place.
Destination chooseDestination(Need need, const Situation& situation, Random& random);

}  // namespace gardenling::garden
