// The layout of the art pack, written once for both the packer and the unpacker. Composed frames stay lists
// of layers in it, which costs a fraction of their pixels. Names travel beside it as plain text.
#pragma once

#include <array>

#include "base/list.hpp"
#include "catalog/art.hpp"
#include "catalog/art_model.hpp"

namespace gardenling::art {

// Parts included.
constexpr int kMostSprites = 1023;

// For each frame of a sprite, its layers; none if it is a grid of pixels.
using Recipes = List<List<Layer>>;

template <typename Bits>
class Pack {
 public:
  explicit Pack(Bits& bits) : model_(bits) {}

  void transfer(List<Swatch>& palette) {
    resize(palette, Count);
    for (Swatch& swatch : palette) {
      swatch.letter = static_cast<char>(model_.symbol(swatch.letter, 8, Count, {}));
      for (std::uint8_t* byte :
           {&swatch.red, &swatch.green, &swatch.blue, &swatch.pale, &swatch.dim, &swatch.dark}) {
        *byte = static_cast<std::uint8_t>(model_.symbol(*byte, 8, Count, {}));
      }
    }
  }

  // All of a sprite but its name, and the pixels and bounds that follow from the rest.
  void transfer(Sprite& sprite, Recipes& recipes) {
    for (bool* flag : {&sprite.isPart, &sprite.isPublic, &sprite.once}) {
      *flag = number(*flag, Flag, flag == &sprite.isPart ? 2 : sprite.isPart, flag == &sprite.once) != 0;
    }
    sprite.role = static_cast<Role>(number(static_cast<int>(sprite.role), PartRole, last_[PartRole]));
    sprite.width = number(sprite.width, Width, sprite.isPart);
    sprite.height = number(sprite.height, Height, sprite.width);
    resize(sprite.frames, Frames, sprite.isPart);
    if (!sprite.isPart) {
      const Point bottom{sprite.width / 2, sprite.height};
      sprite.anchor = bottom + point(sprite.anchor - bottom, Anchor);
      sprite.at = point(sprite.at, At);
      transferSteps(sprite);
    }
    recipes.resize(sprite.frames.size());
    for (std::size_t i = 0; i < recipes.size(); ++i) {
      transferLayers(recipes[i], recipes[i == 0 ? 0 : i - 1]);
      if (recipes[i].empty()) transferPixels(sprite, i, i > 0 && recipes[i - 1].empty());
      std::optional<Point>& head = sprite.frames[i].head;
      if (number(head.has_value(), HasHead, last_[PartRole]) != 0) head = point(head.value_or(Point{}), Head);
    }
    ++transferred_;
  }

 private:
  // A point takes two kinds, and the guesses at a pixel take all from Guess on.
  enum Kind : std::uint8_t {
    Count,
    Flag,
    PartRole,
    Width,
    Height,
    Frames,
    Steps,
    Order,
    Beats,
    HasHead,
    Layers,
    SameSprite,
    Part,
    PartFrame,
    Flips,
    Swaps,
    Swap,
    Pixel,
    Anchor,
    At = Anchor + 2,
    Head = At + 2,
    Place = Head + 2,
    Size = Place + 2,
    Guess = Size + 2,
  };

  // `a` and `b` are what the value mostly depends on, and `c` a looser hint.
  int number(int value, int kind, int a = 0, int b = 0, int c = 0) {
    int& last = last_[kind];
    last = model_.number(value, kind, {context(c), context(a, b), context(a), context(last)});
    return last;
  }

  Point point(Point value, int kind, int a = 0, int b = 0, Point expected = {}) {
    const int x = number(value.x, kind, a, b, expected.x);
    return {x, number(value.y, kind + 1, a, b * 64 + x, expected.y)};
  }

  template <typename Item>
  void resize(List<Item>& list, int kind, int a = 0, int b = 0) {
    list.resize(static_cast<std::size_t>(number(static_cast<int>(list.size()), kind, a, b)));
  }

  void transferSteps(Sprite& sprite) {
    const auto frames = static_cast<int>(sprite.frames.size());
    resize(sprite.steps, Steps, frames);
    const bool plain = sprite.steps.size() == sprite.frames.size();
    int next = 0;
    int beats = 0;
    for (Step& step : sprite.steps) {
      step.frame = next + number(step.frame - next, Order, plain, next);
      next = step.frame + 1;
      beats = number(step.ticks / kBeat, Beats, beats, plain, frames);
      step.ticks = beats * kBeat;
    }
  }

  // Frames mostly repeat the one before, layer for layer, and a part mostly follows the same part at the same
  // distance.
  void transferLayers(List<Layer>& layers, const List<Layer>& before) {
    const std::size_t known = &before == &layers ? 0 : before.size();
    resize(layers, Layers, static_cast<int>(known), last_[Flag]);
    const Layer none;
    for (std::size_t i = 0; i < layers.size(); ++i) {
      Layer& layer = layers[i];
      const Layer& under = i > 0 ? layers[i - 1] : none;
      const Layer& twin = i < known ? before[i] : under;
      const Layer& underTwin = i > 0 && i < known ? before[i - 1] : none;
      const bool same = number(layer.sprite == twin.sprite, SameSprite, i < known, under.sprite) != 0;
      layer.sprite = same ? twin.sprite : part(layer.sprite, under.sprite);
      layer.frame = number(layer.frame, PartFrame, layer.sprite, twin.frame, same ? twin.frame : -1);
      layer.flips = number(layer.flips, Flips, layer.sprite, twin.flips, twin.flips);
      const Point from{under.area.x, under.area.y};
      const Point expected{twin.area.x - underTwin.area.x, twin.area.y - underTwin.area.y};
      const Point at = from + point(Point{layer.area.x, layer.area.y} - from, Place, layer.sprite,
                                    under.sprite * 16 + under.frame, expected);
      const Point size = point({layer.area.width, layer.area.height}, Size, layer.sprite);
      layer.area = {at.x, at.y, size.x, size.y};
      resize(layer.swaps, Swaps, layer.sprite, static_cast<int>(twin.swaps.size()));
      for (Color& color : layer.swaps) {
        color = static_cast<Color>(number(color, Swap, layer.sprite, last_[Swap]));
      }
    }
  }

