// What is laid over the garden now and then: the telescope's view, a new gift's ceremony, and the
// celebration.
#pragma once

#include "render/layout.hpp"

namespace gardenling::render {

void layOutShows(Layout& layout);

// A new gift is out of sight until its parcel bursts.
bool stillWrapped(const Scene& scene, Gift gift);

}  // namespace gardenling::render
