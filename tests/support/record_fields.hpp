// Reads one field of a flat record without parsing it, which long runs could not afford.
#pragma once

#include <charconv>
#include <string>
#include <string_view>
#include <vector>

#include "catalog/outbox.hpp"

namespace gardenling::testing {

// Empty if the field is missing or null.
inline std::string_view textField(std::string_view record, std::string_view key) {
  std::size_t at = record.find('"' + std::string(key) + "\":");
  if (at == std::string_view::npos) return {};
  at += key.size() + 3;
  if (record[at] == '"') ++at;
  const std::string_view value = record.substr(at, record.find_first_of("\",}", at) - at);
  return value == "null" ? std::string_view{} : value;
}

inline int numberField(std::string_view record, std::string_view key) {
  const std::string_view digits = textField(record, key);
  int value = -1;
  std::from_chars(digits.data(), digits.data() + digits.size(), value);
  return value;
}

inline std::vector<std::string> recordsOf(const Outbox& out) {
  std::vector<std::string> records;
  records.reserve(out.records.size());
  for (const Record& record : out.records) records.push_back(record.json());
  return records;
}

}  // namespace gardenling::testing
