#include "garden/routes.hpp"

#include <algorithm>

namespace gardenling::garden {
namespace {

// Where a dead end leaves the path. A waypoint on the path is its own junction.
Waypoint junctionOf(Waypoint place) {
  switch (place) {
    case Waypoint::Right: return Waypoint::FrontDoor;
    case Waypoint::Toilet: return Waypoint::Stairs3Bottom;
    case Waypoint::SideHouse: return Waypoint::MidLeft;
    default: return place;
  }
}

}  // namespace

Waypoint nextHop(Waypoint from, Waypoint to) {
  if (from == to) return from;
  if (junctionOf(from) != from) return junctionOf(from);
  if (junctionOf(to) == from) return to;
  return static_cast<Waypoint>(static_cast<int>(from) + (junctionOf(to) > from ? 1 : -1));
}

bool isLadder(Waypoint a, Waypoint b) {
  return std::min(a, b) >= Waypoint::Entryway && positionOf(a).y != positionOf(b).y;
}

bool isDoorway(Waypoint a, Waypoint b) {
  return std::min(a, b) == Waypoint::FrontDoor && std::max(a, b) == Waypoint::Entryway;
}

}  // namespace gardenling::garden
