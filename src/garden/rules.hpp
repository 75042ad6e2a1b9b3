// The numbers that more than one part of the garden needs.
#pragma once

#include "base/geometry.hpp"
#include "base/ticks.hpp"
#include "catalog/gifts.hpp"
#include "catalog/levels.hpp"
#include "catalog/living.hpp"

namespace gardenling::garden {

// The level at which each stat becomes a need.
constexpr Stats kNeedLevels{.hunger = kHungerNeedLevel, .fatigue = kFatigueNeedLevel, .poop = kPoopNeedLevel};

// What one hop costs, and what kPageTicks on the page cost.
constexpr Stats kExertion{.hunger = 10, .fatigue = 10, .poop = 10};
constexpr int kPageTicks = seconds(5);

// Hops until a used gift is ready again: most of a round trip.
constexpr int kCooldown = 40;

// What is taken, and so out of sight until it is ready again.
constexpr GiftSet kConsumables{Gift::Fruit, Gift::VeggiePatch, Gift::GolfBall};

// Sent to a gift, it goes this many times as fast as it walks.
constexpr int kHurry = 3;

// How long it stays up when woken, and how long it waits before showing an untended need again.
constexpr int kWakefulTicks = minutes(1);
constexpr int kPatienceTicks = minutes(1);

// How long a dropping lasts, in ticks.
constexpr int kToiletDroppingTicks = 200;
constexpr int kOutdoorDroppingTicks = 1800;

// The longest step is a classic sleep.
constexpr int kLongestStep = seconds(300);

// The speed with which the bed throws the pet back up, in fine units a tick.
constexpr int kBounceSpeed = -2 * kFine;

// How far something has dropped after `ticks`, in fine units, if it set off downward at `speed`.
constexpr int dropAfter(int speed, int ticks) {
  constexpr int kGravity = kFine / 5;
  constexpr int kTopSpeed = 8 * kFine;
  int drop = 0;
  for (int i = 0; i < ticks; ++i) {
    if (speed < kTopSpeed) speed += kGravity;
    drop += speed;
  }
  return drop;
}

}  // namespace gardenling::garden
