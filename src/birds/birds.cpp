#include "birds/birds.hpp"

#include <algorithm>

namespace gardenling::birds {
namespace {

// A bird at rest goes from no health to full in this time.
constexpr int kHealSeconds = 10 * 60;
constexpr int kForagePercent = 75;
// A sleeper lets its belly run lower before it gets up to forage.
constexpr int kNightForagePercent = 25;
// A small mouthful, so that a forager stays below 90% and takes what a visitor offers.
constexpr int kMouthful = kFullBelly * 15 / 100;
constexpr int kGrowTicks = seconds(1);

}  // namespace

Birds::Birds(std::uint32_t seed) : random_(seed, Stream::Birds) {}

Intents Birds::beat(const Surroundings& around, Outbox& outbox) {
  Turn turn{around, outbox, {}};
  hasNest_ = around.hasGarden && around.owned.has(Gift::Nest);
  secondAge_ += kBeat;
  if (secondAge_ >= kTicksPerSecond) {
    secondAge_ = 0;
    passSecond(turn);
  }
  if (around.absent || !around.hasGarden || around.reducedMotion) beetle_.vanish();
  if (beetle_.present()) beetle_.crawl();
  for (Bird& bird : birds_) conduct(bird, turn);

  for (std::size_t i = birds_.size(); i-- > 0;) {
    if (birds_[i].health > 0) continue;
    // A bird that was left to starve leaves nothing, or neglect would pay.
    const bool dropsFeather = birds_[i].starvedSeconds == 0;
    if (!depart(birds_[i], "leave", dropsFeather, outbox) && dropsFeather) ++turn.intents.feathers;
  }
  if (!departures_.empty()) driftAway(turn);
  return turn.intents;
}

void Birds::passSecond(Turn& turn) {
  for (Bird& bird : birds_) {
    if (bird.wakefulSeconds > 0) --bird.wakefulSeconds;
    if (bird.target != kNobody && --bird.quarrelSeconds <= 0) bird.makePeace();
    digest(bird, turn);
    if (bird.stage != Stage::Adult && ++bird.stageSeconds >= bird.rules().growSeconds) {
      growUp(bird, turn.outbox);
    }
  }
  tendNest(turn);
  tendSpring(turn);
  tendBeetle(turn);
}

void Birds::digest(Bird& bird, Turn& turn) {
  const bool forages = turn.around.foraging || bird.spring || bird.stage == Stage::Adult;
  if (turn.around.absent) {
    // It fends for itself, but slowly enough that a reload is no meal.
    bird.belly = std::min(bird.belly + 2, kFullBelly);
  } else if (bird.belly == 0 && !forages) {
    return starve(bird, turn.outbox);
  } else {
    // A forager that is too busy to eat still gets by.
    bird.belly = std::max(bird.belly - 1, forages ? 1 : 0);
    if (!forages && bird.belly == kFullBelly / 2 - 1) bird.tell("hungry", turn.outbox);
    if (bird.belly == 0) bird.tell("starving", turn.outbox);
  }
  if (bird.target != kNobody || bird.occupied()) return;
  if (!bird.moving()) {
    bird.health = std::min(bird.health + bird.rules().health / kHealSeconds, bird.rules().health);
  }
  if (forages && bird.bellyBelow(bird.act == Act::Sleep ? kNightForagePercent : kForagePercent)) {
    bird.wake(turn.outbox);
    bird.eat(kMouthful);
    bird.tell("forage", turn.outbox);
  }
}

void Birds::starve(Bird& bird, Outbox& outbox) {
  const StageRules& rules = bird.rules();
  bird.wake(outbox);
  bird.health = std::max(bird.health - rules.health / rules.starveSeconds, 0);
  bird.starvedSeconds = std::min(bird.starvedSeconds + 1, rules.starveSeconds);
  if (bird.leader == kNobody) return;
  if (bird.starvedSeconds * 2 >= rules.starveSeconds) {
    if (bird.target == bird.leader) bird.makePeace();
    bird.leader = kNobody;
    bird.tell("desert", outbox);
  } else if (bird.stage == Stage::Teen && (bird.target == kNobody || bird.target == bird.leader)) {
    bird.turnOn(bird.leader, outbox);
  }
}

void Birds::growUp(Bird& bird, Outbox& outbox) {
  bird.wake(outbox);
  bird.stage = bird.stage == Stage::Chick ? Stage::Teen : Stage::Adult;
  bird.stageSeconds = 0;
  bird.starvedSeconds = 0;
  bird.health = bird.rules().health;
  bird.makePeace();
  if (bird.stage == Stage::Adult) {
    bird.leader = kNobody;
    bird.spring = false;
    bird.belly = kFullBelly;
    bird.truce = random_.between(seconds(6), seconds(10));
  }
  bird.begin(Act::Grow, kGrowTicks);
  bird.tell("grow", outbox).stage = nameOf(bird.stage);
  outbox.play(Sound::Grow);
}

void Birds::rideLedge(const Surroundings& around) {
  if (around.ledge == ledge_) return;
  const Rect before = ledge_;
  ledge_ = around.ledge;
  // Scrolling keeps a ledge's size. To any other ledge the birds flutter.
  if (before.width <= 0 || before.width != ledge_.width || before.height != ledge_.height) return;
  const Point shift = toFine(Point{ledge_.x - before.x, ledge_.y - before.y});
  for (Bird& bird : birds_) {
    if (!bird.spot.onPage || bird.spot.at.y != before.y * kFine) continue;
    const Point moved = bird.spot.at + shift;
    bird.spot = around.ground({{std::clamp(moved.x, 0, kFarthest * kFine), moved.y}, true});
    bird.goal = bird.spot.at;
  }
}

Bird* Birds::find(int id) {
  for (Bird& bird : birds_) {
    if (bird.id == id) return &bird;
  }
  return nullptr;
}

Bird* Birds::youngestAdult() {
  Bird* found = nullptr;
  for (Bird& bird : birds_) {
    if (bird.stage == Stage::Adult) found = &bird;
  }
  return found;
}

}  // namespace gardenling::birds
