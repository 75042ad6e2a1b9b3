#include "render/figure.hpp"

#include <algorithm>

#include "render/acting.hpp"
#include "render/animals.hpp"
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

std::string_view loadOf(const PetLook& pet) {
  return pet.figure.sprite.starts_with("catch-") ? "basket" : pet.carried;
}

// Where a stamp's head lies, if its frame has one.
std::optional<Point> headOf(const Stamp& stamp) {
  if (!stamp.frame->head) return std::nullopt;
  const Point head = *stamp.frame->head;
  return stamp.corner + Point{stamp.flipped ? stamp.sprite->width - head.x : head.x, head.y};
}

}  // namespace

Portrait::Portrait(const Scene& scene, const PetLook& pet) {
  if (const std::optional<OwnPose>& own = pet.figure.own) {
    addActor(scene, pet, *own, {.corner = {}, .own = own->art});
    return;
  }
  const Bearing& bearing = kBearings[static_cast<std::size_t>(pet.mood)];
  std::string_view pose = pet.figure.sprite;
  if (pose == "idle") pose = bearing.idle;
  if (pose == "walk") pose = bearing.walk;
  const art::Sprite* sprite = art::find(pose);
  if (sprite == nullptr) return;
  if (std::optional<Animal> animal = showsPim(*sprite) ? animalIn(scene, pet.figure) : std::nullopt) {
    animal->picture.ink = pet.pale ? Ink::Pale : Ink::Plain;
    addActor(scene, pet, animal->model, animal->picture);
    return;
  }
  if (pose == "hang") ceiling_ = -sprite->anchor.y;

  Figure figure = pet.figure;
  figure.at = {};
  add(scene, sprite, figure, pet.pale ? Ink::Pale : Ink::Plain);
  if (const std::optional<Point> head = headOf(stamps_[0])) adornHead(scene, pet, *head);
}

void Portrait::addActor(const Scene& scene, const PetLook& pet, const OwnPose& model, const Stamp& picture) {
  const bool acts = model.casting != Casting::Real;
  // Only a picture can skip and hop, since a walk of its own has its own steps.
  const art::Sprite& animation =
      animationToAct(pet.figure.sprite, model.casting == Casting::Posed && pet.mood == Mood::Happy);
  const Timing timing = acts ? timingOf(animation, pet.figure.age, scene) : Timing{};
  ticksUntilChange_ = std::min(model.ticksUntilChange, timing.ticksUntilChange);
  addLoad(scene, pet, act(stamps_, pet.figure, model, picture, animation, animation.frameAt(timing.age)));
}

void Portrait::adornHead(const Scene& scene, const PetLook& pet, Point head) {
  const auto wear = [&](const art::Sprite* sprite, Point at, Ink ink = Ink::Plain) {
    add(scene, sprite, {{}, at, pet.figure.age, pet.figure.flipped}, ink);
  };
  if (pet.grime != Grime::Clean) wear(art::find("smudge"), head);

  const auto [look, hat, coat] = pet.figure.outfit;
  const art::Sprite* hatSprite = spriteOf(hat);
  if (hatSprite == nullptr && loadOf(pet).empty()) {
    const Ink skin = stamps_[0].ink;
    const bool pimsLeaf = look == Look::Pim || pet.mood == Mood::Low;
    wear(pimsLeaf ? art::find(kBearings[static_cast<std::size_t>(pet.mood)].leaf) : topOf(look), head, skin);
    if (!pimsLeaf && pet.mood == Mood::Happy) wear(art::find("leaf-flower"), head, skin);
  }
  wear(hatSprite, head);
  addLoad(scene, pet, head);
}

void Portrait::addLoad(const Scene& scene, const PetLook& pet, Point head) {
  Figure figure{{}, head, pet.figure.age, pet.figure.flipped};
  // A load rests in the hands, which reach a little way up the hat.
  if (pet.figure.outfit.hat != Hat::None) figure.at.y -= kLoadOverHat;
  add(scene, art::find(loadOf(pet)), figure, Ink::Plain);
  figure.at = head;
  if (pet.grime == Grime::Flies) add(scene, art::find("flies"), figure, Ink::Plain);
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
  if (stamps_.size() == 1 && stamps_[0].isOwn()) return stamps_[0].box();
  Rect box;
  for (const Stamp& stamp : stamps_) box = around(box, covering(stamp.box()));
  const int hidden = std::max(ceiling_ - box.y, 0);
  box.y += hidden;
  box.height -= hidden;
  return boxOf(box);
}

}  // namespace gardenling::render
