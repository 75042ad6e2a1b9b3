// Gathers the problems of one reading, and bounds what a file full of them can cost.
#pragma once

#include <array>
#include <forward_list>
#include <string>
#include <string_view>

#include "base/list.hpp"
#include "base/text.hpp"
#include "graph/problem.hpp"

namespace gardenling::graph {

class Findings {
 public:
  // Of errors, and again of warnings. The rest are only counted.
  static constexpr int kMostListed = 500;

  // The new problem for the caller to fill in, or null if enough are listed.
  Problem* add(bool isError, std::string_view code);
  [[nodiscard]] bool failed() const { return counts_[1] > 0; }

  // Sentences that offer the nearest of `names`, and all of them if they are few. Each begins with a space.
  std::string suggest(Names names, std::string_view name);

  List<Problem> finish();

  // The next two hold what fields would otherwise own, so that a field costs nothing to copy or to drop.
  // Text that lasts as long as the reading.
  std::string& keep(std::string_view text) { return kept_.emplace_front(text); }
  // Lists of the keys that were asked of each object. A list goes by its last entry, counted from 1.
  int addKey(int list, std::string_view key);
  [[nodiscard]] List<std::string_view> keysOf(int list) const;

 private:
  struct Key {
    std::string_view text;
    int earlier = 0;
  };

  List<Problem> problems_;
  std::forward_list<std::string> kept_;
  List<Key> keys_;
  // Of warnings, then errors.
  std::array<int, 2> counts_{};
  // Names left to compare with: five suggestions among 10,000 nodes, and all of them in a file of usual size.
  int comparisons_ = 50'000;
};

// The start of text that may be very long, cut between characters.
std::string clipped(std::string_view text);

}  // namespace gardenling::graph
