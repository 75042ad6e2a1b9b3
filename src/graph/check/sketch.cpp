#include "graph/check/sketch.hpp"

#include <algorithm>
#include <cstdlib>
#include <span>
#include <utility>

#include "base/list.hpp"

namespace gardenling::graph {
namespace {

using Colour = const unsigned char*;

// Differences and brightness are summed over red, green and blue.
constexpr int kAlike = 60;
constexpr int kDark = 300;
// Both are met from the top down, so a picture full of specks has had its eyes by then.
constexpr int kMostSkins = 8;
constexpr int kMostIslands = 32;
constexpr std::array<unsigned char, 3> kBlack{};

// A clear sample is unlike any colour.
int contrastOf(Colour a, Colour b = kBlack.data()) {
  if (a == nullptr) return 3 * 256;
  return std::abs(a[0] - b[0]) + std::abs(a[1] - b[1]) + std::abs(a[2] - b[2]);
}

// Any other colour finds the white of an eye too. Only the dark ones overlook shading, cheeks and a muzzle.
bool standsOut(Colour colour, Colour skin, bool onlyDark) {
  return colour != nullptr &&
         (onlyDark ? 2 * contrastOf(colour) < contrastOf(skin) : contrastOf(colour, skin) > 100);
}

void include(Rect& box, Point sample) {
  if (box.empty()) box = {sample.x, sample.y, 1, 1};
  const Point corner{std::min(box.x, sample.x), std::min(box.y, sample.y)};
  box = {corner.x, corner.y, std::max(box.right(), sample.x + 1) - corner.x,
         std::max(box.bottom(), sample.y + 1) - corner.y};
}

// Counts through a box row by row.
Point nth(const Rect& box, int index) { return {box.x + index % box.width, box.y + index / box.width}; }
int areaOf(const Rect& box) { return box.width * box.height; }
Rect widened(const Rect& box, int by) {
  return {box.x - by, box.y - by, box.width + 2 * by, box.height + 2 * by};
}
Rect times(const Rect& box, int step) {
  return {box.x * step, box.y * step, box.width * step, box.height * step};
}

bool sideBySide(const Rect& left, const Rect& right) {
  const int slack = std::max(left.height, right.height);
  return left.right() < right.x && std::abs(left.y + left.bottom() - right.y - right.bottom()) <= slack &&
         2 * std::abs(left.height - right.height) <= slack;
}

}  // namespace

Sketch::Sketch(Point size, int step, std::string_view rgba)
    : size_(size), step_(step), samples_{size.x / step, size.y / step}, rgba_(rgba) {
  const Rect all{0, 0, samples_.x, samples_.y};
  for (int i = 0; i < areaOf(all) && !rgba_.empty(); ++i) {
    if (at(nth(all, i)) != nullptr) include(body_, nth(all, i));
  }
}

Colour Sketch::at(const Point& sample) const {
  const auto index = static_cast<std::size_t>(sample.y * samples_.x + sample.x) * 4;
  if (!Rect{0, 0, samples_.x, samples_.y}.contains(sample) || index + 3 >= rgba_.size()) return nullptr;
  const auto* colour = reinterpret_cast<Colour>(rgba_.data()) + index;
  return colour[3] < 128 ? nullptr : colour;
}

Rect Sketch::body() const { return body_.empty() ? Rect{0, 0, size_.x, size_.y} : times(body_, step_); }

Sketch::Island Sketch::islandAt(Point start, Colour skin, bool onlyDark, std::string& seen) const {
  Rect box;
  // In a dark face a bright eye counts too, for less.
  int darkest = contrastOf(skin) + kDark / 3;
  for (List<Point> open{start}; !open.empty();) {
    const Point sample = open.back();
    open.pop_back();
    const Colour colour = at(sample);
    if (!standsOut(colour, skin, onlyDark)) continue;
    if (std::exchange(seen[sample.y * samples_.x + sample.x], 1) != 0) continue;
    include(box, sample);
    darkest = std::min(darkest, contrastOf(colour));
    for (const Point way : {Point{-1, 0}, Point{1, 0}, Point{0, -1}, Point{0, 1}})
      open.push_back(sample + way);
  }
  const int down = 100 * (box.y - body_.y) / body_.height;
  if (box.empty() || darkest > kDark || down > 70 || box.width > 2 * box.height ||
      5 * box.width > 2 * body_.width || 5 * box.height > 2 * body_.height)
    return {};
  const Rect shore = widened(box, 1);
  for (int i = 0; i < areaOf(shore); ++i) {
    if (at(nth(shore, i)) == nullptr) return {};
  }
  return {box, 150 - down - darkest / 5 + 300 * box.height / (body_.width + body_.height)};
}

std::array<Rect, 2> Sketch::eyes() const {
  std::array<Rect, 2> best{};
  int bestScore = 0;
  std::array<Colour, kMostSkins> skins{};
  int tried = 0;
  for (int i = 0; i < areaOf(body_) && tried < kMostSkins; ++i) {
    const Point sample = nth(body_, i);
    const Colour skin = at(sample);
    const auto alike = [&](Colour other) { return contrastOf(other, skin) < kAlike; };
    // A line is no skin.
    if (skin == nullptr || !alike(at(sample + Point{1, 0})) || !alike(at(sample + Point{0, 1})) ||
        !alike(at(sample + Point{1, 1})) || std::ranges::any_of(skins, alike))
      continue;
    skins[tried++] = skin;
    for (const bool onlyDark : {false, true}) {
      std::string seen(rgba_.size() / 4, 0);
      std::array<Island, kMostIslands> found;
      std::size_t count = 0;
      for (int start = 0; start < areaOf(body_) && count < found.size(); ++start) {
        const Point from = nth(body_, start);
        if (seen[from.y * samples_.x + from.x] != 0 || !standsOut(at(from), skin, onlyDark)) continue;
        found[count] = islandAt(from, skin, onlyDark, seen);
        if (found[count].score > 0) ++count;
      }
      const std::span islands(found.data(), count);
      for (const Island& left : islands) {
        for (const Island& right : islands) {
          const bool pair =
              sideBySide(left.box, right.box) && 5 * (right.box.x - left.box.x) <= 3 * body_.width;
          const int score = left.score + (pair ? right.score : 0);
          if (score <= bestScore) continue;
          bestScore = score;
          best = {left.box, pair ? right.box : Rect{}};
        }
      }
    }
  }
  // Between the samples there may be more of an eye.
  for (Rect& eye : best) eye = eye.empty() ? eye : widened(times(eye, step_), step_ > 1 ? step_ : 0);
  return best;
}

Point Sketch::head(const Marks& marks) const {
  const bool sees = !marks.eyes[0].empty();
  const int face = marks.face().x / step_;
  const int broad = std::min(body_.width, body_.height) * 3 / 10;
  for (int y = body_.y; y < body_.bottom(); ++y) {
    for (int x = body_.x; x < body_.right(); ++x) {
      const int first = x;
      while (at({x, y}) != nullptr) ++x;
      if (x - first <= broad || (sees && (face < first - 1 || face > x))) continue;
      // What has a gap under it, such as a sleeper's Z, is no head.
      int depth = 0;
      while (at({(first + x) / 2, y + depth}) != nullptr) ++depth;
      if (!sees && 2 * depth <= 3 * broad) continue;
      const int middle = (first + x) * step_ / 2;
      return {sees ? std::clamp(middle, (face - broad) * step_, (face + broad) * step_) : middle, y * step_};
    }
  }
  return {marks.body.x + marks.body.width / 2, marks.body.y};
}

Point Sketch::hands(const Marks& marks, bool facesLeft) const {
  const int y = marks.below(kHandLevel);
  Rect row;
  for (int i = 0; i < areaOf(body_); ++i) {
    const Point sample = nth(body_, i);
    if (at(sample) != nullptr && sample.y >= marks.face().y / step_ && sample.y <= y / step_)
      include(row, sample);
  }
  row = row.empty() ? body() : times(row, step_);
  return {facesLeft ? row.x : row.right(), y};
}

void Sketch::pickColours(Marks& marks) const {
  const Point face = marks.face();
  const Rect eye = marks.eyes[0].empty() ? Rect{face.x, face.y, 1, 1} : marks.eyes[0];
  marks.skin = {eye.x + eye.width / 2, std::max(eye.y - 1 - eye.height / 4, 0)};
  marks.lash = {eye.x + eye.width / 2, eye.y + eye.height / 2};
  const Rect inside{eye.x / step_, eye.y / step_, (eye.width + step_ - 1) / step_,
                    (eye.height + step_ - 1) / step_};
  const Rect around = widened(inside, 1);
  const auto pixelOf = [&](Point sample) {
    return Point{sample.x * step_ + step_ / 2, sample.y * step_ + step_ / 2};
  };
  // The skin is what is most like all else around the eye.
  Colour skin = nullptr;
  int best = kFarthest * kFine;
  for (int i = 0; i < areaOf(around); ++i) {
    const Colour colour = at(nth(around, i));
    if (colour == nullptr || inside.contains(nth(around, i))) continue;
    int sum = 0;
    for (int other = 0; other < areaOf(around); ++other)
      sum += inside.contains(nth(around, other)) ? 0 : contrastOf(at(nth(around, other)), colour);
    if (sum >= best) continue;
    best = sum;
    skin = colour;
    marks.skin = pixelOf(nth(around, i));
  }
  best = -kFarthest;
  for (int i = 0; i < areaOf(inside) && skin != nullptr; ++i) {
    const Colour colour = at(nth(inside, i));
    const int score = colour == nullptr ? best : 3 * contrastOf(colour, skin) - 2 * contrastOf(colour);
    if (score <= best) continue;
    best = score;
    marks.lash = pixelOf(nth(inside, i));
  }
}

}  // namespace gardenling::graph
