#include "render/home_art.hpp"

#include <algorithm>

#include "render/garden.hpp"
#include "render/shows.hpp"

namespace gardenling::render {
namespace {

int frameOf(Layout& layout, const HomePicture& picture) {
  const List<int>& ends = picture.endTicks;
  if (ends.size() == 1 || layout.scene().reducedMotion) return 0;
  const auto age = static_cast<int>(layout.scene().tick % ends.back());
  const auto current = std::ranges::upper_bound(ends, age);
  layout.changesIn(*current - age);
  return static_cast<int>(current - ends.begin());
}

void add(Layout& layout, const HomePicture& picture, const Rect& box, bool dark, int depth) {
  if (overlap(box, layout.area()).empty()) return;
  const OwnArt art{kHomeFileArt, picture.sprite, frameOf(layout, picture), false, dark, boxOf(box)};
  layout.add({.corner = {}, .own = art}, depth);
}

void addScenery(Layout& layout, const HomeFile& home) {
  const bool night = layout.scene().night;
  const std::optional<HomePicture>& picture = (night && home.night) || !home.day ? home.night : home.day;
  if (picture)
    add(layout, *picture, {0, 0, kSceneWidth, kSceneHeight}, night && !home.night, kBackdropDepth - 1);
}

void addExhibit(Layout& layout, const Exhibit& exhibit) {
  const Scene& scene = layout.scene();
  const Gift gift = exhibit.gift->gift;
  const Point foot = exhibit.foot();
  const bool indoors = kIndoors.contains(foot);
  // Indoors the pet passes in front of everything.
  const int depth = foot.y - (indoors || !isScenery(gift) ? kStepBack : 0);
  if (exhibit.onShelf) layout.play(art::find("own-shelf"), 0, kBackdropDepth + 2, foot);
  if (!scene.away.has(gift) && !stillWrapped(scene, gift))
    add(layout, *exhibit.picture, exhibit.box, scene.night && !indoors, depth);
}

}  // namespace

void layOutHomeArt(Layout& layout) {
  addScenery(layout, *layout.scene().home);
  for (const Exhibit& exhibit : layout.scene().exhibits) addExhibit(layout, exhibit);
}

}  // namespace gardenling::render
