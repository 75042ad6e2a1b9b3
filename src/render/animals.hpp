// The looks that are drawn whole, with a few animations of their own, and that act the rest.
#pragma once

#include <optional>
#include <string_view>

#include "catalog/scene.hpp"
#include "render/stamp.hpp"

namespace gardenling::render {

// Null if the look is no animal, or has no such animation of its own.
const art::Sprite* animalOf(Outfit outfit, std::string_view animation);

struct Animal {
  OwnPose model;
  Stamp picture;
};

// What it shows of its own now. Nothing if the figure is no animal.
std::optional<Animal> animalIn(const Scene& scene, const Figure& figure);

}  // namespace gardenling::render
