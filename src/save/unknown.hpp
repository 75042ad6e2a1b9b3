// What a save holds that this build does not know: a later version's keys and ids, or the home in a build
// without one. It is kept beside the world, and goes into the next save.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "base/list.hpp"

namespace gardenling::save {

struct UnknownValue {
  // The object or list that holds it, as a Trail spells it.
  std::string path;
  // Empty in a list.
  std::string key;
  std::string json;
  // For an unknown id in a known field: the name that the world uses instead. The id lasts while that does.
  std::optional<std::string> standIn;
};

using Unknown = List<UnknownValue>;

// Where in a save the reader or the writer is. An item of a list goes by its `id` if it has one, so that what
// is unknown about it stays with it when others come and go.
class Trail {
 public:
  [[nodiscard]] const std::string& path() const { return path_; }
  void enter(std::string_view key);
  // Call with each number that is read or written.
  void pass(std::string_view key, std::int64_t value);
  void leave();

 private:
  struct Level {
    // Of the path outside it.
    std::size_t length = 0;
    bool isItem = false;
    int items = 0;
  };
  std::string path_;
  List<Level> levels_;
};

}  // namespace gardenling::save
