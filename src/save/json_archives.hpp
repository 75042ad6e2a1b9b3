// The two directions of an Archive, over JSON.
#pragma once

#include <string>
#include <vector>

#include "base/archive.hpp"
#include "base/json_value.hpp"
#include "base/json_writer.hpp"

namespace gardenling::save {

class Writer final : public Archive {
 public:
  explicit Writer(JsonWriter& json) : json_(json) {}

  [[nodiscard]] bool loading() const override { return false; }
  void number(std::string_view key, std::int64_t& value, std::int64_t /*min*/,
              std::int64_t /*max*/) override {
    json_.number(key, value);
  }
  void flag(std::string_view key, bool& value) override { json_.flag(key, value); }
  void text(std::string_view key, std::string& value) override { json_.text(key, value); }
  void enter(std::string_view key) override { json_.object(key); }
  std::size_t enterList(std::string_view key, std::size_t size, std::size_t /*maxSize*/) override {
    json_.list(key);
    return size;
  }
  void leave() override { json_.close(); }
  void reject(std::string_view /*key*/) override {}

 private:
  JsonWriter& json_;
};

class Reader final : public Archive {
 public:
  explicit Reader(const JsonValue& root) : open_{{&root}} {}

  // The path of the first bad value; empty if there was none.
  [[nodiscard]] const std::string& fault() const { return fault_; }

  [[nodiscard]] bool loading() const override { return true; }
  void number(std::string_view key, std::int64_t& value, std::int64_t min, std::int64_t max) override;
  void flag(std::string_view key, bool& value) override;
  void text(std::string_view key, std::string& value) override;
  void enter(std::string_view key) override;
  std::size_t enterList(std::string_view key, std::size_t size, std::size_t maxSize) override;
  void leave() override { open_.pop_back(); }
  void reject(std::string_view key) override;

 private:
  struct Level {
    // Null inside something that the save does not have.
    const JsonValue* value = nullptr;
    std::size_t nextItem = 0;
  };

  // Null if it is missing or of another kind.
  const JsonValue* take(std::string_view key, JsonValue::Kind kind);

  std::vector<Level> open_;
  std::string fault_;
};

}  // namespace gardenling::save
