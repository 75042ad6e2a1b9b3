#include "render/figure.hpp"

#include <algorithm>

#include "render/timing.hpp"
#include "render/wardrobe.hpp"

namespace gardenling::render {
namespace {

struct Bearing {
  std::string_view leaf;
  std::string_view idle;
  std::string_view walk;
};

// In the order of Mood.
constexpr auto kBearings = std::to_array<Bearing>({
    {"leaf-content", "idle", "walk"},
    {"leaf-happy", "idle-happy", "walk-happy"},
    {"leaf-low", "idle", "walk"},
});

constexpr int kLoadOverHat = 4;

// Where a stamp's head lies, if its frame has one.
std::optional<Point> headOf(const Stamp& stamp) {
  if (!stamp.frame->head) return std::nullopt;
  const Point head = *stamp.frame->head;
  return stamp.corner + Point{stamp.flipped ? stamp.sprite->width - head.x : head.x, head.y};
}

}  // namespace

Portrait::Portrait(const Scene& scene, const PetLook& pet) {
  if (const std::optional<OwnPose>& own = pet.figure.own) {
    stamps_.push_back({.corner = {}, .own = own->art});
    ticksUntilChange_ = own->ticksUntilChange;
    return;
  }
  const Bearing& bearing = kBearings[static_cast<std::size_t>(pet.mood)];
  std::string_view pose = pet.figure.sprite;
  if (pose == "idle") pose = bearing.idle;
  if (pose == "walk") pose = bearing.walk;
  const art::Sprite* sprite = art::find(pose);
  if (sprite == nullptr) return;
  if (pose == "hang") ceiling_ = -sprite->anchor.y;

  Figure figure = pet.figure;
  figure.at = {};
  add(scene, sprite, figure, pet.pale ? Ink::Pale : Ink::Plain);
  if (const std::optional<Point> head = headOf(stamps_[0])) adornHead(scene, pet, *head);
}

void Portrait::adornHead(const Scene& scene, const PetLook& pet, Point head) {
  const auto wear = [&](const art::Sprite* sprite, Point at, Ink ink = Ink::Plain) {
    add(scene, sprite, {{}, at, pet.figure.age, pet.figure.flipped}, ink);
  };
  if (pet.grime != Grime::Clean) wear(art::find("smudge"), head);

  const std::string_view load = pet.figure.sprite.starts_with("catch-") ? "basket" : pet.carried;
  const auto [look, hat] = pet.figure.outfit;
  const art::Sprite* hatSprite = spriteOf(hat);
  if (hatSprite == nullptr && load.empty()) {
    const Ink skin = stamps_[0].ink;
    const bool pimsLeaf = look == Look::Pim || pet.mood == Mood::Low;
    wear(pimsLeaf ? art::find(kBearings[static_cast<std::size_t>(pet.mood)].leaf) : topOf(look), head, skin);
    if (!pimsLeaf && pet.mood == Mood::Happy) wear(art::find("leaf-flower"), head, skin);
  }
  wear(hatSprite, head);
  // A load rests in the hands, which reach a little way up the hat.
  wear(art::find(load), head - Point{0, hatSprite == nullptr ? 0 : kLoadOverHat});
  if (pet.grime == Grime::Flies) wear(art::find("flies"), head);
}

void Portrait::add(const Scene& scene, const art::Sprite* sprite, const Figure& figure, Ink ink) {
  if (sprite == nullptr) return;
  const Timing timing = timingOf(*sprite, figure.age, scene);
  ticksUntilChange_ = std::min(ticksUntilChange_, timing.ticksUntilChange);
  Stamp stamp = stampOf(dressed(*sprite, figure.outfit), figure.at, timing.age, figure.flipped);
  stamp.ink = ink;
  stamps_.push_back(stamp);
}

Box Portrait::box() const {
  if (!stamps_.empty() && stamps_[0].isOwn()) return stamps_[0].own.box;
  Rect box = difference({}, stamps_);
  const int hidden = std::max(ceiling_ - box.y, 0);
  box.y += hidden;
  box.height -= hidden;
  return boxOf(box);
}

}  // namespace gardenling::render
