// The states, needs and steps that the pet's life at home is made of.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "catalog/gifts.hpp"

namespace gardenling::garden {

// clang-format off
enum class State : std::uint8_t {
  Think, Walk, GetFood, PrepFood, Eat, Poop, Sleep, WaterBushes, UseGift, Telescope, Trapdoor, Golf, Bookshelf,
  Read, Seasonal,
};
inline constexpr auto kStateNames = std::to_array<std::string_view>({
  "think", "walk", "get-food", "prep-food", "eat", "poop", "sleep", "water-bushes", "use-gift", "telescope",
  "trapdoor", "golf", "bookshelf", "read", "seasonal",
});

enum class Need : std::uint8_t {
  None, Food, PrepFood, Eat, Poop, Sleep, ReadSpot, ReturnBook, Stretch, ExpressJoy,
};
inline constexpr auto kNeedNames = std::to_array<std::string_view>({
  "none", "food", "prep-food", "eat", "poop", "sleep", "read-spot", "return-book", "stretch", "express-joy",
});

// What the pet has in its hands.
enum class Load : std::uint8_t { None, Fish, Carrot, Grapes, Fruit, CookedFish, CookedCarrot, Smoothie, Book };

// A state is one or more steps, each one animation. steps.cpp has a row for each. Their order means
// nothing.
enum class Step : std::uint8_t {
  Stand, ShowFood, ShowPoop, ShowSleep, ShowStretch, ShowJoy, Nod, Bend, Shelve, StepBack, Walk, Sit,
  FishWait, FishTug, FishCatch, FishBoot, FishSnap, Harvest, FridgeLook, FridgeTake, PickFruit,
  Cook, Blend, Eat, EatOnCouch, PoopOutside, PoopInToilet,
  SleepOnFloor, SleepInBed, NapOnGrass, NapOnMat, NapOnCouch,
  LiftCan, CarryCanOut, WaterLeft, WaterRight, CarryCanBack, PutCanDown,
  Telephone, Computer, Console, Television, Guitar, Soak, HotTub, Bike, HatRack, Easel, JumpRope, Mirror,
  Admire, Celebrate, Stargaze, WatchSaucer, Hang, Drop, Bounce, SitDazed, StepToBedroom,
  GolfRaise, GolfSwing, GolfWatch, SearchBooks, Read, ReadOnCouch, ReadOnToilet,
  SniffFlowers, EatMelon, JumpInLeaves, BuildSnowman, SplashInPuddle,
  EatMeal, BatheInTub, BatheInLake, TakeMedicine, Sweep,
  Count,
};
// clang-format on

// A brief response laid over whatever the pet is doing.
enum class Reaction : std::uint8_t { Point, Happy, Startled, Accident };

constexpr std::string_view nameOf(State state) { return kStateNames[static_cast<std::size_t>(state)]; }
constexpr std::string_view nameOf(Need need) { return kNeedNames[static_cast<std::size_t>(need)]; }

constexpr bool isAboutFood(Need need) {
  return need == Need::Food || need == Need::PrepFood || need == Need::Eat;
}
constexpr bool isMetOnTheSpot(Need need) { return need == Need::Stretch || need == Need::ExpressJoy; }

// The appliances that can prepare a food.
constexpr GiftSet toolsFor(Load food) {
  switch (food) {
    case Load::Fish: return {Gift::Stove};
    case Load::Carrot: return {Gift::Stove, Gift::Blender};
    case Load::Grapes:
    case Load::Fruit: return {Gift::Blender};
    default: return {};
  }
}

}  // namespace gardenling::garden
