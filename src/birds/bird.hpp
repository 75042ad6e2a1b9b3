// One bird: the numbers of its three stages, what it can be doing, and its state.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "base/out_of_line.hpp"
#include "base/rows.hpp"
#include "base/ticks.hpp"
#include "catalog/bird_stages.hpp"
#include "catalog/given_names.hpp"
#include "catalog/outbox.hpp"
#include "catalog/surroundings.hpp"

namespace gardenling::birds {

using Stage = BirdStage;

// Whom a bird follows or quarrels with: a bird's id, which is positive, or one of these.
using Party = int;
constexpr Party kNobody = 0;
constexpr Party kPet = -1;
constexpr Party kPointer = -2;
constexpr Party kBeetle = -3;

// Units in a point of health, chosen so that every rate below is a whole number each second.
constexpr int kHealthPoint = 120;
// A belly is counted in the seconds that it will last.
constexpr int kFullBelly = 8 * 60;

struct StageRules {
  Stage key;
  int growSeconds;
  int health;
  // From an empty belly to no health.
  int starveSeconds;
  int mealHeals;
  int blow;
};

// An adult never grows or starves.
inline constexpr Rows kStageRules{std::to_array<StageRules>({
    {Stage::Chick, 80 * 60, 50 * kHealthPoint, 2 * 60, 50 * kHealthPoint, 0},
    {Stage::Teen, 144 * 60, 300 * kHealthPoint, 4 * 60, 99 * kHealthPoint, 75 * kHealthPoint / 2},
    {Stage::Adult, kForever, 400 * kHealthPoint, kForever, 0, 50 * kHealthPoint},
})};

enum class Act : std::uint8_t { Idle, Sleep, Walk, Fly, Peep, Eat, Refuse, Peck, Scuffle, Grow };

struct ActRow {
  Act key;
  std::string_view name;
  // Its sprite at each stage.
  std::array<const char*, kBirdStageNames.size()> sprites;
};

inline constexpr Rows kActs{std::to_array<ActRow>({
    {Act::Idle, "idle", {"chick-idle", "teen-idle", "adult-idle"}},
    {Act::Sleep, "sleep", {"chick-sleep", "teen-sleep", "adult-sleep"}},
    {Act::Walk, "walk", {"chick-walk", "teen-walk", "adult-walk"}},
    {Act::Fly, "fly", {"chick-fly", "teen-fly", "adult-fly"}},
    {Act::Peep, "peep", {"chick-peep", "teen-peep", "adult-peep"}},
    {Act::Eat, "eat", {"chick-eat", "teen-eat", "adult-eat"}},
    {Act::Refuse, "refuse", {"chick-refuse", "teen-refuse", "adult-refuse"}},
    {Act::Peck, "peck", {"chick-peck", "teen-peck", "adult-peck"}},
    {Act::Scuffle, "scuffle", {"scuffle", "scuffle", "scuffle"}},
    {Act::Grow, "grow", {"puff", "puff", "puff"}},
})};
inline constexpr auto kActNames = kActs.column(&ActRow::name);

constexpr int kNameless = -1;

struct Bird {
  int id = 1;
  // Its place in kBirdNames.
  int name = kNameless;
  Stage stage = Stage::Chick;
  bool spring = false;
  int stageSeconds = 0;
  int health = kStageRules[Stage::Chick].health;
  int belly = kFullBelly;
  // Since its last meal, with an empty belly.
  int starvedSeconds = 0;
  // How much longer it stays up after being woken.
  int wakefulSeconds = 0;

  Party leader = kNobody;
  Party target = kNobody;
  int quarrelSeconds = 0;
  // Its leader struck it, so it no longer merely pecks.
  bool betrayed = false;
  // Ticks until its next blow.
  int windUp = 0;
  // Ticks for which a new adult starts no quarrel.
  int truce = 0;

  Spot spot;
  // Where it is going, in the same space as `spot`.
  Point goal;
  bool flipped = false;
  Act act = Act::Idle;
  int actAge = 0;
  int actTicks = 0;

  [[nodiscard]] const StageRules& rules() const { return kStageRules[stage]; }
  [[nodiscard]] bool moving() const { return act == Act::Walk || act == Act::Fly; }
  // In an act that plays to its end before it moves again.
  [[nodiscard]] OUT_OF_LINE bool occupied() const {
    return act != Act::Idle && act != Act::Sleep && !moving();
  }
  [[nodiscard]] bool bellyBelow(int percent) const { return belly * 100 < kFullBelly * percent; }
  OUT_OF_LINE void begin(Act next, int ticks = 0) {
    act = next;
    actAge = 0;
    actTicks = ticks;
  }
  // Records something that this bird did. The caller may add to the record.
  BirdRecord& tell(const char* action, Outbox& outbox) const;
  // Does nothing to a bird that is awake.
  void wake(Outbox& outbox);
  // Wakes it and keeps it up for a while.
  void rouse(Outbox& outbox);
  // Starts a quarrel, or keeps one going.
  void turnOn(Party foe, Outbox& outbox);
  void makePeace();
  void eat(int bellySeconds);
  void describe(Archive& archive);
};

// A bird on its way out of sight, and the feather that it may have left.
struct Departure {
  int id = 1;
  Stage stage = Stage::Chick;
  Spot spot;
  // Ticks since it took off.
  int age = 0;
  bool flying = true;
  bool hasFeather = false;
  bool featherLanded = false;
  Point feather;

  void describe(Archive& archive);
};
constexpr std::size_t kMostDepartures = 12;

// A feather that nobody clicks is collected after this many ticks.
constexpr int kFeatherTicks = minutes(1);

// How records and reports name a party.
Someone someone(Party party);

// Takes a beat off a count of ticks, down to zero.
constexpr void countDown(int& ticks) { ticks = ticks > kBeat ? ticks - kBeat : 0; }

}  // namespace gardenling::birds
