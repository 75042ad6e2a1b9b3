// Writes JSON text in the order given, with no tree in between: records, replies and saves all use it.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace gardenling {

// Inside an object every value has a key; inside a list, and at the top, the key is empty.
class JsonWriter {
 public:
  JsonWriter& number(std::string_view key, std::int64_t value);
  JsonWriter& flag(std::string_view key, bool value);
  JsonWriter& text(std::string_view key, std::string_view value);
  // Writes null for empty text.
  JsonWriter& textOrNull(std::string_view key, std::string_view value);
  // `json` must already be JSON.
  JsonWriter& raw(std::string_view key, std::string_view json);

  JsonWriter& object(std::string_view key = {});
  JsonWriter& list(std::string_view key = {});
  // Ends the innermost object or list.
  JsonWriter& close();

  [[nodiscard]] bool empty() const { return text_.empty(); }
  // The text so far, with whatever is still open closed.
  [[nodiscard]] std::string json() const;

 private:
  std::string text_;
  std::string closers_;
};

}  // namespace gardenling
