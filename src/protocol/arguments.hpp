// Reads a command's arguments. None of these fails: the glue has already told the site of its mistakes.
#pragma once

#include <cstdint>
#include <optional>

#include "base/geometry.hpp"
#include "base/json_value.hpp"
#include "catalog/gifts.hpp"
#include "protocol/targets.hpp"

namespace gardenling::protocol {

// Rounded and clamped; 0, clamped, if it is no number.
int wholeOf(const JsonValue& value, int min = -kFarthest / 2, int max = kFarthest / 2);
std::uint8_t coatOf(const JsonValue& value);
std::optional<Point> pointOf(const JsonValue& value);
Rect rectOf(const JsonValue& value);
// From `role` and `id`.
std::optional<Target> targetOf(const JsonValue& value);
// Unknown names are skipped.
GiftSet giftsOf(const JsonValue& list, const Environment& environment);

// Changes the fields that the arguments of `configure`, `page` or `clock` name.
void readEnvironment(const JsonValue& given, Environment& environment);

}  // namespace gardenling::protocol
