// A pet file that has passed every check: its graph, and its own art if it has any.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "base/geometry.hpp"
#include "catalog/gifts.hpp"
#include "catalog/sounds.hpp"

namespace gardenling::graph {

enum class NodeType : std::uint8_t {
  Start,
  End,
  Idle,
  Walk,
  Random,
  Chase,
  Jump,
  Climb,
  Say,
  Sound,
  If,
  On,
  Emit,
  Unlock,
  Home,
};
inline constexpr auto kNodeTypeNames =
    std::to_array<std::string_view>({"start", "end", "idle", "walk", "random", "chase", "jump", "climb",
                                     "say", "sound", "if", "on", "emit", "unlock", "home"});
constexpr std::string_view nameOf(NodeType type) { return kNodeTypeNames[static_cast<std::size_t>(type)]; }

// What an `if` asks. Those up to Scroll are percentages.
enum class Fact : std::uint8_t {
  Hunger,
  Fatigue,
  Poop,
  Health,
  Hygiene,
  Scroll,
  Gift,
  Path,
  Night,
  PointerNear,
  VisitorIdle,
  VisitorLongIdle,
};
inline constexpr auto kFactNames =
    std::to_array<std::string_view>({"hunger", "fatigue", "poop", "health", "hygiene", "scroll", "gift",
                                     "path", "night", "pointer-near", "visitor-idle", "visitor-long-idle"});

// What wakes an `on`.
enum class Event : std::uint8_t { Click, Stroke, Idle, Back, Gift, Signal };
inline constexpr auto kEventNames =
    std::to_array<std::string_view>({"click", "stroke", "idle", "back", "gift", "signal"});

// A link that leads nowhere. It acts as End.
constexpr int kNoNode = -1;

// From 1 to kForever, with min <= max. drawTicks() in animation.hpp draws one.
struct Duration {
  // Ticks, or loops of the sprite.
  int min = 0;
  int max = 0;
  bool inLoops = false;
  bool finishAnimation = false;
};

struct Path {
  int next = kNoNode;
  // From 1 to a million.
  int weight = 1;
};

// Links are indices into PetFile::nodes. Each field names the types that use it.
struct Node {
  std::string id;
  NodeType type = NodeType::End;
  // For `if` this is `then`; `home` takes it when there is no garden.
  int next = kNoNode;
  // if, jump, climb: `else`.
  int otherwise = kNoNode;

  // idle, walk, chase, jump, climb, say: never empty. A chase's "run" turns with runToward().
  std::string sprite;
  // Frames in 1,000 seconds, or 0 for the sprite's own timing.
  int milliFps = 0;
  // idle, walk, say; for chase and climb, the longest that they go on.
  Duration duration;

  // random: the paths that can be drawn, at least one.
  std::vector<Path> paths;
  // say: at least one.
  std::vector<std::string> texts;

  Fact fact = Fact::Night;
  // if, on a percentage: true from min to max, both included.
  int min = 0;
  int max = 100;
  Event event = Event::Click;
  // unlock, and if on Fact::Gift.
  Gift gift = Gift::Tree;
  Sound sound = Sound::Happy;
  // emit and on Event::Signal: `name`. if on Fact::Path: the pattern for matchesPath().
  std::string name;
};

// `times` art pixels for each `per` pixels of an image.
struct Scale {
  int times = 1;
  int per = 1;
};

struct Frame {
  // In the image's pixels. All frames of a sprite have one size.
  Rect source;
  // Ticks from the start of the loop to the end of this frame; each frame has at least one.
  int endTick = 0;
};

struct Sprite {
  std::string name;
  // Index into PetFile::images.
  int image = 0;
  // At least one.
  std::vector<Frame> frames;
  // The feet, in image pixels from a frame's top left.
  Point anchor;
  Scale pageScale;
  // The same, or less if the sprite would not fit the rooms.
  Scale gardenScale;
  // Drawn facing left.
  bool flip = false;
  bool smooth = false;
};

struct PetFile {
  std::string name;
  // Differs when the file does.
  std::uint32_t hash = 0;
  std::vector<Node> nodes;
  // The Start that runs.
  int start = 0;
  // False when the nodes are the built-in graph's.
  bool hasOwnGraph = false;
  // Empty when the built-in pet is drawn.
  std::vector<Sprite> sprites;
  int images = 0;
};

// The graph of a pet that was given none. It is read afresh on each call, so keep the result.
std::shared_ptr<const PetFile> builtIn();

// Whether a page's path fits a pattern in which * stands for any text.
bool matchesPath(std::string_view pattern, std::string_view path);

}  // namespace gardenling::graph
