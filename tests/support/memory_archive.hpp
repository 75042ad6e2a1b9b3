// Saves one module and restores it into another, failing the test if a value is outside its declared range.
#pragma once

#include <gtest/gtest.h>

#include <deque>
#include <string>

#include "base/archive.hpp"

namespace gardenling::testing {

class MemoryArchive final : public Archive {
 public:
  void rewind() { loading_ = true; }
  [[nodiscard]] bool isLoading() const override { return loading_; }

  void onNumber(std::string_view key, std::int64_t& value, std::int64_t min, std::int64_t max) override {
    pass(numbers_, value);
    if (value < min || value > max) ADD_FAILURE() << key << " is out of range: " << value;
  }
  void onFlag(std::string_view key, bool& value) override {
    std::int64_t wide = value ? 1 : 0;
    number(key, wide, 0, 1);
    value = wide != 0;
  }
  void onText(std::string_view /*key*/, std::string& value) override { pass(texts_, value); }
  void onEnter(std::string_view /*key*/) override {}
  std::size_t onEnterList(std::string_view key, std::size_t size, std::size_t maxSize) override {
    auto wide = static_cast<std::int64_t>(size);
    number(key, wide, 0, static_cast<std::int64_t>(maxSize));
    return static_cast<std::size_t>(wide);
  }
  void onLeave() override {}
  void onReject(std::string_view key) override { ADD_FAILURE() << key << " was rejected"; }

 private:
  template <typename Value>
  void pass(std::deque<Value>& queue, Value& value) {
    if (!loading_) return queue.push_back(value);
    ASSERT_FALSE(queue.empty()) << "more is read than was written";
    value = queue.front();
    queue.pop_front();
  }

  bool loading_ = false;
  std::deque<std::int64_t> numbers_;
  std::deque<std::string> texts_;
};

template <typename Part>
void saveAndRestore(Part& from, Part& to) {
  MemoryArchive archive;
  from.describe(archive);
  archive.rewind();
  to.describe(archive);
}

}  // namespace gardenling::testing
