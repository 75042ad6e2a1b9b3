#include "base/geometry.hpp"

#include <cmath>
#include <cstdlib>

namespace gardenling {

int squareRoot(std::int64_t value) {
  // IEEE 754 fixes the result of a square root, so this is the same everywhere.
  auto root = static_cast<std::int64_t>(std::sqrt(static_cast<double>(value)));
  if (root * root > value) --root;
  return static_cast<int>(root);
}

int distance(Point a, Point b) {
  const Point gap = b - a;
  if (gap.x == 0 || gap.y == 0) return std::abs(gap.x + gap.y);
  return squareRoot(std::int64_t{gap.x} * gap.x + std::int64_t{gap.y} * gap.y);
}

Point toward(Point from, Point to, int step) {
  const int length = distance(from, to);
  if (length <= step) return to;
  const auto share = [&](int gap) { return static_cast<int>(std::int64_t{gap} * step / length); };
  return from + Point{share(to.x - from.x), share(to.y - from.y)};
}

}  // namespace gardenling
