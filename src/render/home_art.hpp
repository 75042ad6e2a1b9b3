// The scenery and the gifts of a site's home file.
#pragma once

#include "render/layout.hpp"

namespace gardenling::render {

void layOutHomeArt(Layout& layout);

}  // namespace gardenling::render
