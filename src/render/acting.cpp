#include "render/acting.hpp"

#include <algorithm>
#include <cstdlib>

#include "render/script.hpp"
#include "render/wardrobe.hpp"

namespace gardenling::render {
namespace {

using art::Role;

// From the top of Pim's head to the lower edge of its eyes, and from its hands to the base of its body.
constexpr int kBrow = 8;
constexpr int kBelly = 4;
// Whatever is this far to one side of Pim's middle is beside it, and not on it.
constexpr int kAside = 5;
// Pim is on a seat at this height, and at the second on something that it cannot step back from.
constexpr int kSeat = 4;
constexpr int kPerch = 6;
// One that is taller than Pim sinks up to so much further into the water.
constexpr int kDeepest = 3;

class Stage {
 public:
  Stage(List<Stamp>& stamps, const Figure& figure, const OwnPose& model, const Stamp& picture,
        const art::Sprite& animation, const art::Frame& frame)
      : figure_(figure), model_(model), picture_(picture), stamps_(stamps) {
    if (model.casting != Casting::Real) direct(animation, frame);
  }

  Point perform() {
    const Marks& marks = model_.marks;
    Puppet puppet(model_, picture_, script_.pose);
    if (model_.casting != Casting::Real) bringOn(puppet);
    body_ = puppet.body();
    head_ = puppet.find(marks.head);
    face_ = puppet.find(marks.face());
    hands_ = puppet.find(marks.hands);
    if (model_.casting == Casting::Real) stamps_.push_back(picture_);
    for (const Cue& cue : script_.cues) {
      if (cue.role == Role::Body) {
        puppet.draw(stamps_, flipped_);
      } else if (model_.casting != Casting::Placed) {
        follow(cue, puppet);
      }
    }
    if (const art::Sprite* hat = spriteOf(figure_.outfit.hat))
      wear({hat, hat->frames.data(), {-hat->anchor.x, -hat->anchor.y, hat->width, hat->height}}, {}, head_);
    return {flipped_ ? -head_.x : head_.x, head_.y};
  }

 private:
  [[nodiscard]] OUT_OF_LINE bool is(const char* kind) const { return figure_.sprite.starts_with(kind); }

  // Settles which way it faces, and its pose.
  void direct(const art::Sprite& animation, const art::Frame& frame) {
    const Rect& shape = model_.marks.body;
    const bool upright = 10 * shape.height > 13 * shape.width && model_.casting == Casting::Posed;
    // Pim glances about, but a whole picture that did would flicker.
    bool turnsRound = scriptOf(animation, animation.frames[0], false).gaze < 0;
    // The pillow is on the left.
    if (is("sleep-")) turnsRound = !upright;
    const Script opening = scriptOf(animation, animation.frames[0], turnsRound);
    reaches_ = opening.reaches;
    backsOff_ = (reaches_ || opening.gaze != 0) && opening.feet.y > -kPerch && !figure_.onPage &&
                !travels(figure_.sprite);
    script_ = scriptOf(animation, frame, turnsRound);
    flipped_ = flipped_ != (turnsRound != is("hang"));

    Pose& pose = script_.pose;
    if (is("run") || is("with-ball") || is("catch-run")) pose.lean = 2;
    if (is("held")) pose.lean = -2 * pose.step;
    // A second cut would go through the back of an animal on all fours.
    const int supple = shape.width > shape.height && !model_.smooth ? 1 : 2;
    pose.lean = std::clamp(pose.lean, -supple, supple);
    pose.seated = pose.seated || (opening.feet.y <= -kSeat && is("use-"));
    pose.taller = std::clamp(pose.taller, -3, 3);
    if (is("sleep")) pose = {pose.taller - 1, 1, 0, 0, true, 0, Eyes::Shut};
    if (is("sleep") && upright)
      pose = {.taller = pose.taller % 2, .seated = is("sleep-"), .turn = -90, .eyes = Eyes::Shut};
    if (is("faint") && script_.lolls)
      pose = {.turn = shape.width > shape.height ? 180 : -90, .eyes = Eyes::Shut};
    if (model_.casting != Casting::Posed) pose = {.lean = is("run") ? pose.lean : 0};
    if (is("wall")) pose.turn = -90;
    if (is("hang")) pose.turn = 180;
    if (!picture_.isOwn() && model_.casting == Casting::Posed && pose.eyes != Eyes::Open) {
      const List<art::Frame>& frames = picture_.sprite->frames;
      picture_.frame = &frames[std::min(frames.size() - 1, static_cast<std::size_t>(pose.eyes) + 1)];
    }
  }

