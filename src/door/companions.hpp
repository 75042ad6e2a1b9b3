// Where on the page the birds and the magpie are in nobody's way.
#pragma once

#include "catalog/surroundings.hpp"
#include "door/environment.hpp"

namespace gardenling::door {

// Sets `margin`, `perch` and `crowded`.
void findRoomForCompanions(const Environment& environment, Surroundings& around);

}  // namespace gardenling::door
