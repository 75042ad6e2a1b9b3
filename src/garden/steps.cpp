#include "garden/steps.hpp"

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

// These add to a row, so that each of the table's lines names only what is special about it.
constexpr StepRow drawnAs(std::string_view sprite, StepRow row) {
  row.sprite = sprite;
  return row;
}

constexpr StepRow usingUp(StepRow row) {
  row.startsCooldown = true;
  return row;
}

constexpr StepRow doing(Deed deed, StepRow row, Need afterglow = Need::None) {
  row.deed = deed;
  row.afterglow = afterglow;
  return row;
}

constexpr StepRow use(Step step, std::string_view name, Gift gift, Sound sound, Need afterglow = Need::None,
                      Length length = {seconds(8), seconds(30)}) {
  return doing(Deed::Played, usingUp({step, name, State::UseGift, length, {sound, 7}, gift}), afterglow);
}

constexpr StepRow watering(Step step, std::string_view name, std::string_view sprite, Cue cue,
                           std::optional<Step> next) {
  return drawnAs(sprite, {step, name, State::WaterBushes, kStoop, cue, Gift::WateringCan, next});
}

// clang-format off
constexpr std::array<StepRow, kStepCount> kSteps{{
  {Step::Stand, "idle", State::Think},
  {Step::ShowFood, "emote-food", State::Think, kFourSeconds, {Sound::EmoteFood}},
  {Step::ShowPoop, "emote-poop", State::Think, kFourSeconds, {Sound::EmotePoop}},
  {Step::ShowSleep, "emote-sleep", State::Think, kFourSeconds, {Sound::EmoteSleep}},
  {Step::ShowStretch, "emote-stretch", State::Think, kFourSeconds, {Sound::EmoteStretch}},
  {Step::ShowJoy, "emote-joy", State::Think, kFourSeconds, {Sound::EmoteJoy}},
  {Step::Nod, "chill-nod", State::Think, kChill, {Sound::Hum}},
  {Step::Bend, "chill-bend", State::Think, kChill, {Sound::Hum}},
  drawnAs("pick-up", {Step::Shelve, "shelve", State::Think, kStoop, {Sound::PutDown}}),
  drawnAs("walk", {Step::StepBack, "step-back", State::Think}),
  {Step::Walk, "walk", State::Walk},

  {Step::FishWait, "fish-wait", State::GetFood, {seconds(4), seconds(10)}, {Sound::FishCast}, {}, Step::FishTug},
  {Step::FishTug, "fish-tug", State::GetFood, kTwoSeconds, {Sound::FishTug}},
  doing(Deed::Worked, {Step::FishCatch, "fish-catch", State::GetFood, kTwoSeconds, {Sound::FishCatch}}),
  {Step::FishBoot, "fish-boot", State::GetFood, kTwoSeconds, {Sound::FishFail}, {}, Step::FishWait},
  {Step::FishSnap, "fish-snap", State::GetFood, kTwoSeconds, {Sound::FishFail}, {}, Step::FishWait},
  usingUp({Step::Harvest, "harvest", State::GetFood, kFourSeconds, {Sound::Harvest}, Gift::VeggiePatch}),
  {Step::FridgeLook, "fridge-look", State::GetFood, kFourSeconds, {Sound::FridgeOpen}, Gift::Refrigerator,
   Step::FridgeTake},
  drawnAs("pick-up", usingUp({Step::FridgeTake, "fridge-take", State::GetFood, kStoop, {Sound::PickUp},
                              Gift::Refrigerator})),
  drawnAs("pick-up", usingUp({Step::PickFruit, "pick-fruit", State::GetFood, kStoop, {Sound::PickUp}, Gift::Fruit})),

  {Step::Cook, "cook", State::PrepFood, {400}, {Sound::Sizzle, 3}, Gift::Stove},
  {Step::Blend, "blend", State::PrepFood, {160}, {Sound::Blend}, Gift::Blender},
  doing(Deed::Ate, {Step::Eat, "eat", State::Eat, kThreeSeconds}),
  doing(Deed::Ate, {Step::EatOnCouch, "eat-on-couch", State::Eat, kThreeSeconds, {}, Gift::Couch}),
  doing(Deed::Pooped, {Step::PoopOutside, "poop-outside", State::Poop, kFourSeconds}),
  doing(Deed::Pooped, {Step::PoopInToilet, "poop-toilet", State::Poop, kFourSeconds, {}, Gift::Toilet}),

  {Step::SleepOnFloor, "sleep", State::Sleep, kFullSleep, kSnoring},
  {Step::SleepInBed, "sleep-bed", State::Sleep, kFullSleep, kSnoring, Gift::Bed},
  drawnAs("sleep", {Step::NapOnGrass, "sleep-grass", State::Sleep, kNap, kSnoring}),
  usingUp({Step::NapOnMat, "sleep-mat", State::Sleep, kNap, kSnoring, Gift::PicnicMat}),
  usingUp({Step::NapOnCouch, "sleep-couch", State::Sleep, kNap, kSnoring, Gift::Couch}),

  watering(Step::LiftCan, "lift-can", "pick-up", {Sound::PickUp}, Step::CarryCanOut),
  watering(Step::CarryCanOut, "carry-can-out", "walk-can", {}, Step::WaterLeft),
  watering(Step::WaterLeft, "water-left", "water", {Sound::Water}, Step::WaterRight),
  watering(Step::WaterRight, "water-right", "water", {Sound::Water, 2}, Step::CarryCanBack),
  watering(Step::CarryCanBack, "carry-can-back", "walk-can", {}, Step::PutCanDown),
  doing(Deed::Worked, usingUp(watering(Step::PutCanDown, "put-can-down", "pick-up", {Sound::PutDown}, {}))),

  use(Step::Telephone, "use-telephone", Gift::Telephone, Sound::Telephone),
  doing(Deed::Worked, use(Step::Computer, "use-computer", Gift::Computer, Sound::Computer)),
  use(Step::Console, "use-console", Gift::Console, Sound::Console, Need::ExpressJoy),
  use(Step::Television, "use-television", Gift::Television, Sound::Television, Need::ExpressJoy),
  use(Step::Guitar, "use-guitar", Gift::Guitar, Sound::Guitar, Need::ExpressJoy),
  doing(Deed::Bathed, use(Step::Soak, "use-bathtub", Gift::Bathtub, Sound::Splash)),
  use(Step::HotTub, "use-hot-tub", Gift::HotTub, Sound::Bubbles, Need::ExpressJoy),
  use(Step::Bike, "use-exercise-bike", Gift::ExerciseBike, Sound::Bike, Need::Stretch),
  use(Step::HatRack, "use-hat-rack", Gift::HatRack, Sound::HatRack, Need::Stretch, kGlance),
  use(Step::Easel, "use-easel", Gift::Easel, Sound::Easel, Need::ExpressJoy),
  use(Step::JumpRope, "use-jump-rope", Gift::JumpRope, Sound::JumpRope, Need::Stretch),
  use(Step::Mirror, "use-mirror", Gift::Mirror, Sound::Mirror, Need::None, kGlance),
  {Step::Celebrate, "celebrate", State::UseGift, {1100}, {Sound::Celebrate, 6}},

  {Step::Stargaze, "use-telescope", State::Telescope, {200, 420}, {Sound::Telescope}, Gift::Telescope,
   Step::WatchSaucer},
  doing(Deed::Played, drawnAs("use-telescope", usingUp({Step::WatchSaucer, "watch-saucer", State::Telescope,
                                                        {100, 200}, {Sound::Saucer}, Gift::Telescope})),
        Need::ExpressJoy),

  usingUp({Step::Hang, "trapdoor-hang", State::Trapdoor, {16}, {Sound::Trapdoor}, Gift::Trapdoor, Step::Drop}),
  {Step::Drop, "fall", State::Trapdoor, {}, {}, Gift::Trapdoor, Step::SitDazed},
  drawnAs("fall", {Step::Bounce, "bounce", State::Trapdoor, {}, {Sound::Bounce}, {}, Step::SitDazed}),
  {Step::SitDazed, "dazed", State::Trapdoor, {80}, {Sound::Land}, {}, Step::StepToBedroom},
  doing(Deed::Played, drawnAs("walk", {Step::StepToBedroom, "step-to-bedroom", State::Trapdoor})),

  // Six frames of ten ticks, then the hold.
  {Step::GolfRaise, "golf-raise", State::Golf, {60 + 80}, {Sound::GolfRaise}, Gift::GolfBall, Step::GolfSwing},
  usingUp({Step::GolfSwing, "golf-swing", State::Golf, {10}, {}, Gift::GolfBall, Step::GolfWatch}),
  doing(Deed::Played, {Step::GolfWatch, "golf-watch", State::Golf, {seconds(5)}, {Sound::GolfHit}, Gift::GolfBall},
        Need::ExpressJoy),

  usingUp({Step::SearchBooks, "search-books", State::Bookshelf, kFourSeconds, {Sound::Rummage}, Gift::Bookshelf}),
  {Step::Read, "read", State::Read, kReading, kTurningPages},
  {Step::ReadOnCouch, "read-couch", State::Read, kReading, kTurningPages, Gift::Couch},
  doing(Deed::Pooped, {Step::ReadOnToilet, "read-toilet", State::Read, kReading, kTurningPages, Gift::Toilet}),

  doing(Deed::AteMeal, {Step::EatMeal, "eat-meal", State::Eat, kThreeSeconds, {Sound::Munch}}),
  doing(Deed::Bathed, usingUp({Step::BatheInTub, "bathe-tub", State::UseGift, kBath, {Sound::Splash, 3},
                               Gift::Bathtub})),
  doing(Deed::Bathed, {Step::BatheInLake, "bathe-lake", State::Think, kBath, {Sound::Splash, 3}}),
  doing(Deed::TookMedicine, {Step::TakeMedicine, "medicine", State::Think, kThreeSeconds, {Sound::Medicine}}),
  doing(Deed::Swept, {Step::Sweep, "clean", State::Think, kThreeSeconds, {Sound::Sweep, 1}}),
}};
// clang-format on

constexpr bool rowsAreInOrder() {
  for (std::size_t i = 0; i < kStepCount; ++i) {
    if (kSteps[i].step != static_cast<Step>(i)) return false;
  }
  return true;
}
static_assert(rowsAreInOrder());

constexpr std::array<std::string_view, kStepCount> stepNames() {
  std::array<std::string_view, kStepCount> names;
  for (std::size_t i = 0; i < kStepCount; ++i) names[i] = kSteps[i].name;
  return names;
}

}  // namespace

constexpr std::array<std::string_view, kStepCount> kStepNames = stepNames();

const StepRow& rowOf(Step step) { return kSteps[static_cast<std::size_t>(step)]; }

}  // namespace gardenling::garden
