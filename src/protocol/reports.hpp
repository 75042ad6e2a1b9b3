// Writes the replies that describe a world. Their types are in web/internal/core/protocol.ts.
#pragma once

#include "base/json_writer.hpp"
#include "world/world.hpp"

namespace gardenling::protocol {

// Each opens an object and leaves it open.
void writeOutcome(JsonWriter& json, Outcome outcome);
void writeOutbox(JsonWriter& json, const Outbox& outbox);
void writeState(JsonWriter& json, const world::World& world);
void writeDetails(JsonWriter& json, const world::World& world);
void writeGifts(JsonWriter& json, const world::World& world);
// What is at home within `margin` of a viewport point. It writes nothing if there is nothing.
void writeHit(JsonWriter& json, const world::World& world, Point point, int margin, bool birdsOnly);

}  // namespace gardenling::protocol
