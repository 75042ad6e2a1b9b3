#include "protocol/session.hpp"

#include <algorithm>
#include <utility>

#include "base/values.hpp"
#include "protocol/arguments.hpp"
#include "protocol/reports.hpp"

namespace gardenling::protocol {
namespace {

// However long the visitor was away, no more than this is lived through.
constexpr int kLongestAbsence = minutes(30);
// So much of an absence is lived through in one task, which then stays short on a slow phone too.
constexpr int kAbsenceSlice = minutes(5);
// After so much at once the window cuts to the pet. A glide would take time, and a paused world has none.
constexpr int kLeapInTime = seconds(1);

door::MakeHome homeMakerOf(const Shared& shared) {
  return shared.homeKit != nullptr ? shared.homeKit->make : nullptr;
}

const Command* findIn(std::span<const Command> table, std::string_view name) {
  const auto found = std::ranges::find(table, name, &Command::name);
  return found == table.end() ? nullptr : &*found;
}

}  // namespace

Session::Session(Shared& shared, std::uint32_t seed, std::shared_ptr<const graph::PetFile> file)
    : shared_(shared),
      seed_(seed),
      world_(seed, {}, file ? std::move(file) : shared.builtIn, homeMakerOf(shared)) {}

const Command* Session::find(std::string_view name) const {
  const Command* command = findIn(commands(), name);
  return command != nullptr || shared_.homeKit == nullptr ? command : findIn(shared_.homeKit->commands, name);
}

std::string Session::send(std::string_view name, std::string_view arguments) {
  const JsonValue& given = parseJson(arguments).root;
  JsonWriter reply;
  const Call call{*this, world_, given, reply};
  if (const Command* command = find(name)) {
    started_ = started_ || command->effect == Effect::Acts;
    planOutdated_ = planOutdated_ || command->effect != Effect::Reads;
    command->run(call);
    if (command->effect != Effect::Reads) moveCamera(world_, camera_, gardenKit());
  } else {
    call.answer(refused(shared_.homeKit != nullptr ? "unknown-command" : "no-garden"));
  }
  if (reply.empty()) reply.raw({}, "null");
  return reply.json();
}

void Session::run(int ticks) {
  if (ticks <= 0) return;
  started_ = true;
  if (paused_) {
    world_.runPaused(ticks);
    moveCamera(world_, camera_, gardenKit());
  } else {
    runWithCamera(world_, camera_, gardenKit(), ticks);
  }
}

Outbox Session::takeOutbox() {
  started_ = started_ || hasOutput();
  return std::exchange(world_.outbox(), Outbox{.now = world_.tick(), .voice = world_.outbox().voice});
}

std::string Session::output() {
  JsonWriter json;
  started_ = started_ || hasOutput();
  writeOutbox(json, world_.outbox());
  world_.outbox().clear();
  const auto guiding = world_.pet().guidingProgress();
  if (std::exchange(toldGuiding_, guiding) != guiding) json.flag("guidingChanged", true);
  return json.json();
}

render::Painting Session::paintGarden(bool whole) {
  if (whole) painted_ = {};
  return shared_.renderer.paint(frame_.garden, std::exchange(painted_, frame_.garden));
}

render::Painting Session::snapshot(bool posed) {
  return shared_.renderer.paint(frameOf(world_, render::Camera(), shared_.homeKit, paused_, posed).garden);
}

const Plan& Session::plan(std::size_t mostGardens) {
  // The old one goes first, so that memory need not hold both.
  replace(shared_.plan, Plan{});
  return replace(shared_.plan, forecast(world_, camera_, gardenKit(), mostGardens));
}

void Session::sense(const JsonValue& given) {
  if (given["paused"].is(JsonValue::Kind::Flag)) paused_ = given["paused"].flag;
  Environment environment = world_.environment();
  readEnvironment(given, environment);
  const bool reframed =
      environment.sight != world_.environment().sight || environment.window != world_.environment().window;
  if (started_) {
    world_.sense(environment);
  } else {
    replace(world_, world::World(seed_, environment, world_.pet().file(), homeMakerOf(shared_)));
  }
  if (reframed || !started_) cutCamera();
}

void Session::useHomeFile(std::shared_ptr<const HomeFile> file) {
  Environment environment = world_.environment();
  environment.home = std::move(file);
  environment.lent &= kAllGifts;
  environment.album &= kAllGifts;
  world_.sense(environment);
}

void Session::advance(int ticks) {
  const std::size_t heard = world_.outbox().sounds.size();
  world_.run(ticks);
  world_.outbox().sounds.resize(heard);
  if (ticks >= kLeapInTime) cutCamera();
}

int Session::catchUp(int ticks) {
  const int absence = std::min(ticks, kLongestAbsence);
  const int slice = std::min(absence, kAbsenceSlice);
  world_.catchUp(slice, absence - slice);
  if (slice == absence) world_.welcomeBack();
  if (slice >= kLeapInTime) cutCamera();
  return absence - slice;
}

void Session::reset(std::uint32_t seed) {
  seed_ = seed;
  world::World fresh = world_.anew(seed);
  fresh.takeOverFrom(world_);
  replace(world_, fresh);
  unknownInSave_.clear();
  if (const auto file = world_.pet().file(); file->hasOwnGraph) world_.use(file, true);
  worldReplaced();
}

void Session::worldReplaced() {
  // The hand that held it is gone.
  gestures_ = {};
  world_.putBack();
  cutCamera();
}

const HomeKit* Session::gardenKit() const {
  return world_.environment().sight == Sight::None ? nullptr : shared_.homeKit;
}

void Session::cutCamera() {
  if (kHomesExist) camera_ = render::Camera(world_.environment().viewSize());
}

}  // namespace gardenling::protocol
