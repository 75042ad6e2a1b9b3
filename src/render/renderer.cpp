#include "render/renderer.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "render/garden.hpp"
#include "render/layers.hpp"
#include "render/shows.hpp"
#include "render/timing.hpp"

namespace gardenling::render {
namespace {

bool isInFront(const Stamp& stamp) { return stamp.inFront; }
// Light falls on both layers.
bool isBehind(const Stamp& stamp) { return !stamp.inFront || stamp.ink == Ink::Light; }

std::vector<Stamp> those(std::span<const Stamp> stamps, bool (*belongs)(const Stamp&)) {
  std::vector<Stamp> found;
  found.reserve(stamps.size());
  std::ranges::copy_if(stamps, std::back_inserter(found), belongs);
  return found;
}

}  // namespace

Update Renderer::draw(View& view, const Scene& scene, const Camera& camera) {
  const Rect before = std::exchange(view.area_, camera.area());
  const Rect& area = view.area_;
  const bool split = view.layers_ == Layers::Two || scene.home != nullptr;

  Layout layout(scene, area);
  if (camera.gliding()) layout.changesIn(ticksToNext(kBeat, scene.tick));
  layOutGarden(layout);
  layOutShows(layout);
  Update update;
  if (scene.home != nullptr) update.homeArt = layOutHomeArt(layout);
  if (split) splitLayers(layout, update.homeArt);
  std::vector<Stamp> stamps = layout.takeStamps();
  for (Stamp& stamp : stamps) stamp.inFront = split && stamp.inFront;

  const bool whole = view.painted_.empty() || area != before;
  const Rect changed = whole ? area : overlap(difference(view.painted_, stamps), area);
  const std::vector<Stamp> old = std::exchange(view.painted_, std::move(stamps));
  update.ticksUntilChange = layout.ticksUntilChange();
  if (changed.empty()) return update;

  // Each layer that is handed over costs the browser an upload, so one that is as it was stays here.
  const auto paint = [&](Canvas& canvas, bool (*belongs)(const Stamp&)) -> std::span<const std::uint8_t> {
    if (split && !whole && those(view.painted_, belongs) == those(old, belongs)) return {};
    canvas.begin(changed);
    for (const Stamp& stamp : view.painted_) {
      if (belongs(stamp)) canvas.paint(stamp);
    }
    return canvas.finish();
  };
  update.picture = {{changed.x - area.x, changed.y - area.y, changed.width, changed.height},
                    paint(back_, isBehind)};
  if (split) update.front = paint(front_, isInFront);
  return update;
}

Picture Renderer::draw(const Portrait& portrait) {
  const Rect area = portrait.bounds();
  back_.begin(area);
  for (const Stamp& stamp : portrait.stamps()) back_.paint(stamp);
  return {area, back_.finish()};
}

Picture Renderer::drawSprite(std::string_view name, Outfit outfit) {
  Scene scene;
  scene.pet.figure = {.sprite = name, .outfit = outfit};
  return draw(Portrait(scene));
}

}  // namespace gardenling::render
