#include "protocol/reports.hpp"

#include <algorithm>
#include <climits>

#include "protocol/pet_picture.hpp"

namespace gardenling::protocol {
namespace {

using body::Place;

std::string_view activityOf(const world::World& world) {
  const care::Care& care = world.home().care();
  if (world.place() == Place::Held) return "held";
  if (world.place() == Place::Air) return "fall";
  if (world.environment().hasGarden && world.home().down()) return care.dead() ? "dead" : "faint";
  if (world.place() == Place::Page && world.introducing()) return "idle";
  if (world.place() == Place::Garden)
    return world.fair().playing() ? "game" : nameOf(world.home().garden().state());
  return world.page().node() != nullptr ? nameOf(world.page().node()->type) : "home";
}

std::string_view nodeOf(const world::World& world) {
  if (world.place() == Place::Garden) return nameOf(world.home().garden().node());
  return world.page().node() != nullptr ? world.page().node()->id : std::string_view{};
}

// A box in art pixels from a figure's place, as viewport pixels.
Rect onScreen(const world::Environment& environment, const Figure& figure, const Rect& box) {
  if (figure.onPage) {
    const int scale = environment.page.scale;
    return {figure.at.x + box.x * scale, figure.at.y + box.y * scale, box.width * scale, box.height * scale};
  }
  const Point corner = environment.toScreen(figure.at + Point{box.x, box.y});
  const Point size = environment.toScreen(figure.at + Point{box.right(), box.bottom()}) - corner;
  return {corner.x, corner.y, size.x, size.y};
}

Rect petOnScreen(const world::World& world, const Scene& scene) {
  return onScreen(world.environment(), scene.pet.figure, PetPicture(scene, *world.page().file()).bounds());
}

void writeGiftList(JsonWriter& json, std::string_view key, GiftSet gifts) {
  json.list(key);
  for (const Gift gift : gifts) json.text({}, nameOf(gift));
  json.close();
}

// How far a point lies outside a box, along the worse axis.
int gapTo(const Rect& box, Point point) {
  if (box.empty()) return INT_MAX;
  return std::max({0, box.x - point.x, point.x - box.right(), box.y - point.y, point.y - box.bottom()});
}

}  // namespace

void writeOutcome(JsonWriter& json, Outcome outcome) {
  json.object().flag("ok", outcome.ok());
  if (!outcome.ok()) json.text("reason", outcome.reason);
}

void writeOutbox(JsonWriter& json, const Outbox& outbox) {
  json.object().list("records");
  for (const Record& record : outbox.records) json.raw({}, record.json());
  json.close().list("sounds");
  for (const Sound sound : outbox.sounds) json.text({}, nameOf(sound));
  json.close().list("speech");
  for (const auto& [speaker, text, ticks] : outbox.speech) {
    json.object().text("speaker", nameOf(speaker)).text("text", text).number("ticks", ticks).close();
  }
  json.close().flag("saveDue", outbox.saveDue);
}

void writeState(JsonWriter& json, const world::World& world) {
  const Rect rect = petOnScreen(world, world.scene());
  const world::HomeLife& home = world.home();
  const Stats stats = world.environment().hasGarden ? home.garden().stats() : Stats{};
  json.object().number("tick", world.tick());
  json.text("place", body::kPlaceNames[static_cast<std::size_t>(world.place())]);
  json.text("activity", activityOf(world)).textOrNull("node", nodeOf(world));
  json.object("rect").number("x", rect.x).number("y", rect.y);
  json.number("width", rect.width).number("height", rect.height).close();
  json.number("hunger", stats.hunger).number("fatigue", stats.fatigue).number("poop", stats.poop);
  json.number("health", home.care().health()).number("hygiene", home.care().hygiene());
  json.number("tickets", home.market().tickets()).number("tokens", home.market().count(Item::Token));
  json.object("inventory");
  for (std::size_t i = 0; i < kItemNames.size(); ++i) {
    const auto item = static_cast<Item>(i);
    if (item != Item::Token) json.number(nameOf(item), home.market().count(item));
  }
  json.close();
  world.birds().report(json);
}

void writeDetails(JsonWriter& json, const world::World& world) {
  const care::Care& care = world.home().care();
  json.object();
  if (const auto task = care.task()) {
    json.object("task").text("action", nameOf(task->action)).text("reason", nameOf(task->reason)).close();
  } else {
    json.textOrNull("task", {});
  }
  json.text("healthBand", nameOf(care.healthBand())).text("hygieneBand", nameOf(care.hygieneBand()));
  json.number("messes", care.messes()).flag("fainted", care.fainted()).flag("dead", care.dead());
  json.text("need", nameOf(world.home().garden().need())).object("prices");
  for (std::size_t i = 0; i < kItemNames.size(); ++i) json.number(kItemNames[i], market::kPrices[i]);
  json.close();
  world.fair().report(json);
}

void writeGifts(JsonWriter& json, const world::World& world) {
  json.object();
  writeGiftList(json, "owned", world.gifts().owned());
  writeGiftList(json, "kept", world.gifts().kept());
  writeGiftList(json, "album", world.environment().album);
}

void writeHit(JsonWriter& json, const world::World& world, Point point, int margin, bool birdsOnly) {
  const Scene scene = world.scene();
  // The nearest wins, and the pet wins a tie.
  int nearest = birdsOnly || scene.pet.figure.onPage ? INT_MAX : gapTo(petOnScreen(world, scene), point);
  Actor hit{.role = Role::Pet};
  for (const Actor& actor : scene.actors) {
    if (actor.role == Role::Prop || actor.figure.onPage || (birdsOnly && actor.role != Role::Bird)) continue;
    const Rect bounds = render::Portrait(scene, actor.figure).bounds();
    const int gap = gapTo(onScreen(world.environment(), actor.figure, bounds), point);
    if (gap >= nearest) continue;
    nearest = gap;
    hit = actor;
  }
  if (nearest <= margin) json.object().text("role", nameOf(hit.role)).number("id", hit.id);
}

}  // namespace gardenling::protocol
