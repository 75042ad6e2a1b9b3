#include "catalog/records.hpp"

namespace gardenling {
namespace {

std::string_view idOf(Gift gift, const Record& record) {
  return isOwn(gift) ? std::string_view{record.name} : nameOf(gift);
}

void add(JsonWriter& json, std::string_view key, std::optional<int> value) {
  if (value) json.number(key, *value);
}
void add(JsonWriter& json, std::string_view key, std::optional<bool> value) {
  if (value) json.flag(key, *value);
}
void add(JsonWriter& json, std::string_view key, std::string_view value) {
  if (!value.empty()) json.text(key, value);
}
void add(JsonWriter& json, std::optional<Item> item) {
  if (item) json.text("item", nameOf(*item));
}

}  // namespace

// The fields are in the order that readers have always seen them.

void PlaceRecord::write(JsonWriter& json, const Record& record) {
  json.text("type", "place").text("place", record.as<PlaceRecord>()->place);
}

void StateRecord::write(JsonWriter& json, const Record& record) {
  const auto& [state, node, gift, need, stats] = *record.as<StateRecord>();
  json.text("type", "state").text("state", state).text("node", node);
  json.textOrNull("gift", gift ? idOf(*gift, record) : std::string_view{}).text("need", need);
  json.number("hunger", stats.hunger).number("fatigue", stats.fatigue).number("poop", stats.poop);
}

void NodeRecord::write(JsonWriter& json, const Record& record) {
  const auto& [ticks, x] = *record.as<NodeRecord>();
  add(json.text("type", "node").text("id", record.name), "ticks", ticks);
  json.number("x", x);
}

void EmitRecord::write(JsonWriter& json, const Record& record) {
  json.text("type", "emit").text("name", record.name);
}

void GiftRecord::write(JsonWriter& json, const Record& record) {
  const auto& [gift, action, source] = *record.as<GiftRecord>();
  json.text("type", "gift").text("gift", idOf(gift, record)).text("action", action).text("source", source);
}

void SightRecord::write(JsonWriter& json, const Record& record) {
  const auto& [action, sight] = *record.as<SightRecord>();
  json.text("type", "sight").text("action", action).text("sight", sight);
}

void CareRecord::write(JsonWriter& json, const Record& record) {
  const auto& [action, item] = *record.as<CareRecord>();
  add(json.text("type", "care").text("action", action), item);
}

void VitalsRecord::write(JsonWriter& json, const Record& record) {
  const auto& [health, hygiene] = *record.as<VitalsRecord>();
  json.text("type", "vitals").number("health", health).number("hygiene", hygiene);
}

void BirdRecord::write(JsonWriter& json, const Record& record) {
  const BirdRecord& bird = *record.as<BirdRecord>();
  json.text("type", "bird").number("id", bird.id).text("action", bird.action);
  add(json, "name", record.name);
  add(json, "stage", bird.stage);
  add(json, bird.item);
  if (bird.leader) bird.leader->write(json, "leader");
  if (bird.target) bird.target->write(json, "target");
}

void FairRecord::write(JsonWriter& json, const Record& record) {
  const FairRecord& fair = *record.as<FairRecord>();
  json.text("type", "fair").text("action", fair.action);
  add(json, "score", fair.score);
  add(json, "tickets", fair.tickets);
  add(json, "tokens", fair.tokens);
  add(json, "good", fair.good);
  add(json, "newBest", fair.newBest);
  add(json, "toward", fair.toward);
  add(json, fair.item);
}

void PlayRecord::write(JsonWriter& json, const Record& record) {
  const auto& [action, pet] = *record.as<PlayRecord>();
  json.text("type", "play").text("action", action).number("pet", pet);
  if (!record.name.empty()) json.text("name", record.name);
}

void HistoryRecord::write(JsonWriter& json, const Record& record) {
  const auto& [action, topic, line, count] = *record.as<HistoryRecord>();
  add(json.text("type", "history").text("action", action), "topic", topic);
  if (line > 0) json.number("line", line);
  add(json, "about", std::string_view{record.name});
  if (count > 0) json.number("count", count);
}

void Someone::write(JsonWriter& json, std::string_view key) const {
  if (bird > 0) {
    json.number(key, bird);
  } else {
    json.textOrNull(key, name);
  }
}

std::string Record::json() const {
  JsonWriter writer;
  write(writer.object().number("tick", tick), *this);
  return writer.json();
}

}  // namespace gardenling
