// The core's std::vector. That compiles its growing, copying and erasing anew for each type of item, which
// was a twentieth of the script; this compiles them once. It has the same names, and only those that are
// used.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <cstring>
#include <initializer_list>
#include <memory>
#include <span>
#include <type_traits>
#include <utility>
#include <vector>

#include "base/out_of_line.hpp"

namespace gardenling {

// The part of a list that is the same for every type. Sizes are in bytes.
class ListMemory {
 protected:
  // Moves one item to bare memory, and ends the old one. Null where copying its bytes will do.
  using Move = void (*)(void* from, void* to);

  constexpr ListMemory() = default;
  OUT_OF_LINE ListMemory(ListMemory&& other) noexcept { exchange(other); }
  ~ListMemory() { ::operator delete(begin_); }

  // These two copy and drop the items as mere bytes.
  OUT_OF_LINE ListMemory& operator=(const ListMemory& other) {
    if (this == &other) return *this;
    forget();
    reserveBytes(other.bytes(), 1, nullptr);
    end_ = moveItems(other.begin_, other.end_, begin_, 1, nullptr);
    count_ = other.count_;
    return *this;
  }
  void forget() {
    end_ = begin_;
    count_ = 0;
  }

  OUT_OF_LINE void exchange(ListMemory& other) noexcept {
    std::swap(begin_, other.begin_);
    std::swap(count_, other.count_);
    std::swap(end_, other.end_);
    std::swap(limit_, other.limit_);
  }
  // Gives bare memory for one more item.
  OUT_OF_LINE void* extend(std::size_t itemSize, Move move) {
    if (end_ == limit_) reserveBytes(2 * bytes() + itemSize, itemSize, move);
    ++count_;
    return std::exchange(end_, end_ + itemSize);
  }
  // Closes up over an item that has been ended.
  OUT_OF_LINE void close(void* item, std::size_t itemSize, Move move) {
    auto* gap = static_cast<std::byte*>(item);
    end_ = moveItems(gap + itemSize, end_, gap, itemSize, move);
    --count_;
  }
  OUT_OF_LINE void reserveBytes(std::size_t wanted, std::size_t itemSize, Move move) {
    if (wanted <= static_cast<std::size_t>(limit_ - begin_)) return;
    auto* larger = static_cast<std::byte*>(::operator new(wanted));
    end_ = moveItems(begin_, end_, larger, itemSize, move);
    limit_ = larger + wanted;
    ::operator delete(std::exchange(begin_, larger));
  }

  // The count and the end say the same, so that neither a span nor a loop needs any arithmetic.
  std::byte* begin_ = nullptr;
  std::size_t count_ = 0;
  std::byte* end_ = nullptr;

 private:
  // `to` may overlap them if it is lower. Returns the new end.
  static std::byte* moveItems(std::byte* from, const std::byte* end, std::byte* to, std::size_t itemSize,
                              Move move) {
    const auto length = static_cast<std::size_t>(end - from);
    if (move == nullptr && length > 0) std::memmove(to, from, length);
    for (std::size_t at = 0; move != nullptr && at < length; at += itemSize) move(from + at, to + at);
    return to + length;
  }
  [[nodiscard]] std::size_t bytes() const { return static_cast<std::size_t>(end_ - begin_); }

  std::byte* limit_ = nullptr;
};

// An item must not point into itself.
template <typename Item>
class List : ListMemory {
 public:
  // NOLINTBEGIN(readability-identifier-naming): the standard library's names.
  using value_type = Item;
  using iterator = Item*;
  using const_iterator = const Item*;

  constexpr List() = default;
  explicit List(std::size_t count) { resize(count); }
  List(std::size_t count, const Item& item) {
    for (reserve(count); count > 0; --count) emplace_back(item);
  }
  List(std::initializer_list<Item> items) {
    for (const Item& item : items) emplace_back(item);
  }
  OUT_OF_LINE List(const List& other) : ListMemory() { *this = other; }
  List(List&&) noexcept = default;
  OUT_OF_LINE ~List() { clear(); }

