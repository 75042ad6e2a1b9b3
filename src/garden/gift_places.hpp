// Where the gifts are in the garden, as they are drawn. All is in art pixels.
#pragma once

#include <optional>

#include "base/geometry.hpp"
#include "catalog/scene.hpp"

namespace gardenling::garden {

// Where it stands or hangs.
Point placeOf(Gift gift);
// The box around a built-in gift's paint.
Rect paintedBoxOf(Gift gift);
// Just above its middle.
Point topOf(const Scene& scene, Gift gift);
// The one of `among` whose paint is nearest to a point, within `margin`. Of two, the smaller is the one in
// front.
std::optional<Gift> giftAt(const GiftSet& among, Point point, int margin);

}  // namespace gardenling::garden
