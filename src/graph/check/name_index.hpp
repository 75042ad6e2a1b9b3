// Numbers names in the order added, and finds one by binary search, which no choice of names can slow down.
#pragma once

#include <string_view>

#include "base/list.hpp"
#include "base/text.hpp"

namespace gardenling::graph {

// The text of the names must outlive the index.
class NameIndex {
 public:
  // The name's number; a repeated name keeps its first.
  int add(std::string_view name);
  // -1 if it is not there.
  [[nodiscard]] int find(std::string_view name) const;
  [[nodiscard]] Names names() const { return names_; }
  [[nodiscard]] int size() const { return static_cast<int>(names_.size()); }

 private:
  [[nodiscard]] std::size_t rankOf(std::string_view name) const;

  List<std::string_view> names_;
  List<int> sorted_;
};

}  // namespace gardenling::graph
