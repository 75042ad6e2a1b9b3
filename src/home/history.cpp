#include "home/history.hpp"

#include <algorithm>

#include "base/archive.hpp"
#include "base/calendar.hpp"

namespace gardenling::home {
namespace {

// Points of bond: for each new day, and at most in a day for each kind of attention.
constexpr int kDayPoints = 10;
constexpr int kMostPoints = 3;
// From here on it answers a click as an old friend would.
constexpr int kCloseBond = 200;

// Hours on the clock after which a pet that no absence was played to, such as a paused one, was away too.
constexpr int kUnseenHours = 2;
constexpr int kDaysWorthCounting = 3;
// For so many days it talks of a new gift or a rare sight.
constexpr int kFreshDays = 2;

// A visit of five minutes, and the part of an absence that is lived through.
constexpr int kTicksInADay = minutes(35);
constexpr int kMostDaysGuessed = 60;

constexpr auto kFoodNames = std::to_array<std::string_view>(
    {"fish", "carrot", "grapes", "fruit", "cooked-fish", "cooked-carrot", "smoothie"});
// The gifts that each takes. Fish takes none.
constexpr std::array<std::array<Gift, 2>, kFoodNames.size()> kFoodSources{{
    {},
    {Gift::VeggiePatch, Gift::VeggiePatch},
    {Gift::Refrigerator, Gift::Refrigerator},
    {Gift::Fruit, Gift::Fruit},
    {Gift::Stove, Gift::Stove},
    {Gift::Stove, Gift::VeggiePatch},
    {Gift::Blender, Gift::Fruit},
}};

// Its hours fit an int.
constexpr int kLastDay = 10'000'000;
int dayOf(const Environment& environment) { return std::min(environment.day, kLastDay); }
int hourOf(const Environment& environment) {
  return std::max(dayOf(environment) * 24 + environment.hour, -1);
}

}  // namespace

Random History::dice(Tick salt) const { return {static_cast<std::uint32_t>(taste_ + salt), Stream::Gifts}; }

int History::age(const Environment& environment) const {
  return born_ < 0 ? 0 : std::max(dayOf(environment) - born_, 0);
}

void History::begin(const Turn& turn) {
  if (latestDay_ < 0) latestDay_ = dayOf(turn.environment);
  if (lastSeen_ < 0) lastSeen_ = hourOf(turn.environment);
  if (const auto weather = turn.environment.weather())
    lines_.markTold(only(Topic::Spring) << static_cast<int>(weather->season));
  if (turn.outbox.now == 0) return startOver(turn);
  // An older save tells only how long the pet has lived, and what it has found.
  const int days = static_cast<int>(std::min<Tick>(turn.outbox.now / kTicksInADay, kMostDaysGuessed));
  born_ = std::max(latestDay_ - days, 0);
  bond_ = std::max(bond_, (days + 1) * kDayPoints + turn.gifts.kept().size() * kMostPoints);
  taste_ = dice(turn.outbox.now).below(kForever);
}

void History::startOver(const Turn& turn) {
  born_ = dayOf(turn.environment);
  taste_ = dice(turn.outbox.now).below(kForever);
  food_.reset();
  toy_.reset();
  turn.diary.note("born");
}

bool History::hear(const Turn& turn) {
  if (born_ < 0 && turn.environment.day >= 0) begin(turn);
  if (untilGreeting_ == 0 && lastSeen_ >= 0 && hourOf(turn.environment) - lastSeen_ >= kUnseenHours)
    welcomeBack();
  bool delighted = false;
  // Hearing a record may add another, and so move them all.
  for (Outbox& outbox = turn.outbox; outbox.heard < outbox.records.size();) {
    const Record& record = outbox.records[outbox.heard++];
    turn.diary.hear(record);
    const auto* toy = record.as<PlayRecord>();
    const auto* fair = record.as<FairRecord>();
    if (const auto* activity = record.as<StateRecord>()) {
      delighted = watch(*activity, turn) || delighted;
    } else if ((toy != nullptr && toy->action == "toss") || (fair != nullptr && fair->action == "finish")) {
      turn.diary.note("play");
      play(turn);
    }
  }
  return delighted;
}

bool History::watch(const StateRecord& activity, const Turn& turn) {
  const Environment& environment = turn.environment;
  const bool eats = activity.state == "eat";
  if (!eats && !activity.gift) return false;
  if (born_ < 0 || turn.pet.absent || environment.folded || environment.page.gardenHidden) return false;
  // A favourite is something that this site lets it have.
  const GiftSet inReach = turn.gifts.owned() | (environment.earn ? environment.album : GiftSet{});
  Random random = dice(0);
  std::string_view about;
  if (eats) {
    auto food = static_cast<std::size_t>(food_.value_or(Food{}));
    while (!food_) {
      food = static_cast<std::size_t>(random.below(kFoodNames.size()));
      if (food == 0 || (inReach.has(kFoodSources[food][0]) && inReach.has(kFoodSources[food][1]))) break;
    }
    PetLook look;
    turn.garden.showPet(look, false);
    about = kFoodNames[food];
    if (look.figure.sprite.substr(std::string_view{"eat-"}.size()) != about) return false;
    if (food_) return true;
    food_ = static_cast<Food>(food);
  } else {
    if (toy_ || !(kPlaythings & inReach).has(*activity.gift)) return toy_ == activity.gift;
    Gift toy{};
    for (bool fits = false; !fits; fits = (kPlaythings & inReach).has(toy))
      toy = static_cast<Gift>(random.below(kGiftCount));
    if (toy != activity.gift) return false;
    about = nameOf(*(toy_ = toy));
  }
  const std::string_view kind = eats ? "favourite-food" : "favourite-gift";
  turn.diary.note(kind, about);
  turn.outbox.record(HistoryRecord{kind}, about);
  turn.outbox.saveDue = true;
  return true;
}

bool History::step(const Turn& turn) {
  if (hush_ > 0) --hush_;
  bool birthday = false;
  if (laterDay(latestDay_, dayOf(turn.environment))) {
    earned_ = {};
    const Topics holding = topics(turn);
    birthday = (holding & only(Topic::Birthday)) != 0;
    turn.diary.note(birthday ? "birthday" : "visit");
    if ((holding & only(Topic::Rain)) != 0) turn.diary.note("rain");
    if (birthday) turn.outbox.record(HistoryRecord{"birthday"});
    grow(kDayPoints, turn);
  }
  if (untilGreeting_ > 0 && --untilGreeting_ == 0) greet(turn);
  if (untilGreeting_ == 0) lastSeen_ = hourOf(turn.environment);
  return birthday;
}

void History::greet(const Turn& turn) {
  const int today = dayOf(turn.environment);
  const int lastDay = lastSeen_ < 0 ? today : lastSeen_ / 24;
  turn.outbox.record(HistoryRecord{"visit"});
  turn.outbox.saveDue = true;
  if (today <= lastDay) earn(Attention::Visit, turn);
  const bool missedBirthday = yearsBetween(born_, today - 1) > yearsBetween(born_, lastDay);
  lines_.markUntold(Topic::Away);
  speak("greet",
        only(today > lastDay ? Topic::Back : Topic::Again) |
            only(Topic::Away, today - lastDay >= kDaysWorthCounting) | only(Topic::Belated, missedBirthday),
        turn);
}

void History::touch(bool click, const Turn& turn) {
  const Trick* known = latestTrick(bond_);
  turn.diary.note("stroke");
  earn(Attention::Stroke, turn);
  const bool inTheMood = click && hush_ == 0 && dice(turn.outbox.now).chance(1, 2);
  if (inTheMood || latestTrick(bond_) != known)
    speak("answer", only(Topic::Touch) | only(Topic::Close, bond_ >= kCloseBond), turn);
}

void History::earn(Attention attention, const Turn& turn) {
  int& earned = earned_[static_cast<std::size_t>(attention)];
  if (earned == kMostPoints) return;
  ++earned;
  grow(1, turn);
}

void History::grow(int points, const Turn& turn) {
  const Trick* known = latestTrick(bond_);
  bond_ = std::min(bond_ + points, kForever);
  turn.outbox.saveDue = true;
  const Trick* learned = latestTrick(bond_);
  if (learned == known) return;
  turn.diary.note("learn", learned->id);
  turn.outbox.record(HistoryRecord{"learn"}, learned->id);
  lines_.markUntold(Topic::Trick);
}

Topics History::topics(const Turn& turn) const {
  const Environment& environment = turn.environment;
  const int today = dayOf(environment);
  const int days = age(environment);
  const int hour = environment.hour;
  const Topic timeOfDay =
      hour < 5 || hour >= 22 ? Topic::Night
                             : (hour < 12 ? Topic::Morning : (hour < 18 ? Topic::Afternoon : Topic::Evening));
  Topics holding =
      only(timeOfDay) | only(Topic::Age, days == 7 || (days > 0 && days % 30 == 0)) |
      only(Topic::Birthday, days > 0 && yearsBetween(born_, today) > yearsBetween(born_, today - 1));
  if (!environment.hasGarden) return holding;
  if (const auto weather = environment.weather())
    holding |= only(Topic::Spring) << static_cast<int>(weather->season) | only(Topic::Rain, weather->rain);
  const auto gift = parse<Gift>(kGiftNames, turn.diary.latest("found", kFreshDays));
  const GiftSet owned = turn.gifts.owned();
  return holding | only(Topic::Trick, latestTrick(bond_) != nullptr) |
         only(Topic::Ripe, turn.nursery.ripe()) | only(Topic::Food, food_.has_value()) |
         only(Topic::Toy, toy_ && owned.has(*toy_)) | only(Topic::Friend, !turn.nursery.residents().empty()) |
         only(Topic::Gift, gift && owned.has(*gift)) |
         only(Topic::Sight, !turn.diary.latest("sight", kFreshDays).empty());
}

void History::speak(std::string_view action, Topics besides, const Turn& turn) {
  // A line that had to wait for a tour or a game would come out of the blue, so it is left unsaid.
  const bool free = turn.pet.controller > Controller::Intro || turn.pet.controller == Controller::Fall;
  if (!free || !turn.environment.chatty || turn.pet.hasOwnGraph) return;
  const int today = std::max(dayOf(turn.environment), 0);
  Random random = dice(turn.outbox.now + 1);
  const auto line = lines_.choose(topics(turn) | besides, today, random);
  if (!line) return;

  const List<door::Friend> friends = turn.nursery.residents();
  std::string_view about;
  int count = 0;
  switch (line->topic) {
    case Topic::Away: count = today - lastSeen_ / 24; break;
    case Topic::Age: count = age(turn.environment); break;
    case Topic::Trick: about = latestTrick(bond_)->id; break;
    case Topic::Food: about = kFoodNames[static_cast<std::size_t>(food_.value_or(Food{}))]; break;
    case Topic::Toy: about = nameOf(toy_.value_or(Gift{})); break;
    case Topic::Gift: about = turn.diary.latest("found", kFreshDays); break;
    case Topic::Sight: about = turn.diary.latest("sight", kFreshDays); break;
    case Topic::Friend:
      about = friends[static_cast<std::size_t>(random.below(static_cast<int>(friends.size())))].name;
      break;
    default: break;
  }
  turn.outbox.record(
      HistoryRecord{action, kTopics[static_cast<std::size_t>(line->topic)].name, line->number, count}, about);
  turn.outbox.saveDue = true;
  hush_ = kHush;
}

int History::ticksUntilChange(const Environment& environment) const {
  if (dayOf(environment) > latestDay_) return 1;
  if (untilGreeting_ > 0) return untilGreeting_;
  return speaking() ? hush_ - (kHush - kLineTicks) : kForever;
}

void History::report(JsonWriter& json) const {
  json.object("history").number("born", born_);
  json.textOrNull("food", food_ ? kFoodNames[static_cast<std::size_t>(*food_)] : std::string_view{});
  json.textOrNull("gift", toy_ ? nameOf(*toy_) : std::string_view{}).list("tricks");
  for (const Trick& trick : tricks())
    json.object().text("id", trick.id).number("needs", std::max(trick.bond - bond_, 0)).close();
  json.close().close();
}

void History::forget(int lastVisit) {
  born_ = -1;
  latestDay_ = std::min(lastVisit, kLastDay);
  // At the very end of that day, so that only a real absence brings a greeting.
  lastSeen_ = latestDay_ * 24 + 23;
}

void History::describe(Archive& archive) {
  archive.number("taste", taste_, 0, kForever);
  archive.number("born", born_, -1, kLastDay);
  archive.number("latestDay", latestDay_, -1, kLastDay);
  archive.number("lastSeen", lastSeen_, -1, kForever);
  archive.number("bond", bond_, 0, kForever);
  archive.number("visits", earned_[0], 0, kMostPoints);
  archive.number("strokes", earned_[1], 0, kMostPoints);
  archive.number("games", earned_[2], 0, kMostPoints);
  archive.choice("food", food_, kFoodNames);
  archive.choice("gift", toy_, kGiftNames);
  lines_.describe(archive);
  archive.number("untilGreeting", untilGreeting_, 0, kGreetingDelay);
  archive.number("hush", hush_, 0, kHush);
}

}  // namespace gardenling::home
