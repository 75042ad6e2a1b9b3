#include "render/garden.hpp"

#include <algorithm>

#include "render/home_art.hpp"
#include "render/props.hpp"
#include "render/shows.hpp"
#include "render/timing.hpp"
#include "render/weather.hpp"

namespace gardenling::render {
namespace {

constexpr int kStorey = 40;
constexpr int kHighestHop = 10;
// Clear of a leaf, ears or a hat. A fixed height keeps the marker from jumping with each frame.
constexpr int kMarkerHeight = 22;
// Shadows fall on the backdrop alone.
constexpr int kShadowDepth = kBackdropDepth + 1;
// How far a cloud travels before it comes round again: the garden, and the widest cloud.
constexpr int kDriftSpan = kSceneWidth + 80;

const art::Sprite* atRest(const Prop& prop, bool night) {
  const art::Sprite* special = night ? prop.night : prop.day;
  if (special != nullptr) return special;
  return prop.whole != nullptr ? prop.whole : prop.usual;
}

Ink inkOf(const Scene& scene, const Prop& prop, const art::Sprite& sprite, Ink indoors = Ink::Plain) {
  if (!scene.night || &sprite == prop.night) return Ink::Plain;
  return kIndoors.contains(sprite.at) ? indoors : Ink::Dark;
}

bool hasOwnScenery(const Scene& scene) { return scene.home != nullptr && scene.home->hasScenery(); }
bool isRepainted(const Scene& scene, Gift gift) {
  return scene.home != nullptr && scene.home->repainted.has(gift);
}

bool onTheGround(Point feet) { return feet.y >= kGroundLine || feet.y % kStorey == 0; }

// Whatever its timings, it changes only on the slow beat. Copies of one sprite are put out of step by their
// offsets.
void addAmbient(Layout& layout, const art::Sprite& sprite, Ink ink, int depth, Point offset = {}) {
  const Tick ticks = (slowBeats(layout.scene()) + offset.y) * kSlowBeat;
  Stamp stamp = stampOf(sprite, sprite.at + offset, static_cast<int>(ticks % sprite.loopTicks()));
  stamp.ink = ink;
  layout.add(stamp, depth);
}

void addLighting(Layout& layout, const Prop& prop) {
  if (prop.shadow != nullptr) addAmbient(layout, *prop.shadow, Ink::Shade, kShadowDepth);
  if (layout.scene().night && prop.light != nullptr) addAmbient(layout, *prop.light, Ink::Light, kTopDepth);
}

void addSetting(Layout& layout, const Setting& setting) {
  const Scene& scene = layout.scene();
  addLighting(layout, setting.prop);
  const art::Sprite* sprite = atRest(setting.prop, scene.night);
  if (sprite == nullptr) return;
  Point offset = setting.offset;
  if (setting.drift > 0)
    offset.x = static_cast<int>((offset.x + slowBeats(scene) / setting.drift) % kDriftSpan);
  // The rooms are dim but for their lamps.
  addAmbient(layout, *sprite, inkOf(scene, setting.prop, *sprite, Ink::Dim), kBackdropDepth, offset);
}

void addGift(Layout& layout, Gift gift) {
  const Scene& scene = layout.scene();
  // A site's scenery is the same all year, so the gifts in it are too.
  const Prop& prop = propOf(gift, hasOwnScenery(scene) ? Weather{} : scene.weather);
  if (!scene.owned.has(gift) || stillWrapped(scene, gift)) {
    if (prop.before != nullptr && !hasOwnScenery(scene))
      addAmbient(layout, *prop.before, inkOf(scene, prop, *prop.before), kShadowDepth + 1);
    return;
  }
  if (isRepainted(scene, gift)) return;
  const bool working = (scene.inUse == gift || scene.usedByFriends.has(gift)) && prop.on != nullptr;
  const art::Sprite* sprite = working                ? prop.on
                              : scene.away.has(gift) ? prop.away
                                                     : atRest(prop, scene.night);
  if (sprite == nullptr) return;
  const int depth = sprite->at.y - (isScenery(gift) ? 0 : kStepBack);
  if (working && scene.inUse == gift) {
    layout.play(sprite, scene.useAge, depth, {}, inkOf(scene, prop, *sprite));
  } else {
    addAmbient(layout, *sprite, inkOf(scene, prop, *sprite), depth);
  }
  addLighting(layout, prop);
}

bool isFriendAtHome(const Actor& actor) {
  return actor.role == gardenling::Role::Friend && !actor.figure.onPage;
}

void addPet(Layout& layout) {
  const Scene& scene = layout.scene();
  const Figure& pet = scene.pet.figure;
  const int depth = depthOf(pet.at);
  if (!pet.onPage) {
    const Portrait portrait(scene);
    // Some animations show the pet away from its place, such as in the lake.
    if (!pet.own && onTheGround(pet.at) && portrait.bounds().contains({0, -kHighestHop})) {
      layout.play(art::find("pet-shadow"), 0, kShadowDepth, pet.at, Ink::Shade);
    }
    layout.add(portrait, pet.at, depth);
    if (!pet.sprite.empty() && !scene.posed && std::ranges::any_of(scene.actors, isFriendAtHome)) {
      const int top = pet.own ? portrait.bounds().y : -kMarkerHeight;
      layout.play(art::find("sign-own"), static_cast<int>(scene.tick % seconds(1)), kTopDepth - 1,
                  pet.at + Point{0, top});
    }
  }
  if (!scene.inUse || !scene.owned.has(*scene.inUse) || isRepainted(scene, *scene.inUse)) return;
  const Prop& prop = propOf(*scene.inUse, scene.weather);
  if (prop.front != nullptr)
    layout.play(prop.front, scene.useAge, depth, {}, inkOf(scene, prop, *prop.front));
}

}  // namespace

GardenView layOutGarden(const Scene& scene, const Camera& camera) {
  Layout layout(scene, camera.area());
  if (camera.gliding()) layout.changesIn(ticksToNext(kBeat, scene.tick));
  if (!scene.reducedMotion) layout.changesIn(ticksToNext(kSlowBeat, scene.tick));
  if (!hasOwnScenery(scene)) {
    for (const Setting& setting : backdrop(scene.weather)) addSetting(layout, setting);
    layout.play(scene.doorOpen ? frontDoor().on : atRest(frontDoor(), scene.night), 0, kBackdropDepth);
  }
  for (const Gift gift : kAllGifts) addGift(layout, gift);
  for (const Actor& actor : scene.actors) {
    const Figure& figure = actor.figure;
    if (figure.onPage) continue;
    layout.add(Portrait(scene, figure), figure.at, actor.inFront ? kTopDepth - 1 : depthOf(figure.at));
  }
  addPet(layout);
  layOutWeather(layout);
  layOutShows(layout);
  if (scene.home != nullptr) layOutHomeArt(layout);
  return layout.finish();
}

}  // namespace gardenling::render
