#include "render/home_art.hpp"

#include <algorithm>

#include "render/garden.hpp"
#include "render/shows.hpp"

namespace gardenling::render {
namespace {

int frameOf(Layout& layout, const HomePicture& picture) {
  const std::vector<int>& ends = picture.endTicks;
  if (ends.size() == 1 || layout.scene().reducedMotion) return 0;
  const auto age = static_cast<int>(layout.scene().tick % ends.back());
  const auto current = std::ranges::upper_bound(ends, age);
  layout.changesIn(*current - age);
  return static_cast<int>(current - ends.begin());
}

void addScenery(Layout& layout, const HomeFile& home, std::vector<HomeStamp>& stamps) {
  const bool night = layout.scene().night;
  const std::optional<HomePicture>& picture = (night && home.night) || !home.day ? home.night : home.day;
  if (!picture) return;
  const Rect whole{0, 0, kSceneWidth, kSceneHeight};
  stamps.push_back(
      {picture->sprite, frameOf(layout, *picture), whole, night && !home.night, true, kBackdropDepth});
}

void addExhibit(Layout& layout, const Exhibit& exhibit, std::vector<HomeStamp>& stamps) {
  const Scene& scene = layout.scene();
  const Gift gift = exhibit.gift->gift;
  const Point foot = exhibit.foot();
  const bool indoors = kIndoors.contains(foot);
  // Indoors the pet passes in front of everything.
  const int depth = foot.y - (indoors || !isScenery(gift) ? kStepBack : 0);
  if (exhibit.onShelf) layout.play(art::find("own-shelf"), 0, kBackdropDepth + 2, foot);
  if (scene.away.has(gift) || stillWrapped(scene, gift) || overlap(exhibit.box, layout.area()).empty())
    return;
  const HomeStamp stamp{exhibit.picture->sprite,
                        frameOf(layout, *exhibit.picture),
                        exhibit.box,
                        scene.night && !indoors,
                        false,
                        depth};
  stamps.insert(std::ranges::upper_bound(stamps, depth, {}, &HomeStamp::depth), stamp);
}

}  // namespace

std::vector<HomeStamp> layOutHomeArt(Layout& layout) {
  std::vector<HomeStamp> stamps;
  const Scene& scene = layout.scene();
  addScenery(layout, *scene.home, stamps);
  for (const Exhibit& exhibit : scene.exhibits) addExhibit(layout, exhibit, stamps);
  for (HomeStamp& stamp : stamps) {
    stamp.box.x -= layout.area().x;
    stamp.box.y -= layout.area().y;
  }
  return stamps;
}

}  // namespace gardenling::render
