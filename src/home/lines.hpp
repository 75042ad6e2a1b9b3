// Chooses what the pet says, from the topics that are true just now. The words are the host's labels.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "base/random.hpp"

namespace gardenling::home {

// News is told in this order.
// clang-format off
enum class Topic : std::uint8_t {
  Birthday, Belated, Away, Trick, Ripe, Spring, Summer, Autumn, Winter, Age, Food, Toy, Friend, Sight, Rain, Gift,
  Night, Morning, Afternoon, Evening, Back, Again, Close, Touch,
};

struct TopicRow {
  std::string_view name;
  // Its labels are `line.NAME-1` and so on.
  int lines;
};

inline constexpr auto kTopics = std::to_array<TopicRow>({
  {"birthday", 3}, {"belated", 2}, {"away", 5}, {"trick", 4}, {"ripe", 3}, {"spring", 3}, {"summer", 3},
  {"autumn", 3}, {"winter", 3}, {"age", 2}, {"food", 4}, {"toy", 4}, {"friend", 7}, {"sight", 3}, {"rain", 4},
  {"gift", 6}, {"night", 5}, {"morning", 5}, {"afternoon", 5}, {"evening", 5}, {"back", 14}, {"again", 8},
  {"close", 6}, {"touch", 14},
});
// clang-format on

// A set of topics, with a bit for each.
using Topics = int;
constexpr Topics only(Topic topic, bool holds = true) { return holds ? 1 << static_cast<int>(topic) : 0; }

struct Line {
  Topic topic{};
  // From 1.
  int number = 0;
};

class Lines {
 public:
  // News comes first: a topic that has become true and has not been spoken of since. Otherwise any line will
  // do. A line rests once it is said, so there may be none.
  std::optional<Line> choose(Topics holding, int today, Random& random);
  void markTold(Topics topics) { told_ |= topics; }
  void markUntold(Topic topic) { told_ &= ~only(topic); }

  void describe(Archive& archive);

 private:
  static constexpr std::size_t kLineCount = [] {
    int count = 0;
    for (const TopicRow& row : kTopics) count += row.lines;
    return static_cast<std::size_t>(count);
  }();

  Topics told_ = 0;
  // For each line, the first day on which it may be said again.
  std::array<int, kLineCount> freeOn_{};
};

}  // namespace gardenling::home
