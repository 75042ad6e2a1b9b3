// A function for each of the catalogue's commands. The home's are in src/home_protocol.
#include "catalog/command_table.hpp"
#include "catalog/pet_file_limits.hpp"
#include "protocol/arguments.hpp"
#include "protocol/reports.hpp"
#include "protocol/session.hpp"
#include "save/save.hpp"

namespace gardenling::protocol {
namespace {

int ticksOf(const Call& call) { return wholeOf(call.given["ticks"], 0, kForever); }

Sample sampleOf(const Call& call) {
  return {pointOf(call.given).value_or(Point{}), call.given["time"].number};
}

// A host that has its own hit test names what was hit.
std::optional<Target> pointedAt(const Call& call) {
  const auto named = targetOf(call.given);
  return named ? named : targetAt(call.world, sampleOf(call).at);
}

}  // namespace

namespace command {

void configure(const Call& call) { call.session.sense(call.given); }
void page(const Call& call) { call.session.sense(call.given); }
void clock(const Call& call) { call.session.sense(call.given); }

void hit(const Call& call) {
  const Point point = pointOf(call.given).value_or(Point{});
  const int margin = wholeOf(call.given["margin"], 0, 100);
  writeTarget(call.reply, targetInGarden(call.world, point, margin, call.given["birdsOnly"].flag));
}

void grab(const Call& call) {
  Target target = targetOf(call.given).value_or(Target{});
  if (target.isToy() && target.id == 0) target = call.world.takeToy(target.role, pointOf(call.given));
  call.answer(call.world.grab(target, pointOf(call.given)));
  if (target.isToy()) call.reply.number("id", target.id);
}

void toss(const Call& call) {
  const Target kind{parse<Role>(kRoleNames, call.given["kind"].text).value_or(Role::Prop)};
  if (!kind.isToy()) return call.answer(refused("unknown-item"));
  const auto numberOr = [&](std::string_view key, int otherwise) {
    return call.given[key].is(JsonValue::Kind::Number) ? wholeOf(call.given[key]) : otherwise;
  };
  const Point tray = call.world.environment().page.door;
  const Target toy = call.world.takeToy(kind.role, Point{numberOr("x", tray.x), numberOr("y", tray.y)});
  const bool aimed =
      call.given["vx"].is(JsonValue::Kind::Number) || call.given["vy"].is(JsonValue::Kind::Number);
  call.world.drop(aimed ? std::optional{Point{numberOr("vx", 0), numberOr("vy", 0)}} : std::nullopt, true);
  call.answer(kAccepted);
  call.reply.number("id", toy.id);
}

void addFriend(const Call& call) {
  const JsonValue& given = call.given;
  Shared& shared = call.session.shared();
  auto file = given["file"].flag ? shared.petFiles.take() : shared.builtIn;
  const auto look = given["look"].text.empty() ? Look::Pim : parse<Look>(kLookNames, given["look"].text);
  if (!look || !file) return call.answer(refused("unknown-look"));
  // Unless they are named, the tempers take turns.
  const auto next = static_cast<door::Temper>(call.world.pets().size() % door::kTemperNames.size());
  door::Friend who{
      .outfit = {*look, parse<Hat>(kHatNames, given["hat"].text).value_or(Hat::None), coatOf(given["coat"])},
      .temper = parse<door::Temper>(door::kTemperNames, given["temper"].text).value_or(next),
      .name = given["name"].text.empty() ? file->name : given["name"].text};
  const int id = call.world.addFriend(std::move(who), std::move(file));
  call.answer(id != 0 ? kAccepted : refused("too-many-friends"));
  if (id != 0) call.reply.number("id", id);
}

void removeFriend(const Call& call) {
  const int id = wholeOf(call.given["id"], 0, kForever);
  call.answer(id >= door::kFirstLentId && call.world.removeFriend(id) ? kAccepted
                                                                      : refused("unknown-friend"));
}

void drag(const Call& call) {
  if (const auto grip = pointOf(call.given)) call.world.drag(*grip);
}

void drop(const Call& call) {
  call.world.drop(Point{wholeOf(call.given["vx"]), wholeOf(call.given["vy"])}, false);
}

void touch(const Call& call) {
  call.world.touch(targetOf(call.given).value_or(Target{}),
                   call.given["kind"].text == "stroke" ? graph::Event::Stroke : graph::Event::Click);
}

void press(const Call& call) {
  if (const auto target = targetOf(call.given)) call.world.press(target->role, target->id);
}

void moveTo(const Call& call) {
  if (const auto feet = pointOf(call.given)) call.world.moveTo(*feet);
}

void pointerDown(const Call& call) {
  auto target = pointedAt(call);
  if (!target) return;
  const bool holds =
      call.session.gestures().down(call.world, *target, sampleOf(call), call.given["touch"].flag);
  writeTarget(call.reply, target);
  call.reply.flag("holds", holds);
}

void pointerMove(const Call& call) {
  call.reply.object().flag("dragging", call.session.gestures().move(call.world, sampleOf(call)));
}

void hover(const Call& call) {
  const auto target = pointedAt(call);
  if (target) call.session.gestures().hover(call.world, *target, sampleOf(call));
  writeTarget(call.reply, target);
}

void away(const Call& call) { call.reply.object().number("ticks", call.session.catchUp(ticksOf(call))); }

void load(const Call& call) {
  const auto strictness = call.given["salvage"].flag ? save::Strictness::Salvage : save::Strictness::Whole;
  static constexpr auto kOtherFileNames = std::to_array<std::string_view>({"restart", "wait", "keep-pet"});
  const auto otherFile = parse<world::OtherFile>(kOtherFileNames, call.given["otherFile"].text);
  const save::Failure failure = save::load(call.world, call.session.unknownInSave(), call.given["text"].text,
                                           strictness, otherFile.value_or(world::OtherFile::Restart));
  call.answer(refused(failure.code));
  if (failure.code.empty()) return call.session.worldReplaced();
  call.reply.text("message", failure.message);
}

void reset(const Call& call) {
  call.session.reset(static_cast<std::uint32_t>(call.given["seed"].integer().value_or(0)));
}

void usePetFile(const Call& call) {
  Shared& shared = call.session.shared();
  auto file = call.given["builtIn"].flag ? shared.builtIn : shared.petFiles.take();
  if (file) call.world.use(std::move(file), call.given["start"].text == "page");
}

void startNewGraph(const Call& call) {
  if (call.world.pet().graphIsNew()) call.world.use(call.world.pet().file(), true);
}

void visitor(const Call& call) { call.world.senseVisitor(pointOf(call.given)); }

void state(const Call& call) { writeState(call.reply, call.world); }

void pointerUp(const Call& call) { call.session.gestures().up(call.world, sampleOf(call)); }

void pointerCancel(const Call& call) { call.session.gestures().cancel(call.world); }

void cancel(const Call& call) { call.world.putBack(); }

void putAway(const Call& call) { call.world.putToysAway(); }

void goHome(const Call& call) { call.world.goHome(); }

void goOut(const Call& call) { call.answer(call.world.goOut()); }

void intro(const Call& call) { call.world.introduce(); }

void talk(const Call& call) { call.world.outbox().play(Sound::Talk); }

void signal(const Call& call) { call.world.signal(call.given["name"].text); }

void advance(const Call& call) { call.session.advance(ticksOf(call)); }

void save(const Call& call) { call.reply.raw({}, save::write(call.world, call.session.unknownInSave())); }

void count(const Call& call) {
  call.world.counts().change(call.given["name"].text,
                             wholeOf(call.given["amount"], -2 * kMaxCount, 2 * kMaxCount),
                             call.given["sets"].flag);
}

}  // namespace command

std::span<const Command> commands() { return kCommands; }

void Call::answer(const Outcome& outcome) const {
  reply.object().flag("ok", outcome.ok());
  if (!outcome.ok()) reply.text("reason", outcome.reason);
}

}  // namespace gardenling::protocol
