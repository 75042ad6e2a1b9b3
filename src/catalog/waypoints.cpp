#include "catalog/waypoints.hpp"

namespace gardenling {

Waypoint nearestWaypoint(Point point) {
  Waypoint nearest{};
  std::int64_t least = INT64_MAX;
  for (int i = 0; i < kWaypointCount; ++i) {
    const auto place = static_cast<Waypoint>(i);
    const Point gap = positionOf(place) - point;
    const std::int64_t squared = std::int64_t{gap.x} * gap.x + std::int64_t{gap.y} * gap.y;
    if (squared < least) {
      least = squared;
      nearest = place;
    }
  }
  return nearest;
}

}  // namespace gardenling
