#include "base/archive.hpp"

namespace gardenling {

void Archive::number(std::string_view key, int& value, int min, int max) {
  std::int64_t wide = value;
  number(key, wide, std::int64_t{min}, std::int64_t{max});
  value = static_cast<int>(wide);
}

void Archive::point(std::string_view key, Point& value, int limit) {
  enter(key);
  number("x", value.x, -limit, limit);
  number("y", value.y, -limit, limit);
  leave();
}

bool Archive::byteName(std::string_view key, unsigned char& value, const std::string_view* names,
                       std::size_t count, IfUnknown ifUnknown) {
  int index = value;
  const bool known = name(key, index, {names, count}, false, ifUnknown);
  value = static_cast<unsigned char>(index);
  return known;
}

bool Archive::name(std::string_view key, int& index, Names names, bool optional, IfUnknown ifUnknown) {
  const std::string_view held = index < 0 ? std::string_view{} : names[static_cast<std::size_t>(index)];
  std::string word(held);
  text(key, word);
  const int found = indexOf(names, word);
  if (found >= 0 || (optional && word.empty())) {
    index = found;
    return true;
  }
  if (ifUnknown == IfUnknown::Keep) keepUnknown(key, word, held);
  return false;
}

}  // namespace gardenling
