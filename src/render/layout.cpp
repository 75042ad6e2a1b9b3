#include "render/layout.hpp"

#include <algorithm>

#include "render/timing.hpp"

namespace gardenling::render {

bool Layout::mayShow(const Stamp& stamp) const {
  const Rect box = !stamp.isPlain()
                       ? stamp.bounds()
                       : Rect{stamp.corner.x, stamp.corner.y, stamp.sprite->width, stamp.sprite->height};
  return box.x < area().right() && box.right() > area().x && box.y < area().bottom() &&
         box.bottom() > area().y;
}

void Layout::add(const Stamp& stamp, int depth) {
  if (!mayShow(stamp)) return;
  const std::pair entry{depth, view_.stamps.size()};
  view_.stamps.push_back(stamp);
  std::size_t place = order_.size();
  order_.push_back(entry);
  for (; place > 0 && order_[place - 1].first > depth; --place) order_[place] = order_[place - 1];
  order_[place] = entry;
}

void Layout::add(const Portrait& portrait, Point at, int depth) {
  for (Stamp stamp : portrait.stamps()) {
    stamp.corner = stamp.corner + at;
    if (mayShow(stamp)) changesIn(portrait.ticksUntilChange());
    add(stamp, depth);
  }
}

void Layout::play(const art::Sprite* sprite, int age, int depth, Point offset, Ink ink) {
  if (sprite == nullptr) return;
  const Timing timing = timingOf(*sprite, age, scene_);
  Stamp stamp = stampOf(*sprite, sprite->at + offset, timing.age);
  stamp.ink = ink;
  if (mayShow(stamp)) changesIn(timing.ticksUntilChange);
  add(stamp, depth);
}

void Layout::changesIn(int ticks) { view_.ticksUntilChange = std::min(view_.ticksUntilChange, ticks); }

GardenView Layout::finish() {
  const List<Stamp> added = view_.stamps;
  for (std::size_t i = 0; i < added.size(); ++i) view_.stamps[i] = added[order_[i].second];
  return std::move(view_);
}

}  // namespace gardenling::render
