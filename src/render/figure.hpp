// The pet or an actor as it looks at one tick, apart from the garden.
#pragma once

#include <cstdint>
#include <span>

#include "base/list.hpp"
#include "catalog/scene.hpp"
#include "render/stamp.hpp"

namespace gardenling::render {

// Cheap to make: it paints nothing. All its positions are art pixels from the figure's place.
class Portrait {
 public:
  // A pet in its own art, or else in its outfit, with its leaf, its grime and what it carries.
  Portrait(const Scene& scene, const PetLook& pet);
  explicit Portrait(const Scene& scene) : Portrait(scene, scene.pet) {}
  // Any actor. One that plays an animation of the pet's is a clean and content pet.
  Portrait(const Scene& scene, const Figure& figure) : Portrait(scene, PetLook{figure}) {}

  // The box around what it paints; empty if its sprite is unknown. Add the figure's place for a hit test.
  [[nodiscard]] Box box() const;
  [[nodiscard]] Rect bounds() const { return rounded(box()); }
  // Changes when the picture does.
  [[nodiscard]] std::uint32_t key() const { return keyOf(stamps_); }
  // kForever if it holds still.
  [[nodiscard]] int ticksUntilChange() const { return ticksUntilChange_; }
  // Back to front.
  [[nodiscard]] std::span<const Stamp> stamps() const { return stamps_; }

 private:
  // Nothing happens if the sprite is null.
  void add(const Scene& scene, const art::Sprite* sprite, const Figure& figure, Ink ink);
  void addActor(const Scene& scene, const PetLook& pet, const OwnPose& model, const Stamp& picture);
  void adornHead(const Scene& scene, const PetLook& pet, Point head);
  void addLoad(const Scene& scene, const PetLook& pet, Point head);

  List<Stamp> stamps_;
  // What sticks up past this line is behind what the pet hangs from.
  int ceiling_ = -kFarthest;
  int ticksUntilChange_ = kForever;
};

}  // namespace gardenling::render
