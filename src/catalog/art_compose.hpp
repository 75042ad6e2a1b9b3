// Paints a frame from its layers.
#pragma once

#include "catalog/art.hpp"

namespace gardenling::art {

// `source` is null for a fill. A body gives the frame its head, and a costume covers that.
void paintLayer(const Sprite& sprite, Frame& frame, const Layer& layer, const Sprite* source);

// The smallest box around what is not clear.
Rect opaqueBox(const Sprite& sprite, const Frame& frame);

}  // namespace gardenling::art
