// Bends one picture of a character to a pose, as a few pieces of it. Pixel art is only ever cut and moved by
// its own whole pixels, so it stays crisp. Smooth art is scaled and tilted.
#pragma once

#include "base/list.hpp"
#include "render/stamp.hpp"

namespace gardenling::render {

enum class Eyes : std::uint8_t { Open, Shut, Glad };

struct Pose {
  // Art pixels taller and wider than at rest.
  int taller = 0;
  int wider = 0;
  // From -2, backwards, to 2.
  int lean = 0;
  // The front foot is up at 1, and the back one at -1.
  int step = 0;
  // Its legs are tucked under it.
  bool seated = false;
  // Degrees clockwise, in whole quarters.
  int turn = 0;
  Eyes eyes = Eyes::Open;
};

// It works facing right, in art pixels from the figure's place.
class Puppet {
 public:
  // `picture` is the stamp to cut pieces from.
  Puppet(const OwnPose& model, const Stamp& picture, const Pose& pose);

  // Where a point of the picture has got to, and the box around the body.
  [[nodiscard]] Point find(Point mark) const;
  [[nodiscard]] Rect body() const;
  void move(Point by) { origin_ = origin_ + by; }

  // With `flipped`, what these add is mirrored about the figure's place.
  void draw(List<Stamp>& stamps, bool flipped) const;
  void fillWithSkin(List<Stamp>& stamps, bool flipped, const Rect& area) const;

 private:
  // How far the bend moves that row of the picture.
  [[nodiscard]] Point shiftOf(int row) const;
  // From the bent picture's pixels.
  [[nodiscard]] Place placeOf(Place bent) const;
  void drawEye(List<Stamp>& stamps, bool flipped, const Rect& eye) const;
  void drawPiece(List<Stamp>& stamps, bool flipped, const Rect& part, const Rect& bent) const;

  const OwnPose& model_;
  Stamp picture_;
  Pose pose_;
  Point origin_;
  // Art pixels to each of the picture's; backwards if that faces left.
  Place scale_;
  int angle_;
  // Rows of the picture.
  int neck_;
  int waist_;
  // So many of its pixels make an art pixel, or else 1.
  int unit_;
  // Rows that are taken out below the waist, or if negative, added.
  int drop_ = 0;
};

}  // namespace gardenling::render
