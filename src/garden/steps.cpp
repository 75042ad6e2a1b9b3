#include "garden/steps.hpp"

#include <algorithm>

#include "garden/rules.hpp"

namespace gardenling::garden {
namespace {

constexpr Length kTwoSeconds{seconds(2)};
constexpr Length kThreeSeconds{seconds(3)};
constexpr Length kFourSeconds{seconds(4)};
constexpr Length kStoop{30};
constexpr Length kChill{seconds(2), seconds(6)};
constexpr Length kFullSleep{seconds(60), kLongestStep};
constexpr Length kNap{seconds(30), kLongestStep / 2};
constexpr Length kGlance{seconds(4), seconds(15)};
constexpr Length kReading{seconds(30), seconds(120)};
constexpr Length kBath{seconds(8)};

constexpr Cue kSnoring{Sound::Snore, 12};
constexpr Cue kTurningPages{Sound::PageTurn, 10};

constexpr Stats kSleepEffect{.hunger = 50, .fatigue = -800};
constexpr Stats kNapEffect{.hunger = 20, .fatigue = -400};
constexpr Stats kWorkoutEffect{.fatigue = 100};

// Adds to a row, so that each of the table's lines names only what is special about it.
struct Row : StepRow {
  constexpr explicit Row(StepRow row) : StepRow(row) {}

