// Cuts images into the frames of a pet file's sprites, and settles the size at which they are shown.
#pragma once

#include <string_view>

#include "graph/check/field.hpp"
#include "graph/pet_file.hpp"

namespace gardenling::graph {

// An image cut into cells, counted row by row from 0.
struct Grid {
  int image = 0;
  // No size if the image could not be measured.
  Point size;
  Point cell;
  // Pixels between the cells, and before the first.
  int gutter = 0;
  int margin = 0;

  [[nodiscard]] int columns() const { return cell.x > 0 ? size.x / cell.x : 0; }
  [[nodiscard]] int cells() const { return cell.y > 0 ? columns() * (size.y / cell.y) : 0; }
};

class SpriteCutter {
 public:
  explicit SpriteCutter(PetFile& file) : file_(file) {}

  // Begins a sprite with no frames, in place of any earlier one of that name.
  Sprite& begin(std::string_view name, const Grid& grid);
  // Adds to the sprite begun last. The cell must be in its grid.
  void addFrame(int cell, double milliseconds);
  // Adds the frames that a sprite's `frames`, `fps` and `durations` ask for. With a `row`, as a pet.json may
  // give, they count from its start, and `frames` may be how many there are.
  void readFrames(Field& field, std::optional<int> row = {});
  // Begins a sprite with the frames of the one begun last.
  void repeatAs(std::string_view name);
  // Reads a sprite's `anchor`, `grip`, `scale`, `flip` and `smooth`.
  void readLooks(Field& field);
  // Gives their defaults to the scales and smoothing that no field has set.
  void finish();

 private:
  PetFile& file_;
  Grid grid_;
  std::size_t current_ = 0;
  double milliseconds_ = 0;
  int frames_ = 0;
  // The sprites whose `smooth` was given.
  List<int> smoothGiven_;
};

// Reads [x, y]; nothing if it is absent or wrong.
std::optional<Point> readPair(const Field& field, int least);

}  // namespace gardenling::graph
