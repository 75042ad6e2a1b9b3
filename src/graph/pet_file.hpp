// A pet file that has passed every check: its graph, and its own art if it has any.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "base/geometry.hpp"
#include "base/list.hpp"
#include "catalog/course.hpp"
#include "catalog/gifts.hpp"
#include "catalog/marks.hpp"
#include "catalog/node_events.hpp"
#include "catalog/node_facts.hpp"
#include "catalog/node_types.hpp"
#include "catalog/sounds.hpp"

namespace gardenling::graph {

using gardenling::NodeType;
using Fact = NodeFact;
using Event = NodeEvent;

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

struct Choice {
  std::string label;
  // Empty for a button.
  std::string href;
  int next = kNoNode;
};

// Links are indices into PetFile::nodes. Each field names the types that use it.
struct Node {
  std::string id;
  NodeType type = NodeType::End;
  // For `if` this is `then`; `home` takes it when there is no garden.
  int next = kNoNode;
  // `else`, or a move's `fall`.
  int otherwise = kNoNode;
  // move.
  int edge = kNoNode;

  // Never empty for a type that takes time. A chase's "run" turns with runToward().
  std::string sprite;
  // Frames in 1,000 seconds, or 0 for the sprite's own timing.
  int milliFps = 0;
  // For a type that has default seconds. Its motion may end it sooner.
  Duration duration;

  // walk and chase: fine units a tick, or 0 for the usual.
  int speed = 0;
  // move.
  Course course;

  // random: the paths that can be drawn, at least one.
  List<Path> paths;
  // say and ask: at least one.
  List<std::string> texts;
  // ask: at least one.
  List<Choice> choices;
  // goto, and on Event::Page, where it may be empty.
  std::string selector;
  // count: what it adds, or else sets.
  int amount = 1;
  bool sets = false;

  Fact fact = Fact::Night;
  // if, on a percentage or a count: true from min to max, both included.
  int min = 0;
  int max = 100;
  Event event = Event::Click;
  // unlock, and if on Fact::Gift.
  Gift gift = Gift::Tree;
  Sound sound = Sound::Happy;
  // Of a signal, an event or a count. if on Fact::Path: the pattern for matchesPath().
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
  Marks marks{};
};

struct Sprite {
  std::string name;
  // Index into PetFile::images.
  int image = 0;
  // At least one.
  List<Frame> frames;
  // The feet, in image pixels from a frame's top left.
  Point anchor;
  // Where a wall and the ceiling touch it, from the same corner. Without it, they touch the frame's edges.
  Point grip;
  bool hasGrip = false;
  // What the file says of its marks.
  std::optional<Point> head;
  std::optional<Point> hands;
  std::optional<std::array<Rect, 2>> eyes;
  Scale pageScale;
  // The same, or less if the sprite would not fit the rooms.
  Scale gardenScale;
  // Drawn facing left.
  bool flip = false;
  bool smooth = false;
};

struct PetFile {
  // It has an `on` for Event::PointerAway.
  bool heedsPointer = false;
  std::string name;
  // Differs when the file does.
  std::uint32_t hash = 0;
  List<Node> nodes;
  // The Start that runs.
  int start = 0;
  // False when Start is the built-in graph's, with or without reactions of the file's own.
  bool hasOwnGraph = false;
  // Its skin is no known sheet, but one picture.
  bool isDrawing = false;
  // Empty when the built-in pet is drawn.
  List<Sprite> sprites;
  int images = 0;
};

// The graph of a pet that was given none. It is read afresh on each call, so keep the result.
std::shared_ptr<PetFile> builtIn();

// Whether a page's path fits a pattern in which * stands for any text.
bool matchesPath(std::string_view pattern, std::string_view path);

}  // namespace gardenling::graph
