// The two directions of an Archive, over JSON.
#pragma once

#include <string>

#include "base/archive.hpp"
#include "base/json_value.hpp"
#include "base/json_writer.hpp"
#include "base/list.hpp"
#include "save/unknown.hpp"

namespace gardenling::save {

class Writer final : public Archive {
 public:
  // Writes `unknown` back where it was, and takes out of it what the world has replaced.
  Writer(JsonWriter& json, Unknown& unknown) : json_(json), unknown_(unknown) {}

  [[nodiscard]] bool isLoading() const override { return false; }
  void onNumber(std::string_view key, std::int64_t& value, std::int64_t min, std::int64_t max) override;
  void onFlag(std::string_view key, bool& value) override;
  void onText(std::string_view key, std::string& value) override;
  void onEnter(std::string_view key) override;
  std::size_t onEnterList(std::string_view key, std::size_t size, std::size_t maxSize) override;
  void onLeave() override;
  void onReject(std::string_view /*key*/) override {}

 private:
  // The world is about to write this key. Returns the unknown id to write instead, if `name` only stands in
  // for one.
  const UnknownValue* claim(std::string_view key, const std::string* name = nullptr);

  JsonWriter& json_;
  Unknown& unknown_;
  Trail trail_;
};

class Reader final : public Archive {
 public:
  // Adds to `unknown` whatever nothing asks for.
  Reader(const JsonValue& root, Unknown& unknown) : unknown_(unknown) { open_.push_back({&root}); }

  // The path of the first bad value; empty if there was none.
  [[nodiscard]] const std::string& fault() const { return fault_; }

  [[nodiscard]] bool isLoading() const override { return true; }
  void onNumber(std::string_view key, std::int64_t& value, std::int64_t min, std::int64_t max) override;
  void onFlag(std::string_view key, bool& value) override;
  void onText(std::string_view key, std::string& value) override;
  void onEnter(std::string_view key) override;
  std::size_t onEnterList(std::string_view key, std::size_t size, std::size_t maxSize) override;
  void onLeave() override;
  void onReject(std::string_view key) override;
  void keepUnknown(std::string_view key, std::string_view name, std::string_view standIn) override;

 private:
  struct Level {
    // Null inside something that the save does not have.
    const JsonValue* value = nullptr;
    // Into `taken_`.
    std::size_t firstTaken = 0;
    std::size_t nextItem = 0;
  };

  // Null if it is missing or of another kind.
  const JsonValue* take(std::string_view key, JsonValue::Kind kind);

  UnknownValue& keep(std::string_view key, const JsonWriter& value);

  List<Level> open_;
  // The members of the open objects that were asked for.
  List<const JsonValue*> taken_;
  Unknown& unknown_;
  Trail trail_;
  std::string fault_;
};

}  // namespace gardenling::save
