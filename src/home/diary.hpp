// What the pet did while the visitor was last away, counted from the records that nobody was there to see.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "base/list.hpp"
#include "catalog/records.hpp"

namespace gardenling::home {

class Diary {
 public:
  // In the order in which they are told.
  enum class Kind : std::uint8_t { Egg, Hatch, Grow, Medicine, Gift, Read, Fish, Meal, Bath, Sleep, Tickets };

  // These two add to the absence under way.
  void note(std::span<const Record> records);
  void note(Kind kind, int count, std::optional<Gift> gift = {});
  // The absence is over. Only one that is `worthTelling` replaces the page before.
  void finish(bool worthTelling);

  // Writes the list `diary` into an open object.
  void report(JsonWriter& json) const;
  void describe(Archive& archive);

 private:
  struct Entry {
    Kind kind{};
    std::optional<Gift> gift;
    int count = 0;

    void describe(Archive& archive);
  };

  void noteActivity(const StateRecord& record);

  // An absence is lived through in moments, so this is never worth saving.
  List<Entry> draft_;
  List<Entry> page_;
};

}  // namespace gardenling::home
