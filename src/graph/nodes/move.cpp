// Plays a sprite at a velocity, on the floor, a wall, the ceiling or in the air.
#include "graph/behaviour.hpp"

namespace gardenling::graph::nodes {

constexpr Behaviour kMove{.motion = Motion::Move};

}  // namespace gardenling::graph::nodes
