// Changing values and lists by way of constructors alone. For each type that it touches, `=`, `erase` or
// `resize` compiles a second and a third copy of what the constructor does, and together those were a
// twentieth of the script.
#pragma once

#include <cstddef>
#include <memory>
#include <utility>
#include <vector>

namespace gardenling {

// Like `target = source`. The source must not be the target, or a part of it.
template <typename Value, typename Source>
Value& replace(Value& target, Source&& source) {
  std::destroy_at(&target);
  return *std::construct_at(&target, std::forward<Source>(source));
}

template <typename Item>
void setSize(std::vector<Item>& list, std::size_t size) {
  while (list.size() > size) list.pop_back();
  while (list.size() < size) list.emplace_back();
}

// Keeps the order of the others. `unwanted` sees each item once, in order.
template <typename Item, typename Test>
void removeIf(std::vector<Item>& list, Test unwanted) {
  Item* next = list.data();
  for (Item& item : list) {
    if (unwanted(item)) continue;
    if (next != &item) replace(*next, std::move(item));
    ++next;
  }
  while (list.data() + list.size() > next) list.pop_back();
}

}  // namespace gardenling
