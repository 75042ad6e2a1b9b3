#include "base/text.hpp"

#include <algorithm>
#include <array>
#include <climits>
#include <cstdlib>
#include <utility>

namespace gardenling {
namespace {

constexpr std::size_t kComparedBytes = 32;

char small(char letter) { return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter + 32) : letter; }

// Letter case makes no difference.
int editsBetween(std::string_view a, std::string_view b) {
  std::array<int, kComparedBytes + 1> row{};
  for (std::size_t j = 0; j <= b.size(); ++j) row[j] = static_cast<int>(j);
  for (const char letter : a) {
    int diagonal = row[0]++;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      const int replaced = diagonal + (small(letter) == small(b[j - 1]) ? 0 : 1);
      diagonal = row[j];
      row[j] = std::min(replaced, std::min(row[j], row[j - 1]) + 1);
    }
  }
  return row[b.size()];
}

}  // namespace

int indexOf(Names names, std::string_view name) {
  for (std::size_t i = 0; i < names.size(); ++i) {
    if (names[i] == name) return static_cast<int>(i);
  }
  return -1;
}

std::string_view nearest(Names names, std::string_view name) {
  name = name.substr(0, kComparedBytes);
  std::string_view best;
  int fewest = INT_MAX;
  for (const std::string_view candidate : names) {
    const std::string_view compared = candidate.substr(0, kComparedBytes);
    // A word of the name ("can" for "watering-can") is as good as one slip, however much is left out.
    const bool isPart = name.size() > 2 && compared != name && compared.find(name) != std::string_view::npos;
    const int edits = isPart ? 1 : editsBetween(name, compared);
    if (edits < fewest) {
      fewest = edits;
      best = candidate;
    }
  }
  return best;
}

void appendNumber(std::string& text, std::int64_t number) {
  if (number < 0) text += '-';
  if (number / 10 != 0) appendNumber(text, std::abs(number / 10));
  text += static_cast<char>('0' + std::abs(number % 10));
}

std::string filledIn(std::string_view text, std::int64_t first, std::int64_t second) {
  std::string filled;
  for (const char letter : text) {
    if (letter == '#') {
      appendNumber(filled, std::exchange(first, second));
    } else {
      filled += letter;
    }
  }
  return filled;
}

void appendQuoted(std::string& json, std::string_view text) {
  json += '"';
  for (const char letter : text) {
    const auto code = static_cast<unsigned char>(letter);
    if (code < ' ') {
      json += code < 16 ? "\\u000" : "\\u001";
      json += "0123456789abcdef"[code % 16];
      continue;
    }
    if (letter == '"' || letter == '\\') json += '\\';
    json += letter;
  }
  json += '"';
}

}  // namespace gardenling
