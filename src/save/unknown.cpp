#include "save/unknown.hpp"

#include "base/text.hpp"

namespace gardenling::save {

void Trail::enter(std::string_view key) {
  const std::size_t length = path_.size();
  path_.append("/").append(key);
  if (key.empty()) appendNumber(path_, levels_.back().items++);
  levels_.push_back({length, key.empty()});
}

void Trail::pass(std::string_view key, std::int64_t value) {
  if (levels_.empty() || !levels_.back().isItem || key != "id") return;
  path_.resize(levels_.back().length);
  appendNumber(path_.append("/id="), value);
}

void Trail::leave() {
  path_.resize(levels_.back().length);
  levels_.pop_back();
}

}  // namespace gardenling::save
