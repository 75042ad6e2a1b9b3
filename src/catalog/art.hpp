// The built-in art: the palette, and every sprite by name. It is unpacked from assets/ on first use and never
// changes afterwards. docs/art.md describes the source files.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "base/geometry.hpp"
#include "base/list.hpp"
#include "base/text.hpp"
#include "base/ticks.hpp"

namespace gardenling::art {

// A place in the palette, counted from 1.
using Color = std::uint8_t;
constexpr Color kClear = 0;
constexpr int kMostColors = 32;

struct Swatch {
  // What stands for it in the art files.
  char letter = '.';
  std::uint8_t red = 0;
  std::uint8_t green = 0;
  std::uint8_t blue = 0;
  // What it turns into: on a sick pet, at the edge of a light by night, and under the moon.
  Color pale = kClear;
  Color dim = kClear;
  Color dark = kClear;
};

// Indexed by Color, so the first swatch is the clear one.
std::span<const Swatch> palette();

// Clear if no swatch has that letter.
Color colorOf(char letter);

// One step in composing a frame.
struct Layer {
  // Instead of a sprite: the area is painted in the colour `frame`, or cleared.
  static constexpr int kFill = -1;
  static constexpr int kMirrored = 1;
  static constexpr int kUpsideDown = 2;

  // A sprite earlier in the pack, or the frame's own.
  int sprite = kFill;
  int frame = 0;
  int flips = 0;
  // With a size, the frame is repeated to cover the area.
  Rect area;
  // Pairs of colours: the first of each is painted as the second.
  List<Color> swaps;
};

struct Frame {
  // Row by row, as wide and high as its sprite.
  List<Color> pixels;
  // The smallest box around what is not clear.
  Rect opaque;
  // The top centre of the pet's head, where its leaf, its hat, its grime and what it carries go.
  std::optional<Point> head;
  // What it is composed of, back to front; nothing if it is a grid of pixels.
  List<Layer> layers;
};

// One stretch of an animation.
struct Step {
  int frame = 0;
  int ticks = 0;
};

// What a part is to the pet, which says what becomes of it in another look or under a hat.
enum class Role : std::uint8_t {
  Prop,
  // Gives way to the look's own, bent to the same pose.
  Body,
  // Keeps its place on the face.
  Face,
  // Takes the look's colours.
  Limb,
  // A limb that keeps level with the face.
  Arm,
  // An activity's own hat. It keeps its place on the head, hides the leaf, and gives way to a chosen hat.
  Costume,
  // The rest are props that a character of another shape does not hold. This kind keeps near its head.
  Effect,
  // Stays on the ground.
  Ground,
  // Is stretched to go round it.
  Wrap,
  // Reaches from the ground to what it holds, or to above its head.
  Line,
  Pole,
};

struct Sprite {
  std::string_view name;
  int width = 0;
  int height = 0;
  // The point of the grid that goes on a figure's place.
  Point anchor;
  // The place in the garden of a sprite that never moves.
  Point at;
  // Holds its last step instead of looping.
  bool once = false;
  // A pet file may name it.
  bool isPublic = false;
  // Only serves to compose others.
  bool isPart = false;
  Role role = Role::Prop;
  List<Frame> frames;
  List<Step> steps;

  // The length of one pass through the steps.
  [[nodiscard]] int loopTicks() const;
  // An age is the ticks since the animation began; a negative one counts as 0.
  [[nodiscard]] const Frame& frameAt(int age) const;
  // At least 1, and kForever if the frame stays.
  [[nodiscard]] int ticksUntilChange(int age) const;
};

// The art is unpacked when it is first needed. A host that must not stall calls this beforehand, with pauses,
// until it returns false.
bool unpackOne();

// Parts included, in the order of the files.
std::span<const Sprite> sprites();

// Null if there is none of that name. Parts cannot be found.
const Sprite* find(std::string_view name);

// The pet's animations that a pet file may name.
Names publicAnimations();

}  // namespace gardenling::art