  List& operator=(const List& other) {
    if constexpr (std::is_trivially_copyable_v<Item>) {
      ListMemory::operator=(other);
    } else {
      copyItems(other);
    }
    return *this;
  }
  OUT_OF_LINE List& operator=(List&& other) noexcept {
    List old(std::move(other));
    swap(old);
    return *this;
  }
  void swap(List& other) noexcept { exchange(other); }
  friend bool operator==(const List& a, const List& b) { return std::ranges::equal(a, b); }
  // For the native command and the tests.
  operator std::vector<Item>() const { return {begin(), end()}; }  // NOLINT(*-explicit-*)

  [[nodiscard]] Item* begin() { return reinterpret_cast<Item*>(begin_); }
  [[nodiscard]] Item* end() { return reinterpret_cast<Item*>(end_); }
  [[nodiscard]] const Item* begin() const { return reinterpret_cast<const Item*>(begin_); }
  [[nodiscard]] const Item* end() const { return reinterpret_cast<const Item*>(end_); }
  [[nodiscard]] Item* data() { return begin(); }
  [[nodiscard]] const Item* data() const { return begin(); }
  [[nodiscard]] std::size_t size() const { return count_; }
  [[nodiscard]] bool empty() const { return count_ == 0; }

  // By way of a span, which checks the index in the builds that are tested.
  Item& operator[](std::size_t index) { return std::span(begin(), size())[index]; }
  const Item& operator[](std::size_t index) const { return std::span(begin(), size())[index]; }
  [[nodiscard]] const Item& at(std::size_t index) const {
    if (index >= size()) std::abort();
    return begin()[index];
  }
  [[nodiscard]] Item& front() { return (*this)[0]; }
  [[nodiscard]] const Item& front() const { return (*this)[0]; }
  [[nodiscard]] Item& back() { return std::span(begin(), size()).back(); }
  [[nodiscard]] const Item& back() const { return std::span(begin(), size()).back(); }

  // The arguments must not lie in this list, as those of push_back may.
  template <typename... Arguments>
  Item& emplace_back(Arguments&&... arguments) {
    return *new (extend(sizeof(Item), mover())) Item(std::forward<Arguments>(arguments)...);
  }
  void push_back(Item item) { emplace_back(std::move(item)); }
  void pop_back() {
    std::destroy_at(&back());
    end_ -= sizeof(Item);
    --count_;
  }
  // NOLINTEND(readability-identifier-naming)

  void reserve(std::size_t count) { reserveBytes(count * sizeof(Item), sizeof(Item), mover()); }
  OUT_OF_LINE void resize(std::size_t count) {
    reserve(count);
    while (size() > count) pop_back();
    while (size() < count) emplace_back();
  }
  OUT_OF_LINE void clear() {
    std::destroy(begin(), end());
    forget();
  }
  void erase(Item* item) {
    std::destroy_at(item);
    close(item, sizeof(Item), mover());
  }
  // `unwanted` sees each item once, in order.
  template <typename Test>
  void eraseIf(Test unwanted) {
    for (Item* item = begin(); item != end();) unwanted(*item) ? erase(item) : static_cast<void>(++item);
  }

 private:
  // In libc++, which the wasm has, no string or smart pointer points into itself either.
#ifdef _LIBCPP_VERSION
  static constexpr bool kAllMoveAsBytes = true;
#else
  static constexpr bool kAllMoveAsBytes = false;
#endif

  OUT_OF_LINE void copyItems(const List& other) {
    if (this == &other) return;
    clear();
    for (const Item& item : other) emplace_back(item);
  }

  static constexpr Move mover() {
    if constexpr (kAllMoveAsBytes || std::is_trivially_copyable_v<Item>) {
      return nullptr;
    } else {
      return [](void* from, void* to) {
        new (to) Item(std::move(*static_cast<Item*>(from)));
        std::destroy_at(static_cast<Item*>(from));
      };
    }
  }
};

}  // namespace gardenling
