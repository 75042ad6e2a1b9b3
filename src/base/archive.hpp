// How a module saves and restores itself without knowing the format: one `describe(Archive&)` names each
// field and its valid range, and serves both ways.
//
// On loading, a missing key leaves the field as it is, so a field added later needs no migration. A value of
// the wrong type or out of range marks the whole save as damaged and leaves the field alone. A name that this
// build does not know is a later version's, and is no damage.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "base/geometry.hpp"
#include "base/list.hpp"
#include "base/out_of_line.hpp"
#include "base/text.hpp"
#include "base/ticks.hpp"

namespace gardenling {

// The items of a list are visited in order, with an empty key.
class Archive {
 public:
  [[nodiscard]] OUT_OF_LINE bool loading() const { return isLoading(); }
  OUT_OF_LINE void number(std::string_view key, std::int64_t& value, std::int64_t min, std::int64_t max) {
    onNumber(key, value, min, max);
  }
  OUT_OF_LINE void flag(std::string_view key, bool& value) { onFlag(key, value); }
  OUT_OF_LINE void text(std::string_view key, std::string& value) { onText(key, value); }
  OUT_OF_LINE void enter(std::string_view key) { onEnter(key); }
  // Returns how many items to visit: `size`, or on loading the stored number.
  OUT_OF_LINE std::size_t enterList(std::string_view key, std::size_t size, std::size_t maxSize) {
    return onEnterList(key, size, maxSize);
  }
  OUT_OF_LINE void leave() { onLeave(); }
  // Marks the save as damaged, for a rule that no single range expresses.
  OUT_OF_LINE void reject(std::string_view key) { onReject(key); }

  void number(std::string_view key, int& value, int min, int max);
  // A count of ticks, from 0 to kForever.
  void ticks(std::string_view key, int& value) { number(key, value, 0, kForever); }
  void moment(std::string_view key, Tick& value) { number(key, value, -kLastTick, kLastTick); }
  // Both coordinates lie within `limit` of zero.
  void point(std::string_view key, Point& value, int limit = kFarthest * kFine);

  // What becomes of a name that this build does not know. Either way the field keeps its value.
  enum class IfUnknown : std::uint8_t { Keep, Forget };

  // Enums are stored by name, so their order may change. An index of -1 is stored as empty text. These all
  // return false for an unknown name.
  bool name(std::string_view key, int& index, Names names, bool optional, IfUnknown ifUnknown);

  template <typename Enum>
  bool choice(std::string_view key, Enum& value, Names names, IfUnknown ifUnknown = IfUnknown::Keep) {
    static_assert(sizeof(Enum) == 1);
    return byteName(key, reinterpret_cast<unsigned char&>(value), names.data(), names.size(), ifUnknown);
  }

  template <typename Enum>
  OUT_OF_LINE bool choice(std::string_view key, std::optional<Enum>& value, Names names,
                          IfUnknown ifUnknown = IfUnknown::Keep) {
    int index = value ? static_cast<int>(*value) : -1;
    const bool known = name(key, index, names, true, ifUnknown);
    value = index < 0 ? std::nullopt : std::optional{static_cast<Enum>(index)};
    return known;
  }

  // A choice that says only what is going on just now, so that an unknown one is not worth keeping.
  template <typename Field>
  bool activity(std::string_view key, Field& value, Names names) {
    return choice(key, value, names, IfUnknown::Forget);
  }

  template <typename Part>
  void object(std::string_view key, Part& part) {
    enter(key);
    part.describe(*this);
    leave();
  }

  template <typename Part>
  void list(std::string_view key, List<Part>& parts, std::size_t maxSize) {
    parts.resize(enterList(key, parts.size(), maxSize));
    for (Part& part : parts) object({}, part);
    leave();
  }

 protected:
  ~Archive() = default;

 private:
  OUT_OF_LINE bool byteName(std::string_view key, unsigned char& value, const std::string_view* names,
                            std::size_t count, IfUnknown ifUnknown);

  // What a format supplies. A virtual call takes several times the code of a plain one, so each is made in
  // one place.
  [[nodiscard]] virtual bool isLoading() const = 0;
  virtual void onNumber(std::string_view key, std::int64_t& value, std::int64_t min, std::int64_t max) = 0;
  virtual void onFlag(std::string_view key, bool& value) = 0;
  virtual void onText(std::string_view key, std::string& value) = 0;
  virtual void onEnter(std::string_view key) = 0;
  virtual std::size_t onEnterList(std::string_view key, std::size_t size, std::size_t maxSize) = 0;
  virtual void onLeave() = 0;
  virtual void onReject(std::string_view key) = 0;
  // The text just read is an unknown name. It is to go into later saves, in a list for good, and elsewhere
  // for as long as the field holds `standIn`.
  virtual void keepUnknown(std::string_view /*key*/, std::string_view /*name*/,
                           std::string_view /*standIn*/) {}
};

}  // namespace gardenling
