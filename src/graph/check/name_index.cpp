#include "graph/check/name_index.hpp"

#include <algorithm>

namespace gardenling::graph {

std::size_t NameIndex::rankOf(std::string_view name) const {
  const auto isBefore = [&](int number) { return names_[number] < name; };
  return std::partition_point(sorted_.begin(), sorted_.end(), isBefore) - sorted_.begin();
}

int NameIndex::find(std::string_view name) const {
  const std::size_t rank = rankOf(name);
  return rank < sorted_.size() && names_[sorted_[rank]] == name ? sorted_[rank] : -1;
}

int NameIndex::add(std::string_view name) {
  if (const int known = find(name); known >= 0) return known;
  const int number = size();
  const auto rank = static_cast<std::ptrdiff_t>(rankOf(name));
  sorted_.push_back(number);
  std::copy_backward(sorted_.begin() + rank, sorted_.end() - 1, sorted_.end());
  sorted_[rank] = number;
  names_.push_back(name);
  return number;
}

}  // namespace gardenling::graph
