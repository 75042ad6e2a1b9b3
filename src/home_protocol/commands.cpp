// The commands for gifts, care, the market, the birds and the fair.
#include <algorithm>
#include <array>

#include "catalog/home_command_table.hpp"
#include "home_protocol/kit.hpp"
#include "protocol/arguments.hpp"
#include "protocol/session.hpp"

namespace gardenling::home_protocol {
namespace {

using protocol::Call;
using protocol::wholeOf;

constexpr Outcome kUnknownItem = refused("unknown-item");
constexpr Outcome kUnknownAction = refused("unknown-action");

// A command's call, with the parts of the world that the home's requests take.
struct Request {
  explicit Request(const Call& call)
      : world(call.world),
        change(call.world),
        home(homeOf(change)),
        outbox(call.world.outbox()),
        given(call.given) {}

  [[nodiscard]] const Surroundings& around() const { return home.surroundings(world.petFacts()); }
  [[nodiscard]] int id() const { return wholeOf(given["id"], 0, kForever); }
  [[nodiscard]] std::optional<Item> item() const { return parse<Item>(kItemNames, given["item"].text); }

  world::World& world;
  world::World::Change change;
  home::Home& home;
  Outbox& outbox;
  const JsonValue& given;
};

// One value of a command's `action`.
struct Action {
  std::string_view name;
  Outcome (*run)(const Request& request);
};

Outcome perform(std::span<const Action> actions, const Request& request) {
  for (const Action& action : actions) {
    if (action.name == request.given["action"].text) return action.run(request);
  }
  return kUnknownAction;
}

garden::GiftSource sourceOf(const JsonValue& given) {
  using garden::GiftSource;
  if (given["quiet"].flag) return GiftSource::Quiet;
  return given["source"].text == "markup" ? GiftSource::Markup : GiftSource::Script;
}

void writeGiftList(const Call& call, std::string_view key, const GiftSet& gifts) {
  JsonWriter& json = call.reply;
  json.list(key);
  for (const Gift gift : gifts) json.text({}, idOf(gift, call.world.environment().home.get()));
  json.close();
}

std::optional<birds::Party> leaderOf(const JsonValue& leader) {
  if (leader.is(JsonValue::Kind::Null) || leader.text == "none") return birds::kNobody;
  if (leader.text == "pet") return birds::kPet;
  if (leader.text == "pointer") return birds::kPointer;
  const int id = wholeOf(leader, 0, kForever);
  return id > 0 ? std::optional{id} : std::nullopt;
}

Outcome setLeader(const Request& request) {
  const auto leader = leaderOf(request.given["leader"]);
  return leader ? request.home.birds().setLeader(request.id(), *leader, request.outbox)
                : refused("bad-leader");
}

Outcome feedBird(const Request& request) {
  const auto item = request.item();
  return item ? request.home.feedBird(request.id(), *item, request.outbox) : kUnknownItem;
}

constexpr auto kBirdActions = std::to_array<Action>({
    {"grow", [](const Request& to) { return to.home.birds().grow(to.id(), to.outbox); }},
    {"wake", [](const Request& to) { return to.home.birds().wake(to.id(), to.outbox); }},
    {"poke", [](const Request& to) { return to.home.birds().poke(to.id(), to.around(), to.outbox); }},
    {"dismiss", [](const Request& to) { return to.home.birds().dismiss(to.id(), to.outbox); }},
    {"feed", feedBird},
    {"setLeader", setLeader},
});

Outcome play(const Request& request) {
  // A round that nobody can see would waste a token.
  if (request.world.environment().hidden) return refused("hidden");
  return request.home.startGame(request.world.petFacts(), request.outbox);
}

Outcome giveSnack(const Request& request) {
  const auto item = request.item();
  return item ? request.home.giveSnack(*item, request.outbox) : kUnknownItem;
}

Outcome endQuiz(const Request& request) {
  const JsonValue& good = request.given["good"];
  return request.home.fair().end(good.is(JsonValue::Kind::Flag) ? std::optional{good.flag} : std::nullopt,
                                 request.outbox);
}

constexpr auto kFairActions = std::to_array<Action>({
    {"play", play},
    {"quit", [](const Request& to) { return to.home.fair().abandon(to.outbox); }},
    {"invite", [](const Request& to) { return to.home.fair().invite(to.around(), to.outbox); }},
    {"give", giveSnack},
    {"begin", [](const Request& to) { return to.home.fair().begin(to.around(), to.outbox); }},
    {"excite", [](const Request& to) { return to.home.fair().excite(); }},
    {"end", endQuiz},
});

constexpr auto kNurseryActions = std::to_array<Action>({
    {"plant", [](const Request& to) { return to.home.plant(to.outbox); }},
    {"pull", [](const Request& to) { return to.home.pull(to.outbox); }},
    {"name",
     [](const Request& to) { return to.home.nursery().rename(to.id(), to.given["name"].text, to.outbox); }},
    {"rest", [](const Request& to) { return to.home.nursery().rest(to.id(), true, to.outbox); }},
    {"invite", [](const Request& to) { return to.home.nursery().rest(to.id(), false, to.outbox); }},
});

constexpr protocol::HomeKit kKit{home::makeHome, kCommands, &render::Camera::follow, protocol::showGarden};

}  // namespace

namespace command {

void unlock(const Call& call) {
  homeOf(call.world.change())
      .gifts()
      .unlock(protocol::giftsOf(call.given["gifts"], call.world.environment()), sourceOf(call.given),
              call.world.outbox());
}

void lock(const Call& call) {
  homeOf(call.world.change())
      .gifts()
      .lock(protocol::giftsOf(call.given["gifts"], call.world.environment()), sourceOf(call.given),
            call.world.outbox());
}

void gifts(const Call& call) {
  const garden::Collection& collection = homeOf(call.world).gifts();
  call.reply.object();
  writeGiftList(call, "owned", collection.owned());
  call.reply.list("kept");
  for (const Gift gift : collection.kept() & kAllGifts) call.reply.text({}, nameOf(gift));
  for (const std::string& id : collection.keptOwnIds()) call.reply.text({}, id);
  call.reply.close();
  const GiftSet album = call.world.environment().album;
  writeGiftList(call, "album", album);
  writeGiftList(call, "found", album & collection.owned());
  writeGiftList(call, "missing", album - collection.owned());
  call.reply.flag("complete", (album - collection.owned()).empty())
      .flag("isHunt", call.world.environment().listsAlbum());
  // Hats follow from the gifts, and so are as safe as those are. What every pet starts with does not count.
  const int found = (collection.kept() | (collection.owned() - kStarterGifts)).size();
  call.reply.list("hats");
  for (std::size_t i = 1; i < kHatNames.size(); ++i) {
    const int needs = std::max(rowOf(static_cast<Hat>(i)).gifts - found, 0);
    call.reply.object().text("id", kHatNames[i]).number("needs", needs).close();
  }
}

void useHomeFile(const Call& call) {
  auto file = std::exchange(call.session.shared().checkedHome, nullptr);
  call.session.useHomeFile(call.given["none"].flag ? nullptr : std::move(file));
}

void details(const Call& call) {
  JsonWriter& json = call.reply;
  const home::Home& home = homeOf(call.world);
  const care::Care& care = home.household().care();
  json.object();
  if (const auto task = care.task()) {
    json.object("task").text("action", nameOf(task->action)).text("reason", nameOf(task->reason));
    const Controller controller = call.world.pet().controller();
    json.flag("waits", controller == Controller::Faint || controller == Controller::Hand ||
                           controller == Controller::Game)
        .close();
  } else {
    json.textOrNull("task", {});
  }
  json.text("healthBand", nameOf(care.healthBand())).text("hygieneBand", nameOf(care.hygieneBand()));
  json.number("messes", care.messes()).flag("fainted", care.fainted()).flag("dead", care.dead());
  json.text("need", nameOf(home.household().garden().need())).flag("full", home.household().full());
  home.reportCare(json);
  home.reportOffers(json);
  home.birds().reportCards(json);
  if (const auto ticks = home.untilSurprise())
    json.number("secondsToGift", (*ticks - 1) / kTicksPerSecond + 1);
  if (const auto growth = home.birds().eggGrowth()) json.number("eggGrowth", *growth);
  home.diary().report(json, wholeOf(call.given["diaryPage"], 0, kForever));
  home.history().report(json);
  home.sights().report(json);
  home.fair().report(json);
  home.nursery().report(json, home.household().market().count(Item::FriendSeed));
}

void tend(const Call& call) {
  const Request request(call);
  const auto action = parse<care::Action>(care::kActionNames, request.given["action"].text);
  call.answer(action ? request.home.tend(*action, request.world.petFacts()) : kUnknownAction);
}

void use(const Call& call) {
  const Request request(call);
  const auto gift = giftNamed(request.given["gift"].text, request.world.environment().home.get());
  call.answer(gift ? request.home.use(*gift, request.world.petFacts(), request.outbox)
                   : refused("not-owned"));
}

void trick(const Call& call) {
  const Request request(call);
  const Outcome outcome =
      request.home.askForTrick(request.given["trick"].text, request.world.petFacts(), request.outbox);
  call.answer(outcome);
  // On the page it stands still for it, and it comes out of a garden that cannot be seen.
  if (outcome.ok() && (!request.world.pet().atHome() || request.world.environment().page.gardenHidden))
    request.world.perform("idle", home::kTrickTicks);
}

void buy(const Call& call) {
  const Request request(call);
  if (const auto gift = giftNamed(request.given["item"].text, request.world.environment().home.get())) {
    return call.answer(request.home.buy(*gift, request.outbox));
  }
  const auto item = request.item();
  call.answer(item ? request.home.market().buy(*item, request.outbox) : kUnknownItem);
}

void sell(const Call& call) {
  const Request request(call);
  const auto item = request.item();
  call.answer(item ? request.home.market().sell(*item, request.outbox) : kUnknownItem);
}

void adopt(const Call& call) {
  const Request request(call);
  call.answer(request.home.adopt(request.world.petFacts(), request.outbox));
}

void spawnBird(const Call& call) {
  const Request request(call);
  const JsonValue& named = call.given["stage"];
  const auto stage = named.is(JsonValue::Kind::Null) ? birds::Stage::Chick
                                                     : parse<birds::Stage>(kBirdStageNames, named.text);
  if (!stage) return call.answer(refused("unknown-stage"));
  const birds::Spawned spawned =
      request.home.birds().spawn(*stage, call.given["spring"].flag, request.around(), request.outbox);
  call.answer(spawned.outcome);
  if (spawned.outcome.ok()) call.reply.number("id", spawned.id);
}

void bird(const Call& call) { call.answer(perform(kBirdActions, Request(call))); }

void fair(const Call& call) { call.answer(perform(kFairActions, Request(call))); }

void nursery(const Call& call) { call.answer(perform(kNurseryActions, Request(call))); }

void steer(const Call& call) {
  const Request request(call);
  fair::Fair& fair = request.home.fair();
  if (call.given["x"].is(JsonValue::Kind::Number)) {
    fair.steerTo(call.world.environment().toGarden({wholeOf(call.given["x"]), 0}).x);
  } else {
    fair.steerBy(wholeOf(call.given["direction"], -1, 1));
  }
}

}  // namespace command

const protocol::HomeKit* kit() { return &kKit; }

}  // namespace gardenling::home_protocol
