// The commands for care, the market, the birds and the fair.
#pragma once

#include <string_view>

#include "base/json_value.hpp"
#include "base/json_writer.hpp"
#include "world/world.hpp"

namespace gardenling::protocol {

// False if the command is not one of these.
bool deal(world::World& world, std::string_view command, const JsonValue& given, JsonWriter& reply);

}  // namespace gardenling::protocol
