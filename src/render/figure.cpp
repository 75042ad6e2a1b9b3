#include "render/figure.hpp"

#include <algorithm>

#include "render/timing.hpp"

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

}  // namespace

Portrait::Portrait(const Scene& scene) {
  const PetLook& pet = scene.pet;
  const Figure& figure = pet.figure;
  const Ink skin = pet.pale ? Ink::Pale : Ink::Plain;
  const Bearing& bearing = kBearings[static_cast<std::size_t>(pet.mood)];
  std::string_view pose = figure.sprite;
  if (pose == "idle") pose = bearing.idle;
  if (pose == "walk") pose = bearing.walk;
  const Stamp* body = add(scene, {pose, {}, figure.age, figure.flipped}, skin);
  if (body == nullptr || !body->frame->head) return;

  const Point head = *body->frame->head;
  const Point top = body->corner + Point{figure.flipped ? body->sprite->width - head.x : head.x, head.y};
  const auto wear = [&](std::string_view sprite, Ink ink) {
    add(scene, {sprite, top, figure.age, figure.flipped}, ink);
  };
  if (pet.grime != Grime::Clean) wear("smudge", Ink::Plain);
  if (pet.carried.empty()) wear(bearing.leaf, skin);
  wear(pet.carried, Ink::Plain);
  if (pet.grime == Grime::Flies) wear("flies", Ink::Plain);
}

Portrait::Portrait(const Scene& scene, const Figure& figure) {
  add(scene, {figure.sprite, {}, figure.age, figure.flipped}, Ink::Plain);
}

const Stamp* Portrait::add(const Scene& scene, const Figure& figure, Ink ink) {
  const art::Sprite* sprite = art::find(figure.sprite);
  if (sprite == nullptr) return nullptr;
  const Timing timing = timingOf(*sprite, figure.age, scene);
  ticksUntilChange_ = std::min(ticksUntilChange_, timing.ticksUntilChange);
  Stamp& stamp = stamps_[count_++];
  stamp = stampOf(*sprite, figure.at, timing.age, figure.flipped);
  stamp.ink = ink;
  return &stamp;
}

Rect Portrait::bounds() const {
  Rect box;
  for (const Stamp& stamp : stamps()) box = around(box, stamp.bounds());
  return box;
}

std::uint32_t Portrait::key() const {
  // FNV-1a. Places need no part in it: they follow from the frames.
  std::uint32_t key = 0x811c9dc5;
  for (const Stamp& stamp : stamps()) {
    for (const std::ptrdiff_t value :
         {stamp.sprite - art::sprites().data(), stamp.frame - stamp.sprite->frames.data(),
          static_cast<std::ptrdiff_t>(stamp.ink) * 2 + stamp.flipped}) {
      key = (key ^ static_cast<std::uint32_t>(value)) * 0x01000193;
    }
  }
  return key;
}

}  // namespace gardenling::render
