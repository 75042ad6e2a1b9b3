// Petals, leaves, snow and rain.
#pragma once

#include "render/layout.hpp"

namespace gardenling::render {

// They move only on the slow beat, when the garden changes anyway, and never fall in front of the rooms.
void layOutWeather(Layout& layout);

}  // namespace gardenling::render