  // A part is either packed just before the sprite that first uses it, or well known.
  int part(int sprite, int under) {
    constexpr int kNear = 8;
    const int back = number(transferred_ - sprite < kNear ? transferred_ - sprite : -1, Part, under);
    if (back >= 0) return transferred_ - back;
    const auto width = static_cast<int>(std::bit_width(static_cast<unsigned>(kMostSprites)));
    return model_.symbol(sprite + 1, width, Count,
                         {0, context(under), context(transferred_), context(last_[Width])}) -
           1;
  }

  // A pixel is nearly always like a neighbour, or like its twin: the pixel of the frame before, or else its
  // mirror image. Each is guessed in turn before a colour is spelt out.
  void transferPixels(Sprite& sprite, std::size_t index, bool afterGrid) {
    const int width = sprite.width;
    List<Color>& pixels = sprite.frames[index].pixels;
    pixels.resize(static_cast<std::size_t>(width) * sprite.height);
    const Color* before = afterGrid ? sprite.frames[index - 1].pixels.data() : nullptr;
    for (int y = 0, i = 0; y < sprite.height; ++y) {
      for (int x = 0; x < width; ++x, ++i) {
        Color* here = &pixels[i];
        const int west = x > 0 ? here[-1] : 0;
        const int north = y > 0 ? here[-width] : 0;
        const int northWest = x > 0 && y > 0 ? here[-width - 1] : 0;
        const int northEast = x + 1 < width && y > 0 ? here[1 - width] : 0;
        const int toMirror = width - 1 - 2 * x;
        const bool mirrored = !afterGrid && toMirror < 0;
        const int twin = afterGrid ? before[i] : mirrored ? here[toMirror] : west;
        const int farWest = x > 1 ? here[-2] : 0;
        const int farNorth = y > 1 ? here[-2 * width] : 0;
        const bool flat = ((north ^ west) | (northWest ^ west) | (northEast ^ west) | (twin ^ west)) == 0;
        const bool calm = flat && width > kWidestSprite && farWest == west;
        if (calm && model_.likely(*here == west)) {
          *here = static_cast<Color>(west);
          continue;
        }
        // How well the twin has been doing.
        int trust = 0;
        if (afterGrid)
          trust = 1 + (x > 0 && before[i - 1] == west) + 2 * (y > 0 && before[i - width] == north);
        if (mirrored) {
          trust = 5 + (toMirror < -1 && here[toMirror + 1] == west) +
                  2 * (y > 0 && here[toMirror - width] == north);
        }
        const int shape = (north == west) + 2 * (northWest == west) + 4 * (northEast == north) +
                          8 * (farWest == west) + 16 * (farNorth == north) + 32 * (northWest == north) +
                          64 * (twin == west) + 128 * (twin == north) + 256 * (northEast == west);
        const int twinEast = x + 1 == width ? 0
                             : afterGrid    ? before[i + 1]
                             : mirrored     ? here[toMirror - 1]
                                            : 0;
        const int twinSouth = afterGrid && y + 1 < sprite.height ? before[i + width] : 0;
        const int edges = (x == 0) + 2 * (y == 0) + 4 * (x + 1 == width) + 8 * (y + 1 == sprite.height);
        const int ahead =
            (twinEast == twin) + 2 * (twinSouth == twin) + 4 * (twinEast == west) + 8 * (twinEast == north);
        const Contexts contexts{
            context(shape, trust, west == 0, north == 0), context(west, north, northEast, twin, northWest),
            context(edges, ahead, twin == west, twin == north, west == 0, north == 0, northEast == 0),
            context(transferred_, west, north)};
        *here = guess(*here, {twin, west, north, northEast}, calm ? west : -1, trust, contexts);
      }
    }
  }

  Color guess(Color color, const std::array<int, 4>& guesses, int ruledOut, int trust,
              const Contexts& contexts) {
    std::uint64_t tried = ruledOut < 0 ? 0 : std::uint64_t{1} << ruledOut;
    for (int turn = 0; turn < 4; ++turn) {
      const std::uint64_t candidate = std::uint64_t{1} << guesses[turn];
      if ((tried & candidate) != 0) continue;
      tried |= candidate;
      if (model_.bit(color == guesses[turn], Guess + trust * 4 + turn, 0, contexts)) {
        return static_cast<Color>(guesses[turn]);
      }
    }
    if ((tried & 1) == 0 && model_.bit(color == kClear, Pixel, 0, contexts)) return kClear;
    const Contexts colors{context(transferred_), context(guesses[1], guesses[2]), context(guesses[1]),
                          context(guesses[0], guesses[3])};
    return static_cast<Color>(1 + model_.symbol(color - 1, 5, Pixel, colors));
  }

  // Grids wider than this are scenery, with large flat areas.
  static constexpr int kWidestSprite = 40;

  Model<Bits> model_;
  std::array<int, Guess> last_{};
  int transferred_ = 0;
};

}  // namespace gardenling::art