  // Puts it where Pim would be.
  void bringOn(Puppet& puppet) const {
    const Rect body = puppet.body();
    const Rect& pim = script_.body;
    Point to = script_.feet;
    if (script_.pose.turn != 0) to = to - Point{body.x + body.width / 2, body.bottom()};
    // What it works at keeps its place in the garden, so a long body gives way.
    if (backsOff_) to.x = pim.right() - puppet.find(model_.marks.hands).x;
    if (is("sleep-")) to.x = script_.pose.turn != 0 ? pim.x - body.x : pim.right() + 2 - body.right();
    if (is("bathe") || figure_.sprite.ends_with("tub"))
      to.y += std::clamp(body.height - pim.height - 2, 0, kDeepest);
    if (is("held")) to.x -= puppet.find(model_.marks.head).x - body.x - body.width / 2;
    if (is("wall")) to.x = model_.reach.x - body.right();
    if (is("hang")) to.y = -model_.reach.y - body.y;
    puppet.move(to);
  }

  void follow(Cue cue, const Puppet& puppet) {
    const Rect& pim = script_.body;
    Rect& box = cue.box;
    const int aside = box.x + box.width / 2 - script_.feet.x;
    const int ahead = hands_.x - pim.right();
    const bool eats = is("eat") || is("medicine");
    const Point held{reaches_ ? ahead : face_.x - script_.feet.x,
                     eats ? face_.y + 2 - pim.y - kBrow : hands_.y + kBelly - pim.bottom()};
    Point above = head_ - script_.head;
    if (aside > kAside) above.x = std::max(above.x, body_.right() - pim.right());
    if (script_.pose.turn != 0) above = {0, body_.y - pim.y};

    Point by = held;
    if (cue.role == Role::Costume && std::abs(aside) > 2 * kAside) cue.role = Role::Ground;
    switch (cue.role) {
      case Role::Costume:
        // A sleeper that is drawn curled up would be lost under a nightcap.
        if (figure_.outfit.hat == Hat::None && model_.casting == Casting::Posed)
          wear(cue, script_.head, head_);
        return;
      case Role::Face: return wearOnFace(cue);
      case Role::Limb:
        by = lastBy_;
        if (!box.meets(grown(lastProp_))) {
          // An empty hand keeps to its own side. One behind a long body would look like a blemish.
          if (is("run") || (aside < 0 && 2 * (face_.x - body_.x) > 3 * (body_.right() - face_.x))) return;
          // It must not float free of the body.
          by = {aside < 0 ? body_.x + std::max(1 - box.right(), -pim.x)
                          : hands_.x - std::max(box.x + 1, pim.right()),
                box.y <= pim.y ? above.y : held.y};
        }
        return drawHand(puppet, {box.x + by.x, box.y + by.y, box.width, box.height});
      case Role::Effect: by = above; break;
      case Role::Ground: by = {reaches_ && aside > kAside ? ahead : 0, 0}; break;
      case Role::Line:
      case Role::Pole:
        if (cue.role == Role::Pole) by = above;
        box.height -= by.y;
        break;
      case Role::Wrap: return draw(wrapped(cue));
      default: break;
    }
    lastProp_ = box;
    lastBy_ = by;
    box.x += by.x;
    box.y += by.y;
    draw(cue);
  }

  [[nodiscard]] Cue wrapped(Cue cue) const {
    const Rect& pim = script_.body;
    const Rect& box = cue.box;
    Point corner{box.x + std::min(body_.x - pim.x, 0),
                 box.y + (box.y - script_.feet.y) * std::max(body_.height - pim.height - 1, 0) / pim.height};
    // It is tucked in up to its chin.
    if (is("sleep") && model_.casting == Casting::Posed) corner.y = std::min(box.y, face_.y);
    if (script_.pose.turn != 0) corner = {face_.x + 3, std::min(box.y, body_.y - 1)};
    cue.box = {corner.x, corner.y,
               std::max(box.right(), body_.right() + box.right() - pim.right()) - corner.x,
               box.bottom() - corner.y};
    if (script_.pose.turn != 0) cue.box.width = std::max(box.right(), body_.right() + 1) - corner.x;
    return cue;
  }

