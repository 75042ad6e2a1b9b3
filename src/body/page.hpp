// The host page, as the host sensed it. All lengths are CSS pixels.
#pragma once

#include <optional>
#include <string>

#include "base/geometry.hpp"
#include "base/list.hpp"

namespace gardenling::body {

// A pet stands on the top edge of `box` and may climb its sides.
struct Ledge {
  int id = 0;
  Rect box;
};

// The first of these boxes that reaches into an area; null if none does.
inline const Rect* firstIn(const List<Rect>& boxes, const Rect& area) {
  for (const Rect& box : boxes) {
    if (box.meets(area)) return &box;
  }
  return nullptr;
}

struct Page {
  int width = 1280;
  int height = 720;
  // CSS pixels to an art pixel. Reach and speed grow with it.
  int scale = 2;
  List<Ledge> ledges;
  // What a pet may cover: links and controls; text and pictures; and our own dock, panel and toasts.
  List<Rect> avoid;
  List<Rect> content;
  List<Rect> ours;
  std::optional<Point> pointer;
  std::string path = "/";
  // In percent.
  int scroll = 0;

  // Where the garden and the dock's button are on screen, if they are.
  std::optional<Rect> garden;
  std::optional<Rect> button;
  // The host shows a page, and no garden is on it just now.
  bool gardenHidden = false;
  // Where home is when the garden is not on screen.
  Point door{1240, 700};
};

}  // namespace gardenling::body
