#include "render/layout.hpp"

#include <algorithm>

#include "render/timing.hpp"

namespace gardenling::render {

bool Layout::mayShow(const Stamp& stamp) const {
  return stamp.corner.x < area_.right() && stamp.corner.x + stamp.sprite->width > area_.x &&
         stamp.corner.y < area_.bottom() && stamp.corner.y + stamp.sprite->height > area_.y;
}

void Layout::add(Stamp stamp, int depth) {
  if (!mayShow(stamp)) return;
  stamp.inFront = depth >= petDepth_;
  std::size_t place = stamps_.size();
  stamps_.push_back(stamp);
  depths_.push_back(depth);
  for (; place > 0 && depths_[place - 1] > depth; --place) {
    stamps_[place] = stamps_[place - 1];
    depths_[place] = depths_[place - 1];
  }
  stamps_[place] = stamp;
  depths_[place] = depth;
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

void Layout::placePet(int depth) {
  petDepth_ = depth;
  for (std::size_t i = 0; i < stamps_.size(); ++i) stamps_[i].inFront = depths_[i] > depth;
}

void Layout::changesIn(int ticks) { ticksUntilChange_ = std::min(ticksUntilChange_, ticks); }

}  // namespace gardenling::render
