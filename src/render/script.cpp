#include "render/script.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "catalog/art_compose.hpp"

namespace gardenling::render {
namespace {

using art::Role;

// Pim's body, which stands a pixel above the ground.
constexpr Point kBodyAtRest{16, 12};
constexpr int kHandSize = 4;
constexpr int kArmLength = 7;

struct Expression {
  std::string_view face;
  Eyes eyes = Eyes::Open;
  // A picture has one face, so the rest of it goes into the body.
  std::int8_t lean = 0;
  std::int8_t taller = 0;
};

constexpr auto kExpressions = std::to_array<Expression>({
    {"face-blink", Eyes::Shut},
    {"face-sleep", Eyes::Shut},
    {"face-yawn", Eyes::Shut, -1},
    {"face-squint", Eyes::Shut},
    {"face-dizzy", Eyes::Shut},
    {"face-sick", Eyes::Shut, 2, -1},
    {"face-sad", Eyes::Open, 1},
    {"face-down", Eyes::Open, 1},
    {"face-up", Eyes::Open, -1},
    {"face-open", Eyes::Open, 0, 1},
    {"face-happy", Eyes::Glad},
    {"face-smile", Eyes::Glad},
    {"face-chew", Eyes::Glad},
    {"face-love", Eyes::Glad},
});

// A fill, or a part that the layer recolours or turns over, as a sprite. It is kept for good, as stamps point
// into it.
const art::Sprite& cutOut(const art::Layer& layer, const art::Sprite* source) {
  struct Kept {
    const art::Layer* layer;
    const Kept* next;
    art::Sprite sprite;
  };
  static const Kept* first = nullptr;
  for (const Kept* kept = first; kept != nullptr; kept = kept->next) {
    if (kept->layer == &layer) return kept->sprite;
  }
  auto* kept = new Kept{&layer, first, {}};
  first = kept;
  art::Sprite& sprite = kept->sprite;
  sprite.width = source != nullptr ? source->width : layer.area.width;
  sprite.height = source != nullptr ? source->height : layer.area.height;
  sprite.frames.resize(1);
  art::Frame& frame = sprite.frames[0];
  frame.pixels.resize(static_cast<std::size_t>(sprite.width) * sprite.height);
  frame.opaque = {0, 0, sprite.width, sprite.height};
  art::Layer alone = layer;
  alone.area = frame.opaque;
  alone.flips &= art::Layer::kUpsideDown;
  art::paintLayer(sprite, frame, alone, source);
  return sprite;
}

Cue cueOf(const art::Layer& layer, const art::Sprite* part, Point anchor, bool mirrored) {
  const bool altered = part == nullptr || !layer.swaps.empty() || layer.flips >= art::Layer::kUpsideDown;
  const art::Sprite& sprite = altered ? cutOut(layer, part) : *part;
  Rect box{layer.area.x - anchor.x, layer.area.y - anchor.y, sprite.width, sprite.height};
  if (mirrored) box.x = -box.right();
  // A fill is a pole, or else something across the face.
  const Role role = part != nullptr ? part->role : box.height > box.width ? Role::Pole : Role::Face;
  return {&sprite, &sprite.frames[altered ? 0 : layer.frame], box,
          mirrored != ((layer.flips & art::Layer::kMirrored) != 0), role};
}

}  // namespace

Script scriptOf(const art::Sprite& animation, const art::Frame& frame, bool mirrored) {
  Script script;
  Pose& pose = script.pose;
  std::optional<Rect> foot;
  int furthest = -kFarthest;
  script.feet.y = -kFarthest;
  for (const art::Layer& layer : frame.layers) {
    const art::Sprite* part = layer.sprite == art::Layer::kFill ? nullptr : &art::sprites()[layer.sprite];
    const std::string_view name = part != nullptr ? part->name : "";
    Cue cue = cueOf(layer, part, animation.anchor, mirrored);
    const Rect box = cue.box;
    const int middle = box.x + box.width / 2;
    if (cue.role == Role::Body) {
      const Point head = cue.frame->head.value_or(Point{});
      script.body = box;
      script.head = {cue.mirrored ? box.right() - head.x : box.x + head.x, box.y + head.y};
      script.feet = {middle, std::max(script.feet.y, box.bottom())};
      script.lolls = head.y > 0;
      pose.lean += script.head.x - middle;
    } else if (name.starts_with("face")) {
      script.gaze = middle - script.feet.x;
      for (const Expression& expression : kExpressions) {
        if (expression.face != name) continue;
        pose.eyes = expression.eyes;
        pose.lean += expression.lean;
        pose.taller = expression.taller;
      }
      continue;
    } else if (name == "foot" || (name == "leg" && !animation.name.ends_with("toilet"))) {
      if (foot) pose.step = std::clamp(foot->bottom() - box.bottom(), -1, 1) * (box.x < foot->x ? -1 : 1);
      foot = box;
      script.feet.y = std::max(script.feet.y, box.bottom());
      continue;
    } else if (cue.role == Role::Arm || cue.role == Role::Limb) {
      if (cue.role == Role::Arm ? name == "arm-down" : name != "hand" && name != "paw") continue;
      // An arm becomes a straight one, out to the side or up.
      const bool points = name == "arm-pointing";
      const int width = points ? kArmLength : kHandSize;
      cue.box = {cue.mirrored ? box.x : box.right() - width, box.y, width,
                 points || box.height < kArmLength ? kHandSize : kArmLength};
      cue.role = Role::Limb;
    } else if (const Cue* last = script.cues.empty() ? nullptr : &script.cues.back();
               last != nullptr && last->role == Role::Effect && overlap(last->box, box) == box) {
      // What it is thinking of stays in the bubble.
      cue.role = Role::Effect;
    } else if (cue.role == Role::Prop || cue.role == Role::Ground) {
      furthest = std::max(furthest, middle);
    }
    script.cues.push_back(cue);
  }
  pose.seated = !foot;
  pose.taller += script.feet.y - script.body.y - kBodyAtRest.y - (foot ? 1 : 0);
  pose.wider = script.body.width - kBodyAtRest.x;
  script.reaches = furthest - script.feet.x > kBodyAtRest.x / 4;
  return script;
}

}  // namespace gardenling::render
