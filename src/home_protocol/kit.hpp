// Joins the home to a session: its commands, and the garden's picture.
#pragma once

#include "home/home.hpp"
#include "protocol/command.hpp"

namespace gardenling::home_protocol {

// For protocol::Shared.
const protocol::HomeKit* kit();

// The world must have been made with the kit.
inline const home::Home& homeOf(const world::World& world) {
  return static_cast<const home::Home&>(world.home());  // NOLINT(*-static-cast-downcast)
}
inline home::Home& homeOf(const world::World::Change& change) {
  return static_cast<home::Home&>(change.home());  // NOLINT(*-static-cast-downcast)
}

}  // namespace gardenling::home_protocol
