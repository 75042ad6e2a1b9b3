#include "base/list.hpp"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <algorithm>
#include <memory>
#include <string>
#include <vector>

namespace gardenling::list_test {
namespace {

// Does the same to a list and to a vector. `make` gives an item for a number.
template <typename Make>
void actsAsAVector(const std::vector<std::uint8_t>& steps, Make make) {
  using Item = decltype(make(0));
  List<Item> list;
  std::vector<Item> vector;
  for (const std::uint8_t step : steps) {
    const std::size_t at = vector.empty() ? 0 : step / 8U % vector.size();
    const auto isUnwanted = [&](const Item& item) { return item == make(step / 8 % 3); };
    switch (vector.empty() ? 0 : step % 8) {
      case 1:
        list.push_back(list[at]);
        vector.push_back(vector[at]);
        break;
      case 2:
        list.erase(&list[at]);
        vector.erase(vector.begin() + static_cast<int>(at));
        break;
      case 3:
        list.eraseIf(isUnwanted);
        std::erase_if(vector, isUnwanted);
        break;
      case 4:
        list.resize(step / 8U);
        vector.resize(step / 8U);
        break;
      case 5: {
        List<Item> other{make(1), make(2)};
        other = list;
        list = std::move(other);
        break;
      }
      default: list.push_back(make(step % 3)); vector.push_back(make(step % 3));
    }
    RC_ASSERT(std::ranges::equal(List<Item>(list), vector));
  }
}

RC_GTEST_PROP(List, OfNumbersActsAsAVector, (const std::vector<std::uint8_t>& steps)) {
  actsAsAVector(steps, [](int number) { return number; });
}

// A short string points into itself, and a long one owns memory.
RC_GTEST_PROP(List, OfStringsActsAsAVector, (const std::vector<std::uint8_t>& steps)) {
  actsAsAVector(steps, [](int number) { return std::string(1 + 20 * number, 'a'); });
}

TEST(List, EndsEachItemOnce) {
  const auto shared = std::make_shared<int>();
  {
    List<std::shared_ptr<int>> list(5, shared);
    list.push_back(shared);
    list.erase(list.begin());
    list.pop_back();
    EXPECT_EQ(shared.use_count(), 5);
    list = {shared};
    EXPECT_EQ(shared.use_count(), 2);
  }
  EXPECT_EQ(shared.use_count(), 1);
}

}  // namespace
}  // namespace gardenling::list_test
