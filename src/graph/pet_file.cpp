#include "graph/pet_file.hpp"

namespace gardenling::graph {

bool matchesPath(std::string_view pattern, std::string_view path) {
  std::size_t star = pattern.find('*');
  if (star == std::string_view::npos) return pattern == path;
  if (!path.starts_with(pattern.substr(0, star))) return false;
  // Taking the first place where each piece fits leaves the most room for the rest.
  for (std::size_t matched = star;;) {
    pattern.remove_prefix(star + 1);
    path.remove_prefix(matched);
    star = pattern.find('*');
    if (star == std::string_view::npos) return path.ends_with(pattern);
    matched = path.find(pattern.substr(0, star));
    if (matched == std::string_view::npos) return false;
    matched += star;
  }
}

}  // namespace gardenling::graph
