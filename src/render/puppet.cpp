#include "render/puppet.hpp"

#include <algorithm>
#include <cstdlib>

namespace gardenling::render {
namespace {

// Art pixels from the waist to the ground, when it sits.
constexpr int kLap = 4;
// For each step of a lean, and for a raised foot.
constexpr int kDegrees = 5;

}  // namespace

Puppet::Puppet(const OwnPose& model, const Stamp& picture, const Pose& pose)
    : model_(model),
      picture_(picture),
      pose_(pose),
      scale_{model.facesLeft ? -model.scale : model.scale, model.scale},
      angle_(pose.turn),
      neck_(model.marks.below(kNeckLevel)),
      waist_(std::min(model.marks.below(kWaistLevel), model.size.y - 1)),
      unit_(std::max(nearest(1 / model.scale), 1)) {
  const int legs = model.marks.body.bottom() - waist_;
  if (pose.seated) drop_ = std::max(legs - nearest(kLap / model.scale), 0);
  if (model.smooth) {
    scale_.x *= 1 - pose.taller * 0.03 + pose.wider * 0.03;
    scale_.y *= 1 + pose.taller * 0.045;
    // The two pieces of a sitter would show a seam if they were tilted.
    if (angle_ == 0 && drop_ == 0) angle_ = (pose.lean - pose.step) * kDegrees;
    pose_.lean = pose_.step = pose_.wider = 0;
  } else if (pose.taller != 0) {
    const int rows = std::max(nearest(std::abs(pose.taller) / model.scale), 1);
    drop_ = std::min(drop_ + (pose.taller < 0 ? rows : -rows), std::max(legs - unit_, 0));
  }
  if (std::abs(pose_.lean) < 2) neck_ = waist_;
  neck_ = std::min(neck_, waist_);
}

Point Puppet::shiftOf(int row) const {
  if (row >= waist_) return {0, std::max(waist_ + drop_ - row, 0)};
  const int lean = row < neck_ ? pose_.lean : pose_.lean / 2;
  return {(model_.facesLeft ? -lean : lean) * unit_, drop_};
}

Place Puppet::placeOf(Place bent) const {
  const Place place =
      turned({(bent.x - model_.anchor.x) * scale_.x, (bent.y - model_.anchor.y) * scale_.y}, angle_);
  return {origin_.x + place.x, origin_.y + place.y};
}

Point Puppet::find(Point mark) const {
  mark = mark + shiftOf(mark.y);
  const Place place = placeOf({1.0 * mark.x, 1.0 * mark.y});
  return {nearest(place.x), nearest(place.y)};
}

Rect Puppet::body() const {
  const Rect& body = model_.marks.body;
  const Point from = find({body.x, body.y});
  const Point to = find({body.right(), body.bottom()});
  return {std::min(from.x, to.x), std::min(from.y, to.y), std::abs(to.x - from.x), std::abs(to.y - from.y)};
}

void Puppet::draw(List<Stamp>& stamps, bool flipped) const {
  const auto [width, height] = model_.size;
  const auto piece = [&](const Rect& part, Point shift, Point more = {}) {
    drawPiece(stamps, flipped, part,
              {part.x + shift.x, part.y + shift.y, part.width + more.x, part.height + more.y});
  };
  if (drop_ == 0 && pose_.lean == 0 && pose_.step == 0 && pose_.wider <= 0) {
    piece({0, 0, width, height}, {});
  } else if (model_.smooth) {
    // They overlap, so that no line shows between them.
    const int below = height - waist_;
    piece({0, waist_, width, below}, {0, drop_}, {0, -drop_});
    piece({0, 0, width, waist_ + std::min(unit_ / 2, below)}, {0, drop_});
  } else {
    const int hips = waist_ + std::max(drop_, 0);
    const int middle = model_.marks.body.x + model_.marks.body.width / 2;
    const int spread = pose_.wider > 0 ? unit_ : 0;
    const int back = pose_.step < 0 ? unit_ : 0;
    const int front = pose_.step > 0 ? unit_ : 0;
    piece({0, hips + back, middle, height - hips - back}, {-spread, -back});
    piece({middle, hips + front, width - middle, height - hips - front}, {spread, -front});
    piece({middle, hips, 1, height - hips}, {-spread, 0}, {2 * spread - 1, 0});
    piece({0, waist_, width, 1}, {0, drop_}, {0, -drop_ - 1});
    piece({0, neck_, width, waist_ - neck_}, shiftOf(neck_));
    piece({0, 0, width, neck_}, shiftOf(0));
  }
  for (const Rect& eye : model_.marks.eyes) {
    // Built-in art has frames for its eyes.
    if (pose_.eyes != Eyes::Open && picture_.isOwn() && !eye.empty()) drawEye(stamps, flipped, eye);
  }
}

// The lid and the lashes are pixels of the picture itself, stretched, since the page may forbid reading it.
void Puppet::drawEye(List<Stamp>& stamps, bool flipped, const Rect& eye) const {
  const Point shift = shiftOf(eye.y);
  const auto fill = [&](Point colour, int x, int y, int width, int height) {
    drawPiece(stamps, flipped, {colour.x, colour.y, 1, 1},
              {eye.x + shift.x + x, eye.y + shift.y + y, width, height});
  };
  const Marks& marks = model_.marks;
  fill(marks.skin, 0, 0, eye.width, eye.height);
  const int thick = (eye.width + 4) / 6 + (eye.width < 2);
  const int line = eye.height * 2 / 3;
  if (eye.width < 3) {
    // Too small for a curve, and too narrow for a dash, so it reaches outwards.
    const bool leftwards = !marks.eyes[1].empty() ? eye.x < marks.face().x : !model_.facesLeft;
    return fill(marks.lash, leftwards ? -1 : 0, std::min(line, eye.height - 1), eye.width + 1, 1);
  }
  const bool glad = pose_.eyes == Eyes::Glad;
  const int rise = thick - thick / 3;
  const int ends = glad ? line - thick / 2 : line - thick / 2 - rise;
  const int end = (eye.width + 2) / 4;
  fill(marks.lash, 0, ends, end, thick);
  fill(marks.lash, eye.width - end, ends, end, thick);
  fill(marks.lash, end - thick / 3, glad ? ends - rise : ends + rise, eye.width - 2 * (end - thick / 3),
       thick);
}

void Puppet::drawPiece(List<Stamp>& stamps, bool flipped, const Rect& part, const Rect& bent) const {
  if (part.empty() || bent.empty()) return;
  const Place centre = placeOf({bent.x + bent.width / 2.0, bent.y + bent.height / 2.0});
  Place size{bent.width * std::abs(scale_.x), bent.height * scale_.y};
  if (isSideways(angle_)) size = {size.y, size.x};
  OwnArt& piece = stamps.emplace_back(picture_).own;
  piece.part = part;
  piece.box = {(flipped ? -centre.x : centre.x) - size.x / 2, centre.y - size.y / 2, size.x, size.y};
  piece.mirrored = flipped != model_.facesLeft;
  piece.angle = model_.facesLeft ? -angle_ : angle_;
}

void Puppet::fillWithSkin(List<Stamp>& stamps, bool flipped, const Rect& area) const {
  OwnArt& piece = stamps.emplace_back(picture_).own;
  piece.part = {model_.marks.skin.x, model_.marks.skin.y, 1, 1};
  piece.box = boxOf({flipped ? -area.right() : area.x, area.y, area.width, area.height});
}

}  // namespace gardenling::render
