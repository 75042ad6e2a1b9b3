#include "save/json_archives.hpp"

namespace gardenling::save {

using Kind = JsonValue::Kind;

const JsonValue* Reader::take(std::string_view key, Kind kind) {
  Level& level = open_.back();
  if (level.value == nullptr) return nullptr;
  const JsonValue* found = nullptr;
  if (level.value->is(Kind::List)) {
    if (level.nextItem < level.value->items.size()) found = &level.value->items[level.nextItem++];
  } else {
    for (const JsonValue& member : level.value->items) {
      if (member.key == key) found = &member;
    }
  }
  if (found == nullptr || found->is(kind)) return found;
  reject(key);
  return nullptr;
}

void Reader::number(std::string_view key, std::int64_t& value, std::int64_t min, std::int64_t max) {
  const JsonValue* found = take(key, Kind::Number);
  if (found == nullptr) return;
  const auto whole = found->integer();
  if (!whole || *whole < min || *whole > max) return reject(key);
  value = *whole;
}

void Reader::flag(std::string_view key, bool& value) {
  if (const JsonValue* found = take(key, Kind::Flag)) value = found->flag;
}

void Reader::text(std::string_view key, std::string& value) {
  if (const JsonValue* found = take(key, Kind::Text)) value = found->text;
}

void Reader::enter(std::string_view key) { open_.push_back({take(key, Kind::Object)}); }

std::size_t Reader::enterList(std::string_view key, std::size_t size, std::size_t maxSize) {
  const JsonValue* found = take(key, Kind::List);
  if (found != nullptr && found->items.size() > maxSize) {
    reject(key);
    found = nullptr;
  }
  open_.push_back({found});
  return found == nullptr ? size : found->items.size();
}

void Reader::reject(std::string_view key) {
  if (!fault_.empty()) return;
  fault_ = "$";
  for (const Level& level : open_) {
    if (level.value == nullptr || level.value->key.empty()) continue;
    fault_ += '.';
    fault_ += level.value->key;
  }
  if (!key.empty()) fault_ += '.';
  fault_ += key;
}

}  // namespace gardenling::save
