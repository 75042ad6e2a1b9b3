#include "graph/check/marks.hpp"

#include <algorithm>

#include "graph/animation.hpp"
#include "graph/check/sketch.hpp"

namespace gardenling::graph {
namespace {

// Samples along the longer side. Eyes need the most, and only the picture that acts needs eyes.
constexpr int kFineSketch = 96;
constexpr int kRoughSketch = 32;
// After so many, a sprite's first frame speaks for the rest.
constexpr int kMostSketches = 200;

// A point within a frame of that size, or with `sized`, a box.
Rect readWithin(const Field& field, Point size, bool sized) {
  if (!field.isList()) return {};
  if (field.size() != (sized ? 4 : 2)) {
    field.mustBe(sized ? "[x, y, width, height] for each eye" : "[x, y]");
    return {};
  }
  const auto number = [&](int index, int least, int most) {
    return field.item(index).required().whole(least, most).value_or(least);
  };
  const Point at{number(0, 0, size.x - sized), number(1, 0, size.y - sized)};
  return {at.x, at.y, sized ? number(2, 1, size.x - at.x) : 1, sized ? number(3, 1, size.y - at.y) : 1};
}

Marks marksOf(const Sprite& sprite, const Rect& frame, bool acts, ReaderHost& host) {
  const int samples = acts ? kFineSketch : kRoughSketch;
  const int step = std::min((std::max(frame.width, frame.height) + samples - 1) / samples,
                            std::min(frame.width, frame.height));
  const Sketch sketch({frame.width, frame.height}, step, host.sample(sprite.image, frame, step));
  Marks marks{.body = sketch.body()};
  if (acts) marks.eyes = sprite.eyes ? *sprite.eyes : sketch.eyes();
  marks.head = sprite.head ? *sprite.head : sketch.head(marks);
  marks.hands = sprite.hands ? *sprite.hands : sketch.hands(marks, sprite.flip);
  sketch.pickColours(marks);
  return marks;
}

}  // namespace

void readMarks(Field& field, Sprite& sprite) {
  Point size{kMaxImageSide, kMaxImageSide};
  if (!sprite.frames.empty()) size = {sprite.frames[0].source.width, sprite.frames[0].source.height};
  const auto point = [&](std::string_view key) {
    const Rect at = readWithin(field[key], size, false);
    return at.empty() ? std::nullopt : std::optional{Point{at.x, at.y}};
  };
  sprite.head = point("head");
  sprite.hands = point("hands");
  const Field eyes = field["eyes"];
  if (!eyes.isList()) return;
  sprite.eyes.emplace();
  if (eyes.size() > 2) return eyes.mustBe("two boxes at most");
  for (int i = 0; i < eyes.size(); ++i) (*sprite.eyes)[i] = readWithin(eyes.item(i).required(), size, true);
}

void markFrames(PetFile& file, ReaderHost& host) {
  int sketches = 0;
  for (Sprite& sprite : file.sprites) {
    const bool rests = &sprite == &file.sprites[spriteFor(file, "idle")];
    for (Frame& frame : sprite.frames) {
      const bool first = &frame == sprite.frames.data();
      frame.marks = first || ++sketches < kMostSketches ? marksOf(sprite, frame.source, rests && first, host)
                                                        : sprite.frames[0].marks;
    }
  }
}

}  // namespace gardenling::graph