  constexpr Row& drawnAs(std::string_view drawing) {
    sprite = drawing;
    return *this;
  }
  constexpr Row& usingUp() {
    startsCooldown = true;
    return *this;
  }
  constexpr Row& doing(Deed done, Need after = Need::None) {
    deed = done;
    needAfter = after;
    return *this;
  }
  constexpr Row& changing(Stats by) {
    effect = by;
    return *this;
  }
  constexpr Row& tempting(Waypoint place) {
    temptsAt = place;
    return *this;
  }
  constexpr Row& with(Traits more) {
    traits |= more;
    return *this;
  }
};

constexpr Row use(Step step, std::string_view name, Gift gift, Sound sound, Need after = Need::None,
                  Length length = {seconds(8), seconds(30)}) {
  return Row({step, name, State::UseGift, length, {sound, 7}, gift})
      .usingUp()
      .doing(Deed::Played, after)
      .with(kPastime);
}

constexpr Row watering(Step step, std::string_view name, std::string_view sprite, Cue cue,
                       std::optional<Step> next) {
  return Row({step, name, State::WaterBushes, kStoop, cue, Gift::WateringCan, next})
      .drawnAs(sprite)
      .with(kPastime);
}

constexpr Row seasonal(Step step, std::string_view name, std::int16_t ticks, Cue cue) {
  return Row({step, name, State::Seasonal, {ticks}, cue}).doing(Deed::Played).with(kPastime);
}

// clang-format off
constexpr auto kRows = std::to_array<StepRow>({
  Row({Step::Stand, "idle", State::Think}).with(kBetween),
  Row({Step::ShowFood, "emote-food", State::Think, kFourSeconds, {Sound::EmoteFood}}).with(kBetween | kAside),
  Row({Step::ShowPoop, "emote-poop", State::Think, kFourSeconds, {Sound::EmotePoop}}).with(kBetween | kAside),
  Row({Step::ShowSleep, "emote-sleep", State::Think, kFourSeconds, {Sound::EmoteSleep}})
      .with(kBetween | kAside),
  Row({Step::ShowStretch, "emote-stretch", State::Think, kFourSeconds, {Sound::EmoteStretch}})
      .with(kBetween | kAside),
  Row({Step::ShowJoy, "emote-joy", State::Think, kFourSeconds, {Sound::EmoteJoy}}).with(kBetween | kAside),
  Row({Step::Nod, "chill-nod", State::Think, kChill, {Sound::Hum}}).with(kBetween | kAside),
  Row({Step::Bend, "chill-bend", State::Think, kChill, {Sound::Hum}}).with(kBetween | kAside),
  Row({Step::Shelve, "shelve", State::Think, kStoop, {Sound::PutDown}}).drawnAs("pick-up").with(kBetween),
  Row({Step::StepBack, "step-back", State::Think}).drawnAs("walk").with(kBetween | kMustFinish),
  Row({Step::Walk, "walk", State::Walk}).with(kBetween | kMustFinish),
  Row({Step::Sit, "sit", State::Think, {kLongestStep}}).with(kBetween),

  Row({Step::FishWait, "fish-wait", State::GetFood, {seconds(4), seconds(10)}, {Sound::FishCast}, {},
       Step::FishTug}).with(kDrawnLeft),
  Row({Step::FishTug, "fish-tug", State::GetFood, kTwoSeconds, {Sound::FishTug}}).with(kDrawnLeft),
  Row({Step::FishCatch, "fish-catch", State::GetFood, kTwoSeconds, {Sound::FishCatch}})
      .doing(Deed::Worked).with(kDrawnLeft),
  Row({Step::FishBoot, "fish-boot", State::GetFood, kTwoSeconds, {Sound::FishFail}, {}, Step::FishWait})
      .with(kDrawnLeft),
  Row({Step::FishSnap, "fish-snap", State::GetFood, kTwoSeconds, {Sound::FishFail}, {}, Step::FishWait})
      .with(kDrawnLeft),
  Row({Step::Harvest, "harvest", State::GetFood, kFourSeconds, {Sound::Harvest}, Gift::VeggiePatch})
      .usingUp(),
  Row({Step::FridgeLook, "fridge-look", State::GetFood, kFourSeconds, {Sound::FridgeOpen},
       Gift::Refrigerator, Step::FridgeTake}),
  Row({Step::FridgeTake, "fridge-take", State::GetFood, kStoop, {Sound::PickUp}, Gift::Refrigerator})
      .drawnAs("pick-up").usingUp(),
  Row({Step::PickFruit, "pick-fruit", State::GetFood, kStoop, {Sound::PickUp}, Gift::Fruit})
      .drawnAs("pick-up").usingUp(),

  Row({Step::Cook, "cook", State::PrepFood, {400}, {Sound::Sizzle, 3}, Gift::Stove}),
  Row({Step::Blend, "blend", State::PrepFood, {160}, {Sound::Blend}, Gift::Blender}),
  Row({Step::Eat, "eat", State::Eat, kThreeSeconds}).doing(Deed::Ate),
  Row({Step::EatOnCouch, "eat-on-couch", State::Eat, kThreeSeconds, {}, Gift::Couch}).doing(Deed::Ate),
  Row({Step::PoopOutside, "poop-outside", State::Poop, kFourSeconds}).doing(Deed::Pooped),
  Row({Step::PoopInToilet, "poop-toilet", State::Poop, kFourSeconds, {Sound::Toilet}, Gift::Toilet})
      .doing(Deed::Pooped),

  Row({Step::SleepOnFloor, "sleep", State::Sleep, kFullSleep, kSnoring}).changing(kSleepEffect),
  Row({Step::SleepInBed, "sleep-bed", State::Sleep, kFullSleep, kSnoring, Gift::Bed}).changing(kSleepEffect),
  Row({Step::NapOnGrass, "sleep-grass", State::Sleep, kNap, kSnoring}).drawnAs("sleep").changing(kNapEffect),
  Row({Step::NapOnMat, "sleep-mat", State::Sleep, kNap, kSnoring, Gift::PicnicMat})
      .usingUp().changing(kNapEffect).tempting(Waypoint::Tree),
  Row({Step::NapOnCouch, "sleep-couch", State::Sleep, kNap, kSnoring, Gift::Couch})
      .usingUp().changing(kNapEffect).tempting(Waypoint::Living),

  watering(Step::LiftCan, "lift-can", "pick-up", {Sound::PickUp}, Step::CarryCanOut).tempting(Waypoint::Mid),
  watering(Step::CarryCanOut, "carry-can-out", "walk-can", {}, Step::WaterLeft).with(kCarriesGift),
  watering(Step::WaterLeft, "water-left", "water", {Sound::Water}, Step::WaterRight).with(kCarriesGift),
  watering(Step::WaterRight, "water-right", "water", {Sound::Water, 2}, Step::CarryCanBack)
      .with(kCarriesGift),
  watering(Step::CarryCanBack, "carry-can-back", "walk-can", {}, Step::PutCanDown).with(kCarriesGift),
  watering(Step::PutCanDown, "put-can-down", "pick-up", {Sound::PutDown}, {}).doing(Deed::Worked).usingUp(),

  use(Step::Telephone, "use-telephone", Gift::Telephone, Sound::Telephone).tempting(Waypoint::Stairs2Top),
  use(Step::Computer, "use-computer", Gift::Computer, Sound::Computer)
      .doing(Deed::Worked).tempting(Waypoint::Office),
  use(Step::Console, "use-console", Gift::Console, Sound::Console, Need::ExpressJoy)
      .tempting(Waypoint::Playroom),
  use(Step::Television, "use-television", Gift::Television, Sound::Television, Need::ExpressJoy)
      .tempting(Waypoint::Television),
  use(Step::Guitar, "use-guitar", Gift::Guitar, Sound::Guitar, Need::ExpressJoy)
      .tempting(Waypoint::Stairs2Bottom),
  use(Step::Soak, "use-bathtub", Gift::Bathtub, Sound::Splash)
      .doing(Deed::Bathed).tempting(Waypoint::Bathroom),
  use(Step::HotTub, "use-hot-tub", Gift::HotTub, Sound::Bubbles, Need::ExpressJoy).tempting(Waypoint::HotTub),
  use(Step::Bike, "use-exercise-bike", Gift::ExerciseBike, Sound::Bike, Need::Stretch)
      .changing(kWorkoutEffect).tempting(Waypoint::AtticLeft),
  use(Step::HatRack, "use-hat-rack", Gift::HatRack, Sound::HatRack, Need::Stretch, kGlance)
      .tempting(Waypoint::Entryway),
  use(Step::Easel, "use-easel", Gift::Easel, Sound::Easel, Need::ExpressJoy).tempting(Waypoint::Left),
  use(Step::JumpRope, "use-jump-rope", Gift::JumpRope, Sound::JumpRope, Need::Stretch)
      .changing(kWorkoutEffect).tempting(Waypoint::JumpRope),
  use(Step::Mirror, "use-mirror", Gift::Mirror, Sound::Mirror, Need::None, kGlance)
      .tempting(Waypoint::Stairs3Top),
  Row({Step::Admire, "admire", State::UseGift, kFourSeconds, {Sound::EmoteJoy}})
      .drawnAs("emote-joy").with(kPastime),
  Row({Step::Celebrate, "celebrate", State::UseGift, {1100}, {Sound::Celebrate, 6}}).with(kPastime),

  Row({Step::Stargaze, "use-telescope", State::Telescope, {200, 420}, {Sound::Telescope},
       Gift::Telescope, Step::WatchSaucer}).tempting(Waypoint::Stairs3Top).with(kPastime),
  Row({Step::WatchSaucer, "watch-saucer", State::Telescope, {100, 200}, {Sound::Saucer}, Gift::Telescope})
      .doing(Deed::Played, Need::ExpressJoy).drawnAs("use-telescope").usingUp().with(kPastime),

  Row({Step::Hang, "trapdoor-hang", State::Trapdoor, {16}, {Sound::Trapdoor}, Gift::Trapdoor, Step::Drop})
      .usingUp().tempting(Waypoint::AtticRight).with(kPastime | kMustFinish | kAirborne | kIrresistible),
  Row({Step::Drop, "fall", State::Trapdoor, {}, {Sound::Fall}, Gift::Trapdoor, Step::SitDazed})
      .with(kPastime | kMustFinish | kAirborne),
  Row({Step::Bounce, "bounce", State::Trapdoor, {}, {Sound::Bounce}, {}, Step::SitDazed})
      .drawnAs("fall").with(kPastime | kMustFinish | kAirborne),
  Row({Step::SitDazed, "dazed", State::Trapdoor, {80}, {Sound::Land}, {}, Step::StepToBedroom})
      .with(kPastime | kMustFinish),
  Row({Step::StepToBedroom, "step-to-bedroom", State::Trapdoor})
      .doing(Deed::Played).drawnAs("walk").with(kPastime | kMustFinish),

  // Six frames of ten ticks, then the hold.
  Row({Step::GolfRaise, "golf-raise", State::Golf, {60 + 80}, {Sound::GolfRaise}, Gift::GolfBall,
       Step::GolfSwing}).tempting(Waypoint::FarLeft).with(kPastime | kIrresistible),
  Row({Step::GolfSwing, "golf-swing", State::Golf, {10}, {}, Gift::GolfBall, Step::GolfWatch})
      .usingUp().with(kPastime),
  Row({Step::GolfWatch, "golf-watch", State::Golf, {seconds(5)}, {Sound::GolfHit}, Gift::GolfBall})
      .doing(Deed::Played, Need::ExpressJoy).with(kPastime),

  Row({Step::SearchBooks, "search-books", State::Bookshelf, kFourSeconds, {Sound::Rummage}, Gift::Bookshelf})
      .usingUp().tempting(Waypoint::Bookshelf).with(kPastime),
  Row({Step::Read, "read", State::Read, kReading, kTurningPages}).with(kPastime),
  Row({Step::ReadOnCouch, "read-couch", State::Read, kReading, kTurningPages, Gift::Couch}).with(kPastime),
  Row({Step::ReadOnToilet, "read-toilet", State::Read, kReading, kTurningPages, Gift::Toilet})
      .doing(Deed::Pooped).with(kPastime),

  seasonal(Step::SniffFlowers, "sniff-flowers", seconds(7), {Sound::Sniff, 4}),
  seasonal(Step::EatMelon, "eat-melon", seconds(6), {Sound::Slurp, 3}),
  // Three jumps.
  seasonal(Step::JumpInLeaves, "jump-leaves", 3 * 27 * kBeat, {Sound::Leaves, 3}),
  seasonal(Step::BuildSnowman, "build-snowman", seconds(7), {Sound::Snowball}),
  seasonal(Step::SplashInPuddle, "splash-puddle", seconds(5), {Sound::Puddle, 2}),

  Row({Step::EatMeal, "eat-meal", State::Eat, kThreeSeconds, {Sound::Munch}})
      .doing(Deed::AteMeal).with(kErrand),
  Row({Step::BatheInTub, "bathe-tub", State::UseGift, kBath, {Sound::Splash, 3}, Gift::Bathtub})
      .doing(Deed::Bathed).usingUp().with(kErrand),
  Row({Step::BatheInLake, "bathe-lake", State::Think, kBath, {Sound::Splash, 3}})
      .doing(Deed::Bathed).with(kErrand),
  Row({Step::TakeMedicine, "medicine", State::Think, kThreeSeconds, {Sound::Medicine}})
      .doing(Deed::TookMedicine).with(kErrand),
  Row({Step::Sweep, "clean", State::Think, kThreeSeconds, {Sound::Sweep, 1}})
      .doing(Deed::Swept).with(kErrand),
});
// clang-format on

constexpr std::array<StepRow, kStepCount> kSteps = [] {
  std::array<StepRow, kStepCount> steps{};
  for (const StepRow& row : kRows) steps[static_cast<std::size_t>(row.step)] = row;
  return steps;
}();
static_assert(kRows.size() == kStepCount && std::none_of(kSteps.begin(), kSteps.end(),
                                                         [](const StepRow& row) { return row.name.empty(); }),
              "Each step needs one row.");

constexpr bool tempts(const StepRow& row) { return row.temptsAt.has_value(); }

constexpr auto kTemptations = [] {
  std::array<Step, std::count_if(kRows.begin(), kRows.end(), tempts)> steps{};
  auto next = steps.begin();
  for (const StepRow& row : kRows) {
    if (tempts(row)) *next++ = row.step;
  }
  const auto nameOf = [](Step step) { return kSteps[static_cast<std::size_t>(step)].name; };
  std::sort(steps.begin(), steps.end(), [&](Step a, Step b) { return nameOf(a) < nameOf(b); });
  return steps;
}();

constexpr std::array<std::string_view, kStepCount> stepNames() {
  std::array<std::string_view, kStepCount> names;
  for (std::size_t i = 0; i < kStepCount; ++i) names[i] = kSteps[i].name;
  return names;
}

}  // namespace

constexpr std::array<std::string_view, kStepCount> kStepNames = stepNames();

const StepRow& rowOf(Step step) { return kSteps[static_cast<std::size_t>(step)]; }

std::span<const Step> temptations() { return kTemptations; }

}  // namespace gardenling::garden
