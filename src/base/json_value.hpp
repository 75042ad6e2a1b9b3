// Reads JSON text into a plain tree, within limits. Saves, commands and pet files all use it.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "base/list.hpp"

namespace gardenling {

struct JsonValue {
  enum class Kind : std::uint8_t { Null, Flag, Number, Text, List, Object };

  Kind kind = Kind::Null;
  bool flag = false;
  // Always finite.
  double number = 0;
  // A string in valid UTF-8, or a number as it was written.
  std::string text;
  // Its name, if it is a member of an object.
  std::string key;
  // A list's items or an object's members, in the order written.
  List<JsonValue> items;

  // An object's last member of that name, found by a linear search, or a null if there is none.
  const JsonValue& operator[](std::string_view name) const;
  [[nodiscard]] bool is(Kind other) const { return kind == other; }
  // The value, if it is a whole number nearer to zero than 2^53.
  [[nodiscard]] std::optional<std::int64_t> integer() const;
};

struct JsonOptions {
  // Lists and objects within each other.
  int maxDepth = 64;
  int maxValues = 200'000;
  // Allows comments and trailing commas.
  bool lenient = false;
};

struct JsonError {
  enum class Kind : std::uint8_t { Syntax, TooDeep, TooManyValues };

  Kind kind = Kind::Syntax;
  // A literal that completes "expected ...", for a syntax error.
  std::string_view expected;
  std::size_t offset = 0;
  // From 1; the column counts characters.
  int line = 1;
  int column = 1;
};

struct ParsedJson {
  // Null after an error.
  JsonValue root;
  std::optional<JsonError> error;
};

ParsedJson parseJson(std::string_view text, JsonOptions options = {});

// A decimal such as -1.5e3, +2 or .5, and nothing else. Every platform gives the same value: the nearest
// double for up to 15 digits times a power of ten up to 22 either way, and a close one beyond that.
std::optional<double> parseDecimal(std::string_view text);

}  // namespace gardenling
