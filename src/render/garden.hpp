// Lays out a scene: the backdrop, the gifts, the figures and the lights.
#pragma once

#include "render/layout.hpp"

namespace gardenling::render {

void layOutGarden(Layout& layout, bool withPet);

}  // namespace gardenling::render
