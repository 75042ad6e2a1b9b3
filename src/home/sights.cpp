#include "home/sights.hpp"

#include <algorithm>

#include "base/archive.hpp"
#include "base/calendar.hpp"

namespace gardenling::home {
namespace {

// A new pet has news enough, so its first sight takes this long too.
constexpr int kBetweenSights = minutes(20);
// The little house shows its hint for no longer, though the sight goes on waiting.
constexpr int kHintTicks = minutes(4);
// While gifts still arrive, new sights are this many visiting days apart, and so last beyond the gifts.
constexpr int kDaysApartAmongGifts = 5;
// One that needs a season or rain has few chances, so it is this much likelier when it has one.
constexpr int kSeasonalWeight = 8;

// A sight comes, stays and goes, each for this long. It is seen once it has come.
constexpr int kLegTicks = seconds(5);
constexpr int kPassingTicks = 3 * kLegTicks;
// The window shows the pet pointing, then the sight, and then the pet's last reaction.
constexpr int kPointTicks = seconds(3);
constexpr int kLookFrom = seconds(2);
constexpr int kLookUntil = seconds(11);
constexpr int kLastReaction = 4 * kPointTicks;
constexpr int kSparkleTicks = 5 * kBeat;
// Apart from those of the other props on the page.
constexpr int kHintId = -101;

struct Way {
  // Where it starts, stays and ends.
  std::array<Point, 3> places;
  // Ticks between its hops of one pixel.
  int bob;
};

constexpr auto kWayNames = std::to_array<std::string_view>({"lawn", "path", "lake", "sky", "grass", "above"});
constexpr auto kWays = std::to_array<Way>({
    {{{{-20, 182}, {84, 182}, {-20, 182}}}, 2 * kBeat},
    {{{{404, 202}, {314, 202}, {326, 246}}}, 2 * kBeat},
    {{{{48, 204}, {80, 202}, {110, 204}}}, 8 * kBeat},
    {{{{-20, 76}, {96, 66}, {168, 0}}}, 8 * kBeat},
    {{{{120, 181}, {120, 181}, {120, 181}}}, kForever},
    {{{{112, 72}, {112, 72}, {112, 72}}}, kForever},
});

// A bit for each. The seasons are in the order of Season.
constexpr auto kConditionNames =
    std::to_array<std::string_view>({"spring", "summer", "autumn", "winter", "dry", "rain", "day", "night"});
constexpr unsigned kSeasons = 0x0f;
constexpr unsigned kDry = 0x10;
constexpr unsigned kRain = 0x20;
constexpr unsigned kDay = 0x40;
constexpr unsigned kNight = 0x80;

struct Habit {
  // Every condition in which it comes.
  std::uint8_t when = 0;
  std::uint8_t way = 0;
  bool scares = false;
};

// The catalogue's words as numbers. A word that is none of the above stops the build.
constexpr auto kHabits = [] {
  const auto placeOf = [](const auto& names, std::string_view word) {
    std::uint8_t place = 0;
    while (names[place] != word) ++place;
    return place;
  };
  std::array<Habit, kRareSightRows.size()> habits{};
  for (std::size_t i = 0; i < habits.size(); ++i) {
    const RareSightRow& row = kRareSightRows[i];
    unsigned when = 0;
    for (std::string_view words = row.when; !words.empty();) {
      const std::string_view word = words.substr(0, words.find(' '));
      when |= 1U << placeOf(kConditionNames, word);
      words.remove_prefix(std::min(word.size() + 1, words.size()));
    }
    for (const unsigned kind : {kSeasons, kDry | kRain, kDay | kNight}) when |= (when & kind) == 0 ? kind : 0;
    habits[i] = {static_cast<std::uint8_t>(when), placeOf(kWayNames, row.way), row.scares};
  }
  return habits;
}();

}  // namespace

Sights::Sights(std::uint32_t seed) : random_(seed, Stream::Sights), wait_(kBetweenSights) {}

void Sights::sense(const Environment& environment) {
  const std::optional<Weather> weather = environment.weather();
  conditions_ = 0;
  if (!weather || !environment.hasGarden) return;
  conditions_ = 1U << static_cast<unsigned>(weather->season) | (weather->rain ? kRain : kDry) |
                (environment.night() ? kNight : kDay);
  if (environment.day < 0 || !laterDay(latestDay_, environment.day)) return;
  quietDays_ = std::max(quietDays_ - 1, 0);
  // After the greeting and the day's gift, and well within a short visit.
  if (quietDays_ == 0) wait_ = random_.between(seconds(20), seconds(60));
}

int Sights::weightOf(std::size_t sight, bool seen) const {
  const unsigned when = kHabits[sight].when;
  if (seen_[sight] != seen || (when & conditions_) != conditions_) return 0;
  return (when & (kSeasons | kDry)) == (kSeasons | kDry) ? 1 : kSeasonalWeight;
}

bool Sights::newOneFits() const {
  for (std::size_t i = 0; i < seen_.size(); ++i) {
    if (quietDays_ == 0 && weightOf(i, false) > 0) return true;
  }
  return false;
}

void Sights::begin() {
  const bool again = !newOneFits();
  int total = 0;
  for (std::size_t i = 0; i < seen_.size(); ++i) {
    const int weight = weightOf(i, again);
    total += weight;
    if (weight > 0 && random_.chance(weight, total)) passing_ = static_cast<RareSight>(i);
  }
  age_ = 0;
  if (!passing_) wait_ = kBetweenSights;
}

std::optional<garden::Reaction> Sights::step(Facts facts, Outbox& outbox) {
  using garden::Reaction;
  // One that loses its audience before it is seen is still due.
  if (passing_ && (++age_ == kPassingTicks || !facts.watched)) passing_.reset();
  if (!passing_ && facts.present && conditions_ != 0) {
    if (wait_ > -kHintTicks && (wait_ != 1 || !facts.watched || !facts.petIsBusy)) --wait_;
    if (wait_ <= 0 && facts.watched) begin();
  }
  if (!passing_) return std::nullopt;

  const auto index = static_cast<std::size_t>(*passing_);
  if (age_ == kLegTicks) {
    outbox.record(SightRecord{seen_[index] ? "see" : "discover", nameOf(*passing_)});
    if (!seen_[index]) quietDays_ = facts.giftsComing ? kDaysApartAmongGifts : 1;
    seen_[index] = outbox.saveDue = true;
    wait_ = kBetweenSights;
  }
  if (age_ % kPointTicks != 0) return std::nullopt;
  if (age_ < kLastReaction) return Reaction::Point;
  return kHabits[index].scares ? Reaction::Startled : Reaction::Happy;
}

void Sights::show(const Environment& environment, Scene& scene) const {
  const auto& house = environment.page.button;
  if (environment.folded && house && wait_ <= 0 && wait_ > -kHintTicks && conditions_ != 0 && newOneFits()) {
    const Point roof{house->x + house->width / 2, house->y};
    scene.actors.push_back({{"sign-sight", roof, -wait_, false, true}, Role::Prop, kHintId});
  }
  if (!passing_) return;

  const Way& way = kWays[kHabits[static_cast<std::size_t>(*passing_)].way];
  if (age_ >= kLookFrom && age_ < kLookUntil) scene.spotlight = way.places[1];
  const int age = scene.reducedMotion ? kLegTicks : age_ / kBeat * kBeat;
  const bool leaving = age >= 2 * kLegTicks;
  const Point from = way.places[leaving ? 1 : 0];
  const Point gap = way.places[leaving ? 2 : 1] - from;
  const int gone = std::min(age % (2 * kLegTicks), kLegTicks);
  const int bob = age / way.bob / (gone == kLegTicks ? 3 : 1) % 2;
  const Point at = from + Point{gap.x * gone / kLegTicks, gap.y * gone / kLegTicks - bob};
  // Those that begin and end in plain view do so in a sparkle.
  const bool there = age >= kSparkleTicks && age < kPassingTicks - kSparkleTicks;
  scene.actors.push_back({{there ? nameOf(*passing_) : "sparkle", at, age, gap.x < 0}});
}

int Sights::ticksUntilChange() const {
  if (passing_) return kBeat - age_ % kBeat;
  if (conditions_ == 0 || wait_ == -kHintTicks) return kForever;
  // At 1 it may be waiting for the pet, which must not wake the host on every beat.
  return wait_ > 0 ? std::max(wait_, seconds(1)) : wait_ + kHintTicks;
}

void Sights::report(JsonWriter& json) const {
  json.list("sights");
  for (std::size_t i = 0; i < seen_.size(); ++i) {
    if (seen_[i]) json.text({}, kRareSightNames[i]);
  }
  json.close();
}

void Sights::describe(Archive& archive) {
  archive.object("random", random_);
  archive.number("latestDay", latestDay_, -1, kForever);
  archive.ticks("quietDays", quietDays_);
  archive.number("wait", wait_, -kHintTicks, kForever);
  archive.activity("passing", passing_, kRareSightNames);
  archive.number("age", age_, 0, kPassingTicks - (passing_ ? 1 : 0));
  archive.enter("seen");
  for (std::size_t i = 0; i < seen_.size(); ++i) {
    if (seen_[i] || archive.loading()) archive.flag(kRareSightNames[i], seen_[i]);
  }
  archive.leave();
}

}  // namespace gardenling::home
