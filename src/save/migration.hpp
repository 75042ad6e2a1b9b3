// Turns the worlds of earlier save formats into today's, as JSON, so that each part reads one format only.
#pragma once

#include <cstdint>

#include "base/json_value.hpp"

namespace gardenling::save {

// Keys that it does not know stay where they are.
void migrate(JsonValue& world, std::int64_t version);

}  // namespace gardenling::save
