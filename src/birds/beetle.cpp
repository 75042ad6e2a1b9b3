#include "birds/beetle.hpp"

#include <algorithm>

#include "base/archive.hpp"
#include "birds/bird.hpp"

namespace gardenling::birds {
namespace {

// It starts out of sight, and this many steps bring it to the nest or the vegetables.
constexpr int kStepsToNest = 220;
constexpr int kStepsToVegetables = 100;
constexpr int kStepsUntilSeen = 70;
constexpr int kFleeingSteps = 6;
constexpr int kRaidTicks = seconds(25);
// Three blows from an adult, or four from a teen.
constexpr int kBeetleHealth = 150 * kHealthPoint;
constexpr int kLeastWaitSeconds = 4 * 60;
constexpr int kMostWaitSeconds = 10 * 60;

constexpr auto kBeetlePhases = std::to_array<std::string_view>({"away", "raiding", "leaving", "fleeing"});

}  // namespace

void Beetle::lurk(Random& random, Outbox& outbox) {
  if (present() || --waitSeconds_ > 0) return;
  *this = {};
  phase_ = Phase::Raiding;
  waitSeconds_ = random.between(kLeastWaitSeconds, kMostWaitSeconds);
  fromRight_ = random.chance(1, 2);
  health_ = kBeetleHealth;
  outbox.play(Sound::Beetle);
}

void Beetle::crawl() {
  age_ = std::min(age_ + kBeat, kRaidTicks);
  if (phase_ == Phase::Raiding) {
    steps_ = std::min(steps_ + 1, fromRight_ ? kStepsToVegetables : kStepsToNest);
    if (age_ >= kRaidTicks) phase_ = Phase::Leaving;
    return;
  }
  steps_ = std::max(steps_ - (phase_ == Phase::Fleeing ? kFleeingSteps : 2), 0);
  age_ %= kRaidTicks;
  if (steps_ == 0) vanish();
}

bool Beetle::strike(int damage, Outbox& outbox) {
  health_ = std::max(health_ - damage, 0);
  if (health_ > 0) return true;
  phase_ = Phase::Fleeing;
  outbox.play(Sound::Beetle);
  return false;
}

bool Beetle::raiding() const { return phase_ == Phase::Raiding && steps_ >= kStepsUntilSeen; }

Spot Beetle::spot() const {
  return inGarden(fromRight_ ? Point{kSceneWidth + 8 - steps_ / 2, 192} : Point{steps_ / 2 - 8, 174});
}

void Beetle::show(Scene& scene, int sinceBeat) const {
  if (!present()) return;
  const bool facesLeft = fromRight_ == (phase_ == Phase::Raiding);
  scene.actors.push_back({{phase_ == Phase::Fleeing ? "beetle-flee" : "beetle-walk", toPixels(spot().at),
                           age_ + sinceBeat, facesLeft},
                          Role::Beetle});
}

void Beetle::describe(Archive& archive) {
  archive.activity("phase", phase_, kBeetlePhases);
  archive.number("waitSeconds", waitSeconds_, 0, kMostWaitSeconds);
  archive.flag("fromRight", fromRight_);
  archive.number("steps", steps_, 0, kStepsToNest);
  archive.number("age", age_, 0, kRaidTicks);
  archive.number("health", health_, 0, kBeetleHealth);
}

}  // namespace gardenling::birds
