// How fast health and hygiene change, and the levels at which things happen.
#pragma once

#include "base/ticks.hpp"
#include "catalog/levels.hpp"

namespace gardenling::care {

// The lowest value of each band but the last.
constexpr int kGoodLevel = 70;
constexpr int kOkayLevel = 30;
constexpr int kSickLevel = 20;
constexpr int kDirtyLevel = 15;

// Health, in points a pet day. Neglect of every kind at once takes well over half a day to make it sick.
constexpr int kAgeing = 4;
constexpr int kGoodCare = 64;
constexpr int kDirtHarm = 15;
constexpr int kStarvingHarm = 25;
constexpr int kExhaustionHarm = 15;

// Hygiene, in points a pet day. With play and work, it comes to about one bath a day.
constexpr int kGettingGrubby = 55;
constexpr int kMessGrime = 60;

// In points, each time.
constexpr int kMedicineBoost = 60;
constexpr int kBathBoost = 75;
constexpr int kAccidentGrime = 20;
constexpr int kRecoveredHealth = 25;

// One point of hygiene goes for this many turns at play or work.
constexpr int kDeedsPerPoint = 2;

// Dirt harms after five minutes: more than it takes to notice it and walk to the bath.
constexpr int kHarmlessDirtPulses = 300;

// The pet mostly sees to these itself. The caretaker steps in while the longest walk still ends in time.
constexpr int kPressingPoop = 1050;
constexpr int kPressingHunger = 1250;

constexpr int kFaintTicks = seconds(12);
constexpr int kWipeTicks = seconds(2);

// The oldest mess has dried up by the time there would be more.
constexpr int kMostMesses = 3;

}  // namespace gardenling::care
