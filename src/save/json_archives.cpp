#include "save/json_archives.hpp"

#include <algorithm>

namespace gardenling::save {
namespace {

using Kind = JsonValue::Kind;

void copyValue(JsonWriter& json, const JsonValue& value) {
  switch (value.kind) {
    case Kind::Null: json.raw(value.key, "null"); return;
    case Kind::Flag: json.flag(value.key, value.flag); return;
    case Kind::Number: json.raw(value.key, value.text); return;
    case Kind::Text: json.text(value.key, value.text); return;
    case Kind::List: json.list(value.key); break;
    case Kind::Object: json.object(value.key); break;
  }
  for (const JsonValue& item : value.items) copyValue(json, item);
  json.close();
}

}  // namespace

const UnknownValue* Writer::claim(std::string_view key, const std::string* name) {
  if (key.empty()) return nullptr;
  const auto isHere = [&](const UnknownValue& kept) { return kept.key == key && kept.path == trail_.path(); };
  for (const UnknownValue& kept : unknown_) {
    if (isHere(kept) && name != nullptr && kept.standIn == *name) return &kept;
  }
  unknown_.eraseIf(isHere);
  return nullptr;
}

void Writer::onNumber(std::string_view key, std::int64_t& value, std::int64_t /*min*/, std::int64_t /*max*/) {
  claim(key);
  json_.number(key, value);
  trail_.pass(key, value);
}

void Writer::onFlag(std::string_view key, bool& value) {
  claim(key);
  json_.flag(key, value);
}

void Writer::onText(std::string_view key, std::string& value) {
  if (const UnknownValue* kept = claim(key, &value)) {
    json_.raw(key, kept->json);
  } else {
    json_.text(key, value);
  }
}

void Writer::onEnter(std::string_view key) {
  claim(key);
  json_.object(key);
  trail_.enter(key);
}

std::size_t Writer::onEnterList(std::string_view key, std::size_t size, std::size_t /*maxSize*/) {
  claim(key);
  json_.list(key);
  trail_.enter(key);
  return size;
}

void Writer::onLeave() {
  for (const UnknownValue& kept : unknown_) {
    if (!kept.standIn && kept.path == trail_.path()) json_.raw(kept.key, kept.json);
  }
  json_.close();
  trail_.leave();
}

const JsonValue* Reader::take(std::string_view key, Kind kind) {
  Level& level = open_.back();
  if (level.value == nullptr) return nullptr;
  const JsonValue* found = nullptr;
  if (level.value->is(Kind::List)) {
    if (level.nextItem < level.value->items.size()) found = &level.value->items[level.nextItem++];
  } else {
    for (const JsonValue& member : level.value->items) {
      if (member.key == key) taken_.push_back(found = &member);
    }
  }
  if (found == nullptr || found->is(kind)) return found;
  reject(key);
  return nullptr;
}

void Reader::onNumber(std::string_view key, std::int64_t& value, std::int64_t min, std::int64_t max) {
  const JsonValue* found = take(key, Kind::Number);
  if (found == nullptr) return;
  const auto whole = found->integer();
  if (!whole || *whole < min || *whole > max) return reject(key);
  value = *whole;
  trail_.pass(key, value);
}

void Reader::onFlag(std::string_view key, bool& value) {
  if (const JsonValue* found = take(key, Kind::Flag)) value = found->flag;
}

void Reader::onText(std::string_view key, std::string& value) {
  if (const JsonValue* found = take(key, Kind::Text)) value = found->text;
}

void Reader::onEnter(std::string_view key) {
  open_.push_back({take(key, Kind::Object), taken_.size()});
  trail_.enter(key);
}

std::size_t Reader::onEnterList(std::string_view key, std::size_t size, std::size_t maxSize) {
  const JsonValue* found = take(key, Kind::List);
  if (found != nullptr && found->items.size() > maxSize) {
    reject(key);
    found = nullptr;
  }
  open_.push_back({found, taken_.size()});
  trail_.enter(key);
  return found == nullptr ? size : found->items.size();
}

void Reader::onLeave() {
  const Level& level = open_.back();
  for (std::size_t i = level.nextItem; level.value != nullptr && i < level.value->items.size(); ++i) {
    const JsonValue& item = level.value->items[i];
    if (std::find(taken_.data() + level.firstTaken, taken_.data() + taken_.size(), &item) !=
        taken_.data() + taken_.size())
      continue;
    JsonWriter json;
    copyValue(json, item);
    keep(item.key, json);
  }
  taken_.resize(level.firstTaken);
  open_.pop_back();
  trail_.leave();
}

UnknownValue& Reader::keep(std::string_view key, const JsonWriter& value) {
  UnknownValue& kept = unknown_.emplace_back();
  kept.path = trail_.path();
  kept.key = key;
  kept.json = value.json();
  return kept;
}

void Reader::keepUnknown(std::string_view key, std::string_view name, std::string_view standIn) {
  UnknownValue& kept = keep(key, JsonWriter().text({}, name));
  if (!key.empty()) kept.standIn.emplace(standIn);
}

void Reader::onReject(std::string_view key) {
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
