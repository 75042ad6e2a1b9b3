// Integer points and rectangles, y down, and fixed-point motion that every platform computes alike.
#pragma once

#include <cstdint>

#include "base/out_of_line.hpp"

namespace gardenling {

struct Point {
  int x = 0;
  int y = 0;

  friend constexpr bool operator==(Point, Point) = default;
  friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
  friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
};

struct Rect {
  int x = 0;
  int y = 0;
  int width = 0;
  int height = 0;

  friend constexpr bool operator==(const Rect&, const Rect&) = default;
  [[nodiscard]] constexpr int right() const { return x + width; }
  [[nodiscard]] constexpr int bottom() const { return y + height; }
  [[nodiscard]] constexpr bool empty() const { return width <= 0 || height <= 0; }
  [[nodiscard]] constexpr bool meets(const Rect& other) const {
    return x < other.right() && right() > other.x && y < other.bottom() && bottom() > other.y && !empty();
  }
  [[nodiscard]] constexpr bool contains(Point p) const {
    return p.x >= x && p.x < right() && p.y >= y && p.y < bottom();
  }
};

// Fine units in a pixel. Positions and speeds that need fractions are kept in these.
constexpr int kFine = 1000;

// The furthest from the origin that a position may lie, in pixels; twice this still fits an int in fine
// units.
constexpr int kFarthest = 500'000;

constexpr Point toFine(Point pixels) { return {pixels.x * kFine, pixels.y * kFine}; }

// Rounds to the nearest pixel.
constexpr int toPixels(int fine) { return (fine + (fine < 0 ? -kFine : kFine) / 2) / kFine; }
OUT_OF_LINE constexpr Point toPixels(Point fine) { return {toPixels(fine.x), toPixels(fine.y)}; }

constexpr std::int64_t squaredGap(Point a, Point b) {
  const Point gap = a - b;
  return std::int64_t{gap.x} * gap.x + std::int64_t{gap.y} * gap.y;
}

// Rounds down.
int squareRoot(std::int64_t value);
int distance(Point a, Point b);

// The point `step` along the straight line to `to`, or `to` itself if that is nearer.
Point toward(Point from, Point to, int step);

}  // namespace gardenling
