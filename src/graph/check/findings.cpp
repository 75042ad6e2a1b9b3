#include "graph/check/findings.hpp"

#include <algorithm>

namespace gardenling::graph {

Problem* Findings::add(bool isError, std::string_view code) {
  if (++counts_[isError ? 1 : 0] > kMostListed) return nullptr;
  Problem& problem = problems_.emplace_back();
  problem.isError = isError;
  problem.code = code;
  return &problem;
}

int Findings::addKey(int list, std::string_view key) {
  for (int at = list; at > 0; at = keys_[at - 1].earlier) {
    if (keys_[at - 1].text == key) return list;
  }
  keys_.push_back({key, list});
  return static_cast<int>(keys_.size());
}

List<std::string_view> Findings::keysOf(int list) const {
  List<std::string_view> keys;
  for (; list > 0; list = keys_[list - 1].earlier) keys.push_back(keys_[list - 1].text);
  std::ranges::reverse(keys);
  return keys;
}

std::string Findings::suggest(Names names, std::string_view name) {
  constexpr std::size_t kFewNames = 16;
  std::string text;
  if (names.empty() || comparisons_ <= 0) return text;
  comparisons_ -= static_cast<int>(names.size());
  text += " Did you mean ";
  appendQuoted(text, clipped(nearest(names, name)));
  text += '?';
  if (names.size() > 1 && names.size() <= kFewNames) {
    for (const std::string_view& known : names) {
      text += &known == names.data() ? " Known here: " : ", ";
      text += clipped(known);
    }
    text += '.';
  }
  return text;
}

List<Problem> Findings::finish() {
  const int unlisted = std::max(0, counts_[0] - kMostListed) + std::max(0, counts_[1] - kMostListed);
  if (unlisted > 0) {
    counts_[0] = 0;
    Problem& last = *add(false, "too-many-problems");
    last.path = "$";
    last.message += filledIn("# more problems are not listed. Mend these and check again.", unlisted);
  }
  return std::move(problems_);
}

std::string clipped(std::string_view text) {
  constexpr std::size_t kMostBytes = 120;
  if (text.size() <= kMostBytes) return std::string{text};
  std::size_t end = kMostBytes;
  while (end > 0 && (text[end] & 0xC0) == 0x80) --end;
  return std::string{text.substr(0, end)}.append("…");
}

}  // namespace gardenling::graph
