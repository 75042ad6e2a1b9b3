// Lays out a scene: the backdrop, the gifts, the figures and the lights.
#pragma once

#include "render/camera.hpp"
#include "render/layout.hpp"

namespace gardenling::render {

// What has its place in here stays lit by night.
constexpr Rect kIndoors{188, 18, 144, 143};
// A gift that the pet uses lies this much further back than its foot, so that the pet is in front of it.
constexpr int kStepBack = 12;

// Figures that are on the page are left out, and so are those whose sprite is unknown.
GardenView layOutGarden(const Scene& scene, const Camera& camera = Camera());

}  // namespace gardenling::render
