#include "catalog/packer/line.hpp"

#include <charconv>
#include <sstream>
#include <utility>

namespace gardenling::packer {

Line::Line(std::string where, const std::string& text) : where_(std::move(where)) {
  std::istringstream stream(text.substr(0, text.find('#')));
  for (std::string word; stream >> word;) words_.push_back(word);
}

bool Line::take(const std::string& word) {
  const bool found = !done() && words_[next_] == word;
  if (found) ++next_;
  return found;
}

std::string Line::word(const std::string& expected) {
  if (done()) fail("expected " + expected + " at the end of the line");
  return words_[next_++];
}

bool Line::atNumber() const { return !done() && words_[next_].find_first_of("-0123456789") == 0; }

bool Line::atPair(char separator) const {
  return atNumber() && words_[next_].find(separator) != std::string::npos;
}

Point Line::pair(char separator, int least) {
  const std::string example = std::string("a pair such as 3") + separator + "4";
  const std::string text = word(example);
  const std::size_t middle = text.find(separator);
  if (middle == std::string::npos) fail("expected " + example + ", not '" + text + "'");
  const int x = numberIn(text.substr(0, middle), least, kFarthestPixel);
  return {x, numberIn(text.substr(middle + 1), least, kFarthestPixel)};
}

int Line::numberIn(const std::string& text, int least, int most) const {
  int value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error != std::errc{} || end != text.data() + text.size() || value < least || value > most) {
    fail("expected a number from " + std::to_string(least) + " to " + std::to_string(most) + ", not '" +
         text + "'");
  }
  return value;
}

art::Color Line::colorOf(char letter, const List<art::Swatch>& palette) const {
  for (std::size_t color = 0; color < palette.size(); ++color) {
    if (palette[color].letter == letter) return static_cast<art::Color>(color);
  }
  fail(std::string("'") + letter + "' is not in the palette");
}

std::vector<Line> linesOf(const File& file) {
  std::vector<Line> lines;
  std::istringstream stream(file.text);
  int number = 0;
  for (std::string text; std::getline(stream, text);) {
    Line line(file.path + ":" + std::to_string(++number), text);
    if (!line.done() || text.find('#') == std::string::npos) lines.push_back(line);
  }
  return lines;
}

}  // namespace gardenling::packer
