#include "catalog/records.hpp"

namespace gardenling {
namespace {

std::string_view idOf(Gift gift, std::string_view own) { return isOwn(gift) ? own : nameOf(gift); }

// Writes a record's type and its fields, in the order that readers have always seen them.
struct RecordFields {
  JsonWriter& json;

  [[nodiscard]] JsonWriter& type(std::string_view name) const { return json.text("type", name); }
  void add(std::string_view key, std::optional<int> value) const {
    if (value) json.number(key, *value);
  }
  void add(std::string_view key, std::optional<bool> value) const {
    if (value) json.flag(key, *value);
  }
  void add(std::string_view key, std::optional<Item> value) const {
    if (value) json.text(key, nameOf(*value));
  }
  void add(std::string_view key, std::string_view value) const {
    if (!value.empty()) json.text(key, value);
  }

  void operator()(const PlaceRecord& record) const { type("place").text("place", record.place); }
  void operator()(const StateRecord& record) const {
    type("state").text("state", record.state).text("node", record.node);
    json.textOrNull("gift", record.gift ? idOf(*record.gift, record.ownGift) : std::string_view{})
        .text("need", record.need);
    json.number("hunger", record.stats.hunger).number("fatigue", record.stats.fatigue);
    json.number("poop", record.stats.poop);
  }
  void operator()(const NodeRecord& record) const {
    type("node").text("id", record.id);
    add("ticks", record.ticks);
    json.number("x", record.x);
  }
  void operator()(const EmitRecord& record) const { type("emit").text("name", record.name); }
  void operator()(const GiftRecord& record) const {
    type("gift")
        .text("gift", idOf(record.gift, record.ownGift))
        .text("action", record.action)
        .text("source", record.source);
  }
  void operator()(const CareRecord& record) const {
    type("care").text("action", record.action);
    add("item", record.item);
  }
  void operator()(const VitalsRecord& record) const {
    type("vitals").number("health", record.health).number("hygiene", record.hygiene);
  }
  void operator()(const BirdRecord& record) const {
    type("bird").number("id", record.id).text("action", record.action);
    add("stage", record.stage);
    add("item", record.item);
    if (record.leader) record.leader->write(json, "leader");
    if (record.target) record.target->write(json, "target");
  }
  void operator()(const FairRecord& record) const {
    type("fair").text("action", record.action);
    add("score", record.score);
    add("tickets", record.tickets);
    add("tokens", record.tokens);
    add("good", record.good);
    add("newBest", record.newBest);
    add("toward", record.toward);
    add("item", record.item);
  }
  void operator()(const PlayRecord& record) const {
    type("play").text("action", record.action).number("pet", record.pet);
  }
};

}  // namespace

void Someone::write(JsonWriter& json, std::string_view key) const {
  if (bird > 0) {
    json.number(key, bird);
  } else {
    json.textOrNull(key, name);
  }
}

std::string Record::json() const {
  JsonWriter writer;
  std::visit(RecordFields{writer.object().number("tick", tick)}, content);
  return writer.json();
}

}  // namespace gardenling
