#include "save/unknown.hpp"

#include <utility>

namespace gardenling::save {

void Trail::enter(std::string_view key) {
  std::string inner = path();
  inner += '/';
  inner += key;
  if (key.empty()) inner += std::to_string(levels_.back().items++);
  levels_.push_back({std::move(inner), key.empty()});
}

void Trail::pass(std::string_view key, std::string_view value) {
  Level& level = levels_.back();
  if (!level.isItem || key != "id") return;
  level.path = levels_[levels_.size() - 2].path;
  level.path.append("/id=").append(value);
}

}  // namespace gardenling::save
