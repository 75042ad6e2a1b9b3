#include "graph/counts.hpp"

#include <algorithm>

#include "base/archive.hpp"
#include "catalog/pet_file_limits.hpp"

namespace gardenling::graph {

int Counts::get(std::string_view name) const {
  const auto found = std::ranges::find(counts_, name, &Count::name);
  return found == counts_.end() ? 0 : found->value;
}

void Counts::set(const std::string& name, int value) {
  auto* old = std::ranges::find(counts_, name, &Count::name);
  if (old == counts_.end() && counts_.size() == kMaxCounts) old = counts_.begin();
  if (old != counts_.end()) counts_.erase(old);
  counts_.emplace_back();
  counts_.back().name = name;
  counts_.back().value = std::clamp(value, -kMaxCount, kMaxCount);
}

void Counts::Count::describe(Archive& archive) {
  archive.text("name", name);
  archive.number("value", value, -kMaxCount, kMaxCount);
}

void Counts::describe(Archive& archive) { archive.list("counts", counts_, kMaxCounts); }

}  // namespace gardenling::graph
