// Counts a run's records, and works out from them where the time went.
#pragma once

#include <map>
#include <string>
#include <utility>
#include <vector>

#include "catalog/records.hpp"

namespace gardenling::cli {

class Summary {
 public:
  void add(const Record& record);
  // A row for each kind and name, for a run that ended at `end`.
  std::string table(Tick end);

 private:
  struct Row {
    long count = 0;
    // Only what the pet spends time in has a share.
    bool takesTime = false;
    Tick ticks = 0;
  };

  Row& count(std::string_view kind, std::string_view name);
  // The pet is in `rows` from `now` on, and no longer in those before.
  void enter(std::vector<Row*> rows, Tick now);

  std::map<std::pair<std::string, std::string>, Row> rows_;
  std::vector<Row*> current_;
  Tick since_ = 0;
};

}  // namespace gardenling::cli
