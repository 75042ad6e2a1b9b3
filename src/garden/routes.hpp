// How the waypoints join up.
#pragma once

#include "catalog/waypoints.hpp"

namespace gardenling::garden {

// The neighbour of `from` on the one route to `to`; `from` itself if they are the same.
Waypoint nextHop(Waypoint from, Waypoint to);

// These take two neighbours, in either order.
bool isLadder(Waypoint a, Waypoint b);
bool isDoorway(Waypoint a, Waypoint b);

}  // namespace gardenling::garden
