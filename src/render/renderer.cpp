#include "render/renderer.hpp"

#include <utility>

#include "render/garden.hpp"
#include "render/shows.hpp"
#include "render/timing.hpp"

namespace gardenling::render {

Update Renderer::draw(View& view, const Scene& scene, const Camera& camera) {
  const Rect before = std::exchange(view.area_, camera.area());
  const Rect& area = view.area_;
  const bool hostDrawsPet = view.layers_ == Layers::AroundPet;
  const bool split = hostDrawsPet || scene.home != nullptr;

  Layout layout(scene, area);
  if (camera.gliding()) layout.changesIn(ticksToNext(kBeat, scene.tick));
  layOutGarden(layout, !hostDrawsPet);
  layOutShows(layout);
  Update update;
  if (scene.home != nullptr) update.homeArt = layOutHomeArt(layout, hostDrawsPet);
  std::vector<Stamp> stamps = layout.takeStamps();
  for (Stamp& stamp : stamps) stamp.inFront = split && stamp.inFront;

  const bool whole = view.painted_.empty() || area != before;
  const Rect changed = whole ? area : overlap(difference(view.painted_, stamps), area);
  view.painted_ = std::move(stamps);
  update.ticksUntilChange = layout.ticksUntilChange();
  if (changed.empty()) return update;

  back_.begin(changed);
  if (split) front_.begin(changed);
  for (const Stamp& stamp : view.painted_) {
    if (stamp.inFront) front_.paint(stamp);
    if (!stamp.inFront || stamp.ink == Ink::Light) back_.paint(stamp);
  }
  update.picture = {{changed.x - area.x, changed.y - area.y, changed.width, changed.height}, back_.finish()};
  if (split) update.front = front_.finish();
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
