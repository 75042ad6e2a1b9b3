#include "home/nursery.hpp"

#include <algorithm>
#include <utility>

#include "base/archive.hpp"
#include "base/calendar.hpp"
#include "catalog/given_names.hpp"

namespace gardenling::home {
namespace {

constexpr int kSproutTicks = seconds(5);
constexpr int kLeafTicks = minutes(2);
constexpr int kSpotlightTicks = kSproutTicks + seconds(3);
constexpr auto kStageSprites =
    std::to_array<std::string_view>({"seedling-0", "seedling-1", "seedling-2", "seedling-3"});

// In art pixels: where the arrow over a ripe seedling points.
constexpr Point kAboveSeedling = kSeedbed - Point{0, 16};

constexpr std::size_t kMostResidents = 5;

static_assert(kGrownNames.size() == 2 * kVegetables);
static_assert(kLookNames.size() <= 32);

constexpr unsigned bitOf(Look look) { return 1U << static_cast<unsigned>(look); }

void tell(const char* action, Outbox& outbox) { outbox.record(PlayRecord{action}); }

}  // namespace

void Nursery::setDay(int day) {
  if (laterDay(latestDay_, day) && planted_) ripe_ = true;
}

void Nursery::step(bool inSight, Outbox& outbox) {
  // The news of a ripe seed waits for the house to be opened.
  if (spotlight_ > 0 && (inSight || !ripe_)) --spotlight_;
  if (ripe() && untilTold_ > 0 && --untilTold_ == 0) {
    outbox.saveDue = true;
    spotlight_ = kSpotlightTicks;
    tell("ripe", outbox);
  }
  if (!planted_ || age_ == kLeafTicks || ++age_ != kSproutTicks || ripe_) return;
  tell("sprout", outbox);
  outbox.play(Sound::Sprout);
}

unsigned Nursery::lacking(Look own) const {
  unsigned looks = ((1U << kVegetables) - 1) & ~bitOf(own);
  for (const Grown& each : grown_) looks &= ~bitOf(each.who.outfit.look);
  return looks;
}

Outcome Nursery::plant(bool hasBoughtSeed, Look own, Outbox& outbox) {
  if (planted_) return refused("already-planted");
  if (lacking(own) == 0) return refused("all-grown");
  if (!freeSeed_ && !hasBoughtSeed) return refused("no-seed");
  freeSeed_ = ripe_ = false;
  untilTold_ = kRipeNewsWait;
  planted_ = true;
  age_ = 0;
  spotlight_ = kSpotlightTicks;
  tell("plant", outbox);
  outbox.play(Sound::PutDown);
  outbox.saveDue = true;
  return kAccepted;
}

int Nursery::pull(Look own, Outbox& outbox) {
  if (!ripe()) return 0;
  // The site may have given the first pet the last look since the planting.
  unsigned looks = lacking(own);
  Look look = own;
  if (looks != 0) {
    for (int skipped = random_.below(std::popcount(looks)); skipped > 0; --skipped) looks &= looks - 1;
    look = static_cast<Look>(std::countr_zero(looks));
  }
  const auto temper = static_cast<door::Temper>(random_.below(door::kTemperNames.size()));
  int id = 1;
  for (const Grown& each : grown_) id = std::max(id, each.who.id + 1);
  if (id == door::kFirstLentId) return 0;
  const bool full = houseIsFull();
  Grown& grown = grown_.emplace_back();
  grown.who.id = id;
  grown.who.outfit.look = look;
  grown.who.temper = temper;
  grown.who.newFor = door::kNewTicks;
  grown.resting = full;
  grown.rename({});
  planted_ = ripe_ = false;
  spotlight_ = seconds(3);
  outbox.record(PlayRecord{"pull", id}, grown.who.name);
  outbox.play(Sound::PullUp);
  outbox.saveDue = true;
  return id;
}

Outcome Nursery::rename(int id, std::string_view name, Outbox& outbox) {
  for (Grown& each : grown_) {
    if (each.who.id != id) continue;
    each.rename(name);
    outbox.saveDue = true;
    return kAccepted;
  }
  return refused("unknown-friend");
}

Outcome Nursery::rest(int id, bool resting, Outbox& outbox) {
  for (Grown& each : grown_) {
    if (each.who.id != id) continue;
    if (each.resting && !resting && houseIsFull()) return refused("too-many-friends");
    each.resting = resting;
    outbox.saveDue = true;
    return kAccepted;
  }
  return refused("unknown-friend");
}

bool Nursery::houseIsFull() const {
  return std::cmp_greater_equal(std::ranges::count(grown_, false, &Grown::resting), kMostResidents);
}

List<door::Friend> Nursery::residents() const {
  List<door::Friend> residents;
  for (const Grown& each : grown_) {
    if (!each.resting && residents.size() < kMostResidents) residents.emplace_back(each.who);
  }
  return residents;
}

int Nursery::stage() const {
  if (ripe_) return 3;
  if (age_ == kLeafTicks) return 2;
  return age_ >= kSproutTicks ? 1 : 0;
}

void Nursery::show(Scene& scene) const {
  if (spotlight_ > 0) scene.spotlight = kSeedbed;
  if (!planted_) return;
  const int age = static_cast<int>(scene.tick % minutes(1));
  scene.actors.push_back({{kStageSprites[static_cast<std::size_t>(stage())], kSeedbed, age}, Role::Seedling});
  if (ripe_ && spotlight_ > 0 && !scene.posed) scene.actors.push_back({{"sign-here", kAboveSeedling, age}});
}

int Nursery::ticksUntilChange() const {
  if (ripe() && untilTold_ > 0) return untilTold_;
  const int untilStage = (age_ < kSproutTicks ? kSproutTicks : kLeafTicks) - age_;
  return std::min(spotlight_ > 0 ? spotlight_ : kForever, planted_ && untilStage > 0 ? untilStage : kForever);
}

void Nursery::report(JsonWriter& json, int boughtSeeds) const {
  json.object("nursery").number("seeds", boughtSeeds + (freeSeed_ ? 1 : 0));
  if (planted_) {
    json.object("seedling").number("stage", stage()).flag("ripe", ripe_).close();
  } else {
    json.textOrNull("seedling", {});
  }
  json.list("friends");
  for (const auto& [who, resting] : grown_) {
    json.object().number("id", who.id).text("name", who.name).text("look", nameOf(who.outfit.look));
    json.text("temper", nameOf(who.temper)).flag("resting", resting).close();
  }
  json.close().close();
}

void Nursery::Grown::rename(std::string_view name) {
  // No two have the same look, and so none the same name.
  const int place = 2 * static_cast<int>(who.outfit.look) + static_cast<int>(who.temper) % 2;
  who.name = name.empty() ? kGrownNames[place] : name;
}

void Nursery::Grown::describe(Archive& archive) {
  archive.number("id", who.id, 1, door::kFirstLentId - 1);
  archive.choice("look", who.outfit.look, kLookNames);
  archive.choice("temper", who.temper, door::kTemperNames);
  archive.text("name", who.name);
  // One of an older save.
  if (who.name.empty()) rename({});
  archive.flag("resting", resting);
  if (who.id == 0) archive.reject("id");
}

void Nursery::describe(Archive& archive) {
  archive.object("random", random_);
  archive.flag("freeSeed", freeSeed_);
  archive.flag("planted", planted_);
  archive.flag("ripe", ripe_);
  archive.number("untilTold", untilTold_, 0, kRipeNewsWait);
  archive.number("age", age_, 0, kLeafTicks);
  archive.number("latestDay", latestDay_, -1, kForever);
  archive.list("friends", grown_, door::kFirstLentId - 1);
  grown_.eraseIf([](const Grown& each) { return each.who.id == 0; });
}

}  // namespace gardenling::home
