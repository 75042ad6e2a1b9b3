#include "base/json_writer.hpp"

#include "base/text.hpp"

namespace gardenling {

JsonWriter& JsonWriter::raw(std::string_view key, std::string_view json) {
  if (!text_.empty() && text_.back() != '{' && text_.back() != '[') text_ += ',';
  if (!closers_.empty() && closers_.back() == '}') {
    appendQuoted(text_, key);
    text_ += ':';
  }
  text_ += json;
  return *this;
}

JsonWriter& JsonWriter::number(std::string_view key, std::int64_t value) {
  raw(key, {});
  appendNumber(text_, value);
  return *this;
}

JsonWriter& JsonWriter::flag(std::string_view key, bool value) { return raw(key, value ? "true" : "false"); }

JsonWriter& JsonWriter::text(std::string_view key, std::string_view value) {
  raw(key, {});
  appendQuoted(text_, value);
  return *this;
}

JsonWriter& JsonWriter::textOrNull(std::string_view key, std::string_view value) {
  return value.empty() ? raw(key, "null") : text(key, {value.data(), value.size()});
}

JsonWriter& JsonWriter::object(std::string_view key) {
  raw(key, "{");
  closers_ += '}';
  return *this;
}

JsonWriter& JsonWriter::list(std::string_view key) {
  raw(key, "[");
  closers_ += ']';
  return *this;
}

JsonWriter& JsonWriter::close() {
  text_ += closers_.back();
  closers_.pop_back();
  return *this;
}

std::string JsonWriter::json() const {
  std::string whole = text_;
  for (std::size_t i = closers_.size(); i > 0; --i) whole += closers_[i - 1];
  return whole;
}

}  // namespace gardenling
