// Parts a picture into two layers, between which the host draws a home file's pictures and pets' own art.
#pragma once

#include <span>

#include "render/home_art.hpp"
#include "render/layout.hpp"

namespace gardenling::render {

// Decides which stamps lie in the front layer, so call it last. `pictures` are in order, back to front.
void splitLayers(Layout& layout, std::span<const HomeStamp> pictures);

}  // namespace gardenling::render
