// A line of an art file, read word by word. Whatever is not as expected throws a Fault that names the line.
#pragma once

#include <string>
#include <vector>

#include "catalog/packer/source.hpp"

namespace gardenling::packer {

class Line {
 public:
  Line(std::string where, const std::string& text);

  [[nodiscard]] const std::string& where() const { return where_; }
  [[noreturn]] void fail(const std::string& what) const { throw Fault(where_, what); }

  [[nodiscard]] bool done() const { return next_ == words_.size(); }
  // Takes the next word if it is this one.
  bool take(const std::string& word);
  std::string word(const std::string& expected);

  [[nodiscard]] bool atNumber() const;
  [[nodiscard]] bool atPair(char separator) const;
  int number(int least, int most) { return numberIn(word("a number"), least, most); }
  // Two numbers in one word, such as 3,4 or 3x4.
  Point pair(char separator, int least);

  [[nodiscard]] int numberIn(const std::string& text, int least, int most) const;
  [[nodiscard]] art::Color colorOf(char letter, const List<art::Swatch>& palette) const;

 private:
  std::string where_;
  std::vector<std::string> words_;
  std::size_t next_ = 0;
};

// The largest size or distance that a file may give, in pixels: a typing slip should not cost megabytes.
constexpr int kFarthestPixel = 1024;

// Blank lines are kept, and lines that hold only a comment are not.
std::vector<Line> linesOf(const File& file);

}  // namespace gardenling::packer
