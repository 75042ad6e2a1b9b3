// Looking names up in tables, and writing text as JSON.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace gardenling {

// The names of an enum's values, in their order.
using Names = std::span<const std::string_view>;

// -1 if it is not there.
int indexOf(Names names, std::string_view name);

template <typename Enum>
std::optional<Enum> parse(Names names, std::string_view name) {
  const int index = indexOf(names, name);
  return index < 0 ? std::nullopt : std::optional{static_cast<Enum>(index)};
}

// The name fewest edits away, for "did you mean"; empty if there are no names. Only the first 32 bytes of
// each are compared, so the cost is linear in the number of names.
std::string_view nearest(Names names, std::string_view name);

void appendNumber(std::string& text, std::int64_t number);
// `text`, with these in place of its first # and its second.
std::string filledIn(std::string_view text, std::int64_t first, std::int64_t second = 0);

// Appends `text` as a JSON string.
void appendQuoted(std::string& json, std::string_view text);

}  // namespace gardenling
