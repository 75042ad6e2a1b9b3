#include "door/companions.hpp"

#include "body/terrain.hpp"

namespace gardenling::door {
namespace {

// In art pixels: the magpie, which is the largest.
constexpr int kCompanionSize = 20;

}  // namespace

void findRoomForCompanions(const Environment& environment, Surroundings& around) {
  using body::Manners;
  const body::Page& page = environment.page;
  const int size = kCompanionSize * page.scale;
  body::Terrain terrain{&page, {size, size}, environment.polite ? Manners::OffContent : Manners::OffControls};
  const bool polite = terrain.polite();
  const auto margin = polite ? terrain.marginNear(page.door.x) : std::nullopt;
  around.crowded = polite && !margin;
  around.margin = around.perch = std::nullopt;
  if (margin) {
    around.margin = around.perch = Rect{margin->left, page.height, margin->right - margin->left, 0};
    return;
  }
  if (!polite && page.avoid.empty()) return;

  // Only a site's script brings them to such a page, so they take the best that there is.
  const Point seat{page.width * 2 / 5, page.height};
  auto spot = terrain.freeSpotNear(seat);
  if (!spot) {
    terrain.manners = Manners::OffControls;
    spot = terrain.freeSpotNear(seat);
  }
  if (!spot) return;
  const body::Span span = terrain.freeSpan(*spot);
  around.perch = Rect{span.left, terrain.top(spot->ledge).value_or(Rect{}).y, span.right - span.left, 0};
  if (polite) around.margin = around.perch;
}

}  // namespace gardenling::door
