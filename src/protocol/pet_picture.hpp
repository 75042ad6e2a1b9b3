// Which frame of a pet file's own art shows a pet, and how much acting that leaves to do.
#pragma once

#include <optional>

#include "catalog/scene.hpp"
#include "graph/animation.hpp"

namespace gardenling::protocol {

// Nothing if the file has no art. `id` is 0 for the first pet.
std::optional<OwnPose> ownPoseOf(const Scene& scene, const Figure& figure, const graph::PetFile& file,
                                 int id);

// The box around a pet in whichever art it has, in art pixels from its place; empty if there is none to draw.
Rect boundsOf(const Scene& scene, PetLook pet, const graph::PetFile& file);

}  // namespace gardenling::protocol
