// What a site has asked a pet to do on its page: to stand by a target, to play an animation, or both.
// No save holds it, since it is of one page.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "body/terrain.hpp"

namespace gardenling::roam {

// Of the target, in the order of preference.
enum class Side : std::uint8_t { Top, Left, Right, Below };

struct Post {
  Side side = Side::Top;
  Point feet;
};

// Where to stand without covering the target, and if possible any link. It keeps to `usual` while that covers
// none of the target, so that a scroll does not send the pet back and forth.
Post postBy(const Rect& target, const body::Terrain& terrain, std::optional<Side> usual);

struct Guiding {
  // It has the pet. A post outlasts that when the graph goes on from there.
  bool inControl = false;
  // Ticks that it stays, once it is there and has performed. At 0 it is all over.
  int stay = 0;
  // The host has a bubble up.
  bool held = false;
  bool cameFromHome = false;

  std::optional<Post> post;
  // Ticks that it has been on its way; nothing once it is there.
  std::optional<int> going;

  std::string sprite;
  // Ticks of that animation.
  int played = 0;
  int length = 0;

  [[nodiscard]] bool performing() const { return played < length; }
};

// What a host waits for.
struct GuidingProgress {
  bool going = false;
  bool performing = false;
  bool held = false;
  // The pet's box at its post.
  std::optional<Rect> post;

  friend bool operator==(const GuidingProgress&, const GuidingProgress&) = default;
};

}  // namespace gardenling::roam
