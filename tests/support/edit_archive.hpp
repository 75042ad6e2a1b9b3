// Puts a module into a given condition by loading a few of its saved fields, such as {"care.health", 0}.
#pragma once

#include <gtest/gtest.h>

#include <map>
#include <string>
#include <utility>
#include <vector>

#include "base/archive.hpp"

namespace gardenling::testing {

struct EditedValue {
  EditedValue(int value) : number(value) {}
  EditedValue(std::string_view value) : text(value) {}
  EditedValue(const char* value) : text(value) {}

  int number = 0;
  std::string text;
};

// A list's path sets its length, and the paths within it apply to its first item.
using Edits = std::map<std::string, EditedValue>;

class EditArchive final : public Archive {
 public:
  explicit EditArchive(Edits edits) : edits_(std::move(edits)) {}
  [[nodiscard]] const Edits& unused() const { return edits_; }
  [[nodiscard]] bool isLoading() const override { return true; }

  void onNumber(std::string_view key, std::int64_t& value, std::int64_t min, std::int64_t max) override {
    if (const auto found = take(key)) value = found.mapped().number;
    if (value < min || value > max) reject(key);
  }
  void onFlag(std::string_view key, bool& value) override {
    if (const auto found = take(key)) value = found.mapped().number != 0;
  }
  void onText(std::string_view key, std::string& value) override {
    if (const auto found = take(key)) value = found.mapped().text;
  }
  void onEnter(std::string_view key) override {
    prefixes_.push_back(key.empty() ? prefixes_.back() : pathOf(key) + ".");
  }
  std::size_t onEnterList(std::string_view key, std::size_t size, std::size_t /*maxSize*/) override {
    if (const auto found = take(key)) size = static_cast<std::size_t>(found.mapped().number);
    enter(key);
    return size;
  }
  void onLeave() override { prefixes_.pop_back(); }
  void onReject(std::string_view key) override { ADD_FAILURE() << pathOf(key) << " cannot hold that value"; }

 private:
  [[nodiscard]] std::string pathOf(std::string_view key) const { return prefixes_.back() + std::string(key); }
  Edits::node_type take(std::string_view key) {
    return edits_.empty() ? Edits::node_type{} : edits_.extract(pathOf(key));
  }

  Edits edits_;
  std::vector<std::string> prefixes_{""};
};

template <typename Part>
void edit(Part& part, Edits edits) {
  EditArchive archive(std::move(edits));
  part.describe(archive);
  for (const auto& [path, value] : archive.unused()) ADD_FAILURE() << "there is no field " << path;
}

}  // namespace gardenling::testing
