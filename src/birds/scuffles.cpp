// Blows and pecks, calls for help, and who goes after the beetle.
#include <algorithm>

#include "birds/birds.hpp"

namespace gardenling::birds {
namespace {

struct Blow {
  Act act;
  Sound sound;
  // How long it shows, and how long until the next.
  int ticks;
  int period;
};
constexpr Blow kFullBlow{Act::Scuffle, Sound::Scuffle, seconds(1), seconds(2)};
constexpr Blow kPeck{Act::Peck, Sound::Peck, 20, seconds(1)};
constexpr int kPeckDamage = 2 * kHealthPoint;
// What a beetle does to whoever strikes it.
constexpr int kNipDamage = 5 * kHealthPoint;
// In art pixels. With six birds at most, the limit of five helpers holds by itself.
constexpr int kEarshot = 40;

}  // namespace

void Birds::attack(Bird& bird, const Spot& target, Turn& turn) {
  if (bird.stage == Stage::Chick || bird.windUp > 0 || bird.health == 0) return;
  const bool pecks = bird.stage == Stage::Teen && bird.target == bird.leader && !bird.betrayed;
  const Blow& blow = pecks ? kPeck : kFullBlow;
  const int damage = pecks ? kPeckDamage : bird.rules().blow;
  bird.begin(blow.act, blow.ticks);
  bird.windUp = blow.period;
  bird.flipped = target.at.x < bird.spot.at.x;
  bird.tell(pecks ? "peck" : "scuffle", turn.outbox).target = someone(bird.target);
  turn.outbox.play(blow.sound);
  if (!pecks) turn.intents.scuffle = bird.spot;

  const auto hurt = [&](Bird& victim, int loss, Party attacker) {
    victim.health = std::max(victim.health - loss, 0);
    provoke(victim, attacker, turn.around, turn.outbox);
  };
  if (bird.target == kPet) {
    turn.intents.startlePet = true;
  } else if (bird.target == kBeetle) {
    if (beetle_.strike(damage, turn.outbox)) hurt(bird, kNipDamage, kBeetle);
  } else if (Bird* victim = find(bird.target)) {
    hurt(*victim, damage, bird.id);
  }
}

void Birds::provoke(Bird& bird, Party attacker, const Surroundings& around, Outbox& outbox) {
  bird.rouse(outbox);
  bird.turnOn(attacker, outbox);
  if (attacker == bird.leader) bird.betrayed = true;
  for (Bird& helper : birds_) {
    if (helper.leader != kNobody && helper.target == kNobody &&
        around.within(bird.spot, helper.spot, kEarshot)) {
      helper.turnOn(attacker, outbox);
    }
  }
}

void Birds::tendBeetle(Turn& turn) {
  const Surroundings& around = turn.around;
  if (birds_.empty() || !around.hasGarden || around.absent || around.reducedMotion) return;
  // Beetles keep to the waking hours, so that a sleeping garden stays at rest.
  if (!around.night && !around.petAsleep) beetle_.lurk(random_, turn.outbox);
  if (!beetle_.raiding()) return;
  for (Bird& bird : birds_) {
    const bool free = bird.target == kNobody || bird.target == kBeetle;
    if (free && bird.stage != Stage::Chick && !bird.spot.onPage) bird.turnOn(kBeetle, turn.outbox);
  }
}

}  // namespace gardenling::birds
