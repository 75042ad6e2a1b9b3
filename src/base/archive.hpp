// How a module saves and restores itself without knowing the format: one `describe(Archive&)` names each
// field and its valid range, and serves both ways.
//
// On loading, a missing key leaves the field as it is, so a field added later needs no migration. A value of
// the wrong type or out of range marks the whole save as damaged and leaves the field alone.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/geometry.hpp"
#include "base/text.hpp"
#include "base/ticks.hpp"

namespace gardenling {

// The items of a list are visited in order, with an empty key.
class Archive {
 public:
  [[nodiscard]] virtual bool loading() const = 0;
  virtual void number(std::string_view key, std::int64_t& value, std::int64_t min, std::int64_t max) = 0;
  virtual void flag(std::string_view key, bool& value) = 0;
  virtual void text(std::string_view key, std::string& value) = 0;
  virtual void enter(std::string_view key) = 0;
  // Returns how many items to visit: `size`, or on loading the stored number.
  virtual std::size_t enterList(std::string_view key, std::size_t size, std::size_t maxSize) = 0;
  virtual void leave() = 0;
  // Marks the save as damaged, for a rule that no single range expresses.
  virtual void reject(std::string_view key) = 0;

  void number(std::string_view key, int& value, int min, int max);
  // A count of ticks, from 0 to kForever.
  void ticks(std::string_view key, int& value) { number(key, value, 0, kForever); }
  void moment(std::string_view key, Tick& value) { number(key, value, -kLastTick, kLastTick); }
  // Both coordinates lie within `limit` of zero.
  void point(std::string_view key, Point& value, int limit = kFarthest * kFine);

  // Enums are stored by name, so their order may change. An index of -1 is stored as empty text.
  void name(std::string_view key, int& index, Names names, bool optional = false);

  template <typename Enum>
  void choice(std::string_view key, Enum& value, Names names) {
    int index = static_cast<int>(value);
    name(key, index, names);
    value = static_cast<Enum>(index);
  }

  template <typename Enum>
  void choice(std::string_view key, std::optional<Enum>& value, Names names) {
    int index = value ? static_cast<int>(*value) : -1;
    name(key, index, names, true);
    value = index < 0 ? std::nullopt : std::optional{static_cast<Enum>(index)};
  }

  template <typename Part>
  void object(std::string_view key, Part& part) {
    enter(key);
    part.describe(*this);
    leave();
  }

  template <typename Part>
  void list(std::string_view key, std::vector<Part>& parts, std::size_t maxSize) {
    parts.resize(enterList(key, parts.size(), maxSize));
    for (Part& part : parts) object({}, part);
    leave();
  }

 protected:
  ~Archive() = default;
};

}  // namespace gardenling
