// Tables with one row for each value of an enum, in which the order of the rows means nothing.
#pragma once

#include <array>
#include <cstddef>

namespace gardenling {

// Each row names its own value in a field `key`. A value that is repeated or left out fails to compile.
template <typename Row, std::size_t Count>
class Rows {
 public:
  consteval explicit Rows(const std::array<Row, Count>& rows) {
    std::array<bool, Count> seen{};
    for (const Row& row : rows) {
      const auto index = static_cast<std::size_t>(row.key);
      if (seen.at(index)) twoRowsHaveOneKey();
      seen[index] = true;
      rows_[index] = row;
    }
  }

  constexpr const Row& operator[](decltype(Row::key) key) const {
    return rows_[static_cast<std::size_t>(key)];
  }
  [[nodiscard]] constexpr auto begin() const { return rows_.begin(); }
  [[nodiscard]] constexpr auto end() const { return rows_.end(); }
  [[nodiscard]] constexpr std::size_t size() const { return Count; }

  // One text column as the enum's names, for saves and commands.
  template <typename Text>
  [[nodiscard]] constexpr std::array<Text, Count> column(Text Row::*field) const {
    std::array<Text, Count> values{};
    for (std::size_t i = 0; i < Count; ++i) values[i] = rows_[i].*field;
    return values;
  }

 private:
  static void twoRowsHaveOneKey();

  std::array<Row, Count> rows_{};
};

}  // namespace gardenling
