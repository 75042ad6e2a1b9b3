#include "protocol/session.hpp"

#include <algorithm>

#include "protocol/arguments.hpp"
#include "protocol/dealings.hpp"
#include "protocol/reports.hpp"
#include "save/save.hpp"

namespace gardenling::protocol {
namespace {

// So much of an absence is lived through in one task, which then stays short on a slow phone too.
constexpr int kAbsenceSlice = minutes(5);
// After so much at once the window cuts to the pet. A glide would take time, and a paused world has none.
constexpr int kLeapInTime = seconds(1);

garden::GiftSource sourceOf(const JsonValue& given) {
  using garden::GiftSource;
  if (given["quiet"].flag) return GiftSource::Quiet;
  return given["source"].text == "markup" ? GiftSource::Markup : GiftSource::Script;
}

int ticksOf(const JsonValue& given) { return wholeOf(given["ticks"], 0, kForever); }

}  // namespace

Session::Session(Commons& commons, std::uint32_t seed)
    : commons_(commons), seed_(seed), world_(seed, {}, commons.builtIn) {}

std::string Session::send(std::string_view command, std::string_view arguments) {
  const JsonValue given = parseJson(arguments).root;
  JsonWriter reply;
  if (!sense(command, given) && !answer(command, given, reply)) {
    unborn_ = false;
    const bool known =
        handle(command, given, reply) || manage(command, given, reply) || deal(world_, command, given, reply);
    if (!known) writeOutcome(reply, refused("unknown-command"));
  }
  const std::string json = reply.json();
  return json.empty() ? "null" : json;
}

void Session::run(int ticks) {
  if (ticks <= 0) return;
  unborn_ = false;
  if (paused_) {
    world_.settle(ticks);
  } else {
    world_.run(ticks);
  }
}

std::string Session::output() {
  unborn_ = unborn_ && !hasOutput();
  JsonWriter json;
  writeOutbox(json, world_.outbox());
  world_.outbox().clear();
  return json.json();
}

const Frame& Session::frame(bool redrawAll) {
  if (redrawAll) display_.forget();
  return display_.update(world_, commons_.renderer, paused_);
}

void Session::startAnew(const world::Environment& environment) {
  world_ = world::World(seed_, environment, world_.page().file());
}

bool Session::sense(std::string_view command, const JsonValue& given) {
  if (command != "configure" && command != "page" && command != "clock") return false;
  if (given["paused"].is(JsonValue::Kind::Flag)) paused_ = given["paused"].flag;
  if (const auto sight = parse<Sight>(kSightNames, given["view"].text)) display_.show(*sight);
  world::Environment environment = world_.environment();
  readEnvironment(given, environment);
  if (unborn_) {
    startAnew(environment);
  } else {
    world_.sense(environment);
  }
  return true;
}

bool Session::answer(std::string_view command, const JsonValue& given, JsonWriter& reply) {
  if (command == "state") {
    writeState(reply, world_);
  } else if (command == "details") {
    writeDetails(reply, world_);
  } else if (command == "gifts") {
    writeGifts(reply, world_);
  } else if (command == "hit") {
    writeHit(reply, world_, pointOf(given).value_or(Point{}), wholeOf(given["margin"], 0, 100),
             given["birdsOnly"].flag);
  } else if (command == "save") {
    reply.raw({}, save::write(world_));
  } else {
    return false;
  }
  return true;
}

bool Session::handle(std::string_view command, const JsonValue& given, JsonWriter& reply) {
  const auto point = pointOf(given);
  if (command == "visitor") {
    world_.notice(point);
  } else if (command == "grab") {
    writeOutcome(reply, world_.grab(point));
  } else if (command == "drag") {
    if (point) world_.drag(*point);
  } else if (command == "drop") {
    world_.drop({wholeOf(given["vx"]), wholeOf(given["vy"])});
  } else if (command == "cancel") {
    world_.putBack();
  } else if (command == "touch") {
    world_.touch(given["kind"].text == "stroke" ? graph::Event::Stroke : graph::Event::Click);
  } else if (command == "press") {
    world_.press(parse<Role>(kRoleNames, given["role"].text).value_or(Role::Prop),
                 wholeOf(given["id"], 0, kForever));
  } else if (command == "moveTo") {
    if (point) world_.moveTo(*point);
  } else if (command == "goHome") {
    world_.goHome();
  } else if (command == "goOut") {
    writeOutcome(reply, world_.goOut());
  } else if (command == "intro") {
    world_.introduce();
  } else if (command == "talk") {
    world_.outbox().play(Sound::Talk);
  } else if (command == "signal") {
    world_.signal(given["name"].text);
  } else {
    return false;
  }
  return true;
}

bool Session::manage(std::string_view command, const JsonValue& given, JsonWriter& reply) {
  if (command == "unlock") {
    world_.unlock(giftsOf(given["gifts"]), sourceOf(given));
  } else if (command == "lock") {
    world_.lock(giftsOf(given["gifts"]), sourceOf(given));
  } else if (command == "advance") {
    const std::size_t heard = world_.outbox().sounds.size();
    world_.run(ticksOf(given));
    world_.outbox().sounds.resize(heard);
    if (ticksOf(given) >= kLeapInTime) display_.forget();
  } else if (command == "away") {
    const int absence = std::min(ticksOf(given), world::kLongestAbsence);
    const int slice = std::min(absence, kAbsenceSlice);
    world_.catchUp(slice);
    if (slice >= kLeapInTime) display_.forget();
    reply.object().number("ticks", absence - slice);
  } else if (command == "load") {
    const save::Failure failure = save::load(world_, given["text"].text);
    writeOutcome(reply, refused(failure.code));
    if (!failure.code.empty()) {
      reply.text("message", failure.message);
    } else {
      // The hand that held it is gone.
      world_.putBack();
      display_.forget();
    }
  } else if (command == "reset") {
    seed_ = static_cast<std::uint32_t>(given["seed"].integer().value_or(0));
    startAnew(world::Environment(world_.environment()));
    const auto file = world_.page().file();
    if (file != commons_.builtIn && file->hasOwnGraph) world_.use(file, true);
    display_.forget();
  } else if (command == "usePetFile") {
    auto file = given["builtIn"].flag ? commons_.builtIn : commons_.petFiles.take();
    if (file) world_.use(std::move(file), given["start"].text == "page");
  } else {
    return false;
  }
  return true;
}

}  // namespace gardenling::protocol
