#include "protocol/dealings.hpp"

#include "protocol/arguments.hpp"
#include "protocol/reports.hpp"

namespace gardenling::protocol {
namespace {

constexpr Outcome kUnknownItem = refused("unknown-item");
constexpr Outcome kUnknownAction = refused("unknown-action");

std::optional<Item> itemOf(const JsonValue& given) { return parse<Item>(kItemNames, given["item"].text); }

std::optional<birds::Party> leaderOf(const JsonValue& leader) {
  if (leader.is(JsonValue::Kind::Null) || leader.text == "none") return birds::kNobody;
  if (leader.text == "pet") return birds::kPet;
  if (leader.text == "pointer") return birds::kPointer;
  const int id = wholeOf(leader, 0, kForever);
  return id > 0 ? std::optional{id} : std::nullopt;
}

Outcome askBird(world::World& world, const JsonValue& given) {
  const std::string_view action = given["action"].text;
  const int id = wholeOf(given["id"], 0, kForever);
  birds::Birds& birds = world.birds();
  if (action == "grow") return birds.grow(id, world.outbox());
  if (action == "wake") return birds.wake(id, world.outbox());
  if (action == "poke") return birds.poke(id, world.surroundings(), world.outbox());
  if (action == "dismiss") return birds.dismiss(id, world.outbox());
  if (action == "feed") {
    const auto item = itemOf(given);
    return item ? world.feedBird(id, *item) : kUnknownItem;
  }
  if (action != "setLeader") return kUnknownAction;
  const auto leader = leaderOf(given["leader"]);
  return leader ? birds.setLeader(id, *leader, world.outbox()) : refused("bad-leader");
}

Outcome askFair(world::World& world, const JsonValue& given) {
  const std::string_view action = given["action"].text;
  fair::Fair& fair = world.fair();
  if (action == "play") return world.play();
  if (action == "quit") return world.quitGame();
  if (action == "invite") return fair.invite(world.surroundings(), world.outbox());
  if (action == "begin") return fair.begin(world.surroundings(), world.outbox());
  if (action == "excite") return fair.excite();
  if (action == "give") {
    const auto item = itemOf(given);
    return item ? world.giveSnack(*item) : kUnknownItem;
  }
  if (action != "end") return kUnknownAction;
  const JsonValue& good = given["good"];
  return fair.end(good.is(JsonValue::Kind::Flag) ? std::optional{good.flag} : std::nullopt, world.outbox());
}

void spawnBird(world::World& world, const JsonValue& given, JsonWriter& reply) {
  const JsonValue& named = given["stage"];
  const auto stage = named.is(JsonValue::Kind::Null) ? birds::Stage::Chick
                                                     : parse<birds::Stage>(kBirdStageNames, named.text);
  birds::Spawned spawned{refused("unknown-stage")};
  if (stage)
    spawned = world.birds().spawn(*stage, given["spring"].flag, world.surroundings(), world.outbox());
  writeOutcome(reply, spawned.outcome);
  if (spawned.outcome.ok()) reply.number("id", spawned.id);
}

void steer(world::World& world, const JsonValue& given) {
  if (given["x"].is(JsonValue::Kind::Number)) {
    world.fair().steerTo(world.environment().toGarden({wholeOf(given["x"]), 0}).x);
  } else {
    world.fair().steerBy(wholeOf(given["direction"], -1, 1));
  }
}

}  // namespace

bool deal(world::World& world, std::string_view command, const JsonValue& given, JsonWriter& reply) {
  const auto item = itemOf(given);
  if (command == "tend") {
    const auto action = parse<care::Action>(care::kActionNames, given["action"].text);
    writeOutcome(reply, action ? world.tend(*action) : kUnknownAction);
  } else if (command == "buy") {
    writeOutcome(reply, item ? world.buy(*item) : kUnknownItem);
  } else if (command == "sell") {
    writeOutcome(reply, item ? world.sell(*item) : kUnknownItem);
  } else if (command == "adopt") {
    writeOutcome(reply, world.adopt());
  } else if (command == "bird") {
    writeOutcome(reply, askBird(world, given));
  } else if (command == "fair") {
    writeOutcome(reply, askFair(world, given));
  } else if (command == "spawnBird") {
    spawnBird(world, given, reply);
  } else if (command == "steer") {
    steer(world, given);
  } else {
    return false;
  }
  return true;
}

}  // namespace gardenling::protocol
