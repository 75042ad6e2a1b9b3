#include "protocol/reports.hpp"

namespace gardenling::protocol {
namespace {

std::string_view activityOf(const world::World& world, const roam::Pet& pet) {
  const graph::Node* node = pet.node();
  switch (pet.controller()) {
    case Controller::Hand: return "held";
    case Controller::Fall: return "fall";
    case Controller::Faint: return world.home().dead(pet.id()) ? "dead" : "faint";
    case Controller::Game: return "game";
    case Controller::Guide: return pet.guiding().performing() ? "perform" : "guide";
    case Controller::Intro: return pet.atHome() ? world.home().activity(pet.id()) : "idle";
    case Controller::Play: return "play";
    case Controller::Garden: return world.home().activity(pet.id());
    case Controller::Homeward:
    case Controller::Graph: break;
  }
  return node != nullptr ? nameOf(node->type) : "home";
}

std::string_view nodeOf(const world::World& world) {
  if (world.pet().atHome()) return nameOf(world.home().waypoint(0));
  return world.pet().node() != nullptr ? world.pet().node()->id : std::string_view{};
}

void writeRect(JsonWriter& json, const Rect& rect) {
  json.object("rect").number("x", rect.x).number("y", rect.y);
  json.number("width", rect.width).number("height", rect.height).close();
}

void writeThings(JsonWriter& json, const world::World& world, const Scene& scene) {
  json.list("things");
  for (const Actor& actor : scene.actors) {
    if (!Target{actor.role}.isToy()) continue;
    writeRect(json.object().number("id", actor.id).text("kind", nameOf(actor.role)),
              actorOnScreen(world, scene, actor));
    json.close();
  }
  json.close();
}

void writeFriends(JsonWriter& json, const world::World& world, const Scene& scene) {
  json.list("friends");
  for (const roam::Pet& pet : world.pets().subspan(1)) {
    const door::Friend& who = pet.who();
    json.object().number("id", who.id).text("name", who.name);
    json.textOrNull("look", pet.file()->sprites.empty() ? nameOf(who.outfit.look) : std::string_view{});
    json.text("temper", nameOf(who.temper)).flag("grown", who.grown());
    json.text("place", nameOf(pet.place())).text("activity", activityOf(world, pet));
    Rect rect;
    for (const Actor& actor : scene.actors) {
      if (actor.role == Role::Friend && actor.id == who.id) rect = actorOnScreen(world, scene, actor);
    }
    writeRect(json, rect);
    json.close();
  }
  json.close();
}

void writeStatus(JsonWriter& json, const door::Status& status) {
  const auto& [stats, health, hygiene, tickets, age, bond, items] = status;
  json.number("hunger", stats.hunger).number("fatigue", stats.fatigue).number("poop", stats.poop);
  json.number("health", health).number("hygiene", hygiene).number("age", age).number("bond", bond);
  json.number("tickets", tickets).number("tokens", items[static_cast<std::size_t>(Item::Token)]);
  json.object("inventory");
  for (std::size_t i = 0; i < items.size(); ++i) {
    if (static_cast<Item>(i) != Item::Token) json.number(kItemNames[i], items[i]);
  }
  json.close();
}

}  // namespace

void writeOutbox(JsonWriter& json, const Outbox& outbox) {
  json.object().list("records");
  for (const Record& record : outbox.records) json.raw({}, record.json());
  json.close().list("sounds");
  for (const Sound sound : outbox.sounds) json.text({}, nameOf(sound));
  json.close().list("speech");
  for (const auto& [speaker, text, ticks, id] : outbox.speech) {
    json.object()
        .text("speaker", nameOf(speaker))
        .text("text", text)
        .number("ticks", ticks)
        .number("id", id)
        .close();
  }
  json.close().list("changes");
  for (const auto& [name, amount, sets] : outbox.counts) {
    json.object().text("name", "count").object("args");
    json.text("name", name).number("amount", amount).flag("sets", sets).close().close();
  }
  json.close().flag("saveDue", outbox.saveDue);
}

void writeState(JsonWriter& json, const world::World& world) {
  json.object().number("tick", world.tick()).text("place", nameOf(world.place()));
  json.text("activity", activityOf(world, world.pet())).textOrNull("node", nodeOf(world));
  const Scene scene = world.scene();
  writeRect(json, petOnScreen(world, scene));
  writeThings(json, world, scene);
  writeFriends(json, world, scene);
  writeStatus(json, world.home().status());
  world.home().reportBirds(json);
}

void writeTarget(JsonWriter& json, std::optional<Target> target) {
  if (target) json.object().text("role", nameOf(target->role)).number("id", target->id);
}

}  // namespace gardenling::protocol
