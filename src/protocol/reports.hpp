// Writes the replies that describe a world. Their types are in web/internal/core/protocol.ts.
#pragma once

#include "base/json_writer.hpp"
#include "protocol/targets.hpp"

namespace gardenling::protocol {

// Each opens an object and leaves it open.
void writeOutbox(JsonWriter& json, const Outbox& outbox);
void writeState(JsonWriter& json, const world::World& world);
// It writes nothing if there is nothing.
void writeTarget(JsonWriter& json, std::optional<Target> target);

}  // namespace gardenling::protocol