  // It keeps to the brow or the eyes, and to the side of a head that is wider or narrower than Pim's.
  void wearOnFace(Cue cue) {
    const int half = std::clamp(std::min(body_.right() - head_.x, head_.x - body_.x), 4, 16);
    const int pimsHalf = script_.body.width / 2;
    Rect& box = cue.box;
    const int middle = (box.x + box.width / 2 - script_.head.x) * half / pimsHalf;
    if (box.height <= 2) box.width = box.width * half / pimsHalf;
    box.x = script_.head.x + middle - box.width / 2;
    const bool onBrow = box.y + box.height / 2 < script_.head.y + kBrow - 3;
    wear(cue, script_.head + Point{0, onBrow ? 0 : kBrow}, onBrow ? head_ : face_);
  }

  // Takes it from a point of Pim's to one of the character's, and turns it as that is turned.
  void wear(Cue cue, Point from, Point to) {
    const int turn = script_.pose.turn;
    const Rect& box = cue.box;
    const Place a = turned({1.0 * (box.x - from.x), 1.0 * (box.y - from.y)}, turn);
    const Place b = turned({1.0 * box.width, 1.0 * box.height}, turn);
    cue.box = rounded(
        {to.x + a.x + std::min(b.x, 0.0), to.y + a.y + std::min(b.y, 0.0), std::abs(b.x), std::abs(b.y)});
    draw(cue, turn);
  }

  void drawHand(const Puppet& puppet, const Rect& box) {
    static const art::Sprite* const outline = &*std::ranges::find(art::sprites(), "hand", &art::Sprite::name);
    draw({outline, outline->frames.data(), box});
    puppet.fillWithSkin(stamps_, flipped_, {box.x + 1, box.y + 1, box.width - 2, box.height - 2});
  }

  void draw(const Cue& cue, int turn = 0) {
    Rect box = cue.box;
    if (box.empty()) return;
    if (flipped_) box.x = -box.right();
    const art::Sprite& sprite = *cue.sprite;
    const Stamp plain{&sprite, cue.frame, {box.x, box.y}, flipped_ != cue.mirrored};
    Stamp& stamp = stamps_.emplace_back(plain);
    if (turn == 0 && box.width == sprite.width && box.height == sprite.height) return;
    stamp.corner = {};
    stamp.own = {.mirrored = stamp.flipped,
                 .box = boxOf(box),
                 .part = {0, 0, sprite.width, sprite.height},
                 .angle = cue.mirrored ? -turn : turn};
  }

  const Figure& figure_;
  const OwnPose& model_;
  Stamp picture_;
  bool flipped_ = figure_.flipped;
  Script script_;
  // Its props are in front of it, and it steps back to leave them where they are.
  bool reaches_ = false;
  bool backsOff_ = false;
  // Of the character, as posed.
  Rect body_;
  Point head_;
  Point face_;
  Point hands_;
  // A hand goes with the prop that it is drawn over.
  Rect lastProp_;
  Point lastBy_;
  List<Stamp>& stamps_;
};

}  // namespace

const art::Sprite& animationToAct(std::string_view wanted, bool happy) {
  // It walks up a wall and along the ceiling.
  if (wanted == "wall" || wanted == "hang") wanted = "walk";
  if (wanted.starts_with("run-")) wanted = "run";
  if (happy && wanted == "idle") wanted = "idle-happy";
  if (happy && wanted == "walk") wanted = "walk-happy";
  const art::Sprite* animation = art::find(wanted);
  return animation != nullptr && showsPim(*animation) ? *animation : *art::find("idle");
}

Point act(List<Stamp>& stamps, const Figure& figure, const OwnPose& model, const Stamp& picture,
          const art::Sprite& animation, const art::Frame& frame) {
  return Stage(stamps, figure, model, picture, animation, frame).perform();
}

}  // namespace gardenling::render
