// Guesses at the parts of a character from a coarse sample of one picture.
#pragma once

#include <array>
#include <string>
#include <string_view>

#include "catalog/marks.hpp"

namespace gardenling::graph {

// What it is given and what it answers are in the picture's pixels. With nothing to see, it takes the
// character to fill the picture.
class Sketch {
 public:
  // `rgba` is what ReaderHost::sample() gives.
  Sketch(Point size, int step, std::string_view rgba);

  [[nodiscard]] Rect body() const;
  // Eyes are small islands in a field of one colour: dark, high up, and best of all two side by side.
  [[nodiscard]] std::array<Rect, 2> eyes() const;
  // The first broad row from the top, which passes over ears and a raised tail. It heeds the marks' eyes.
  [[nodiscard]] Point head(const Marks& marks) const;
  // Level with its chest, and as far forward as that or its muzzle.
  [[nodiscard]] Point hands(const Marks& marks, bool facesLeft) const;
  // Sets `skin` and `lash`.
  void pickColours(Marks& marks) const;

 private:
  struct Island {
    Rect box;
    int score = 0;
  };

  // Red, green and blue, or null where it is clear or off the edge.
  [[nodiscard]] const unsigned char* at(const Point& sample) const;
  // Marks the samples that are joined to `start` and unlike the skin. The score is 0 if they are no eye.
  Island islandAt(Point start, const unsigned char* skin, bool onlyDark, std::string& seen) const;

  Point size_;
  int step_;
  Point samples_;
  std::string_view rgba_;
  // In samples, and empty if all is clear.
  Rect body_;
};

}  // namespace gardenling::graph
