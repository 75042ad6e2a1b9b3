// What a bird does from beat to beat: keeping its place by a leader or a foe, moving, idling and sleeping.
#include <algorithm>

#include "birds/birds.hpp"

namespace gardenling::birds {
namespace {

// In art pixels: a follower keeps between these, and sets off a little before its leader is too far.
constexpr int kNearest = 8;
constexpr int kFurthest = 36;
constexpr int kFollowDistance = 32;
// A lone follower's place is clear of the pet and of what it is using. A line starts nearer, with a bird's
// width between places: three fit within kFurthest, and any more make it longer.
constexpr int kLoneGap = 26;
constexpr int kLeastGap = 13;
constexpr int kSpacing = 11;
// How much nearer than its place it may rest.
constexpr int kLeeway = 4;
constexpr int kElbowRoom = 6;
// How near it must be to land a blow.
constexpr int kReach = 12;
// Any further and it flies.
constexpr int kLongestWalk = 48;
constexpr int kStrollRange = 44;
constexpr int kStrollDepth = 12;
constexpr int kPeepTicks = 40;

// A place `gap` to one side of `other`: on the ground if there is any within `limit`, and in the air if not.
Spot placeBeside(const Spot& other, int gap, int limit, const Surroundings& around) {
  const Spot wanted{other.at + Point{around.length(gap, other), 0}, other.onPage};
  const Spot ground = around.ground(wanted);
  return around.within(ground, other, limit) ? ground : around.inView(wanted);
}

void headFor(Bird& bird, Point goal, Outbox& outbox) {
  bird.goal = goal;
  if (bird.moving() || goal == bird.spot.at) return;
  bird.wake(outbox);
  bird.begin(Act::Walk);
}

// It comes into the garden or onto the page on the wing.
void appearAt(Bird& bird, const Spot& spot, const Surroundings& around, Outbox& outbox) {
  bird.wake(outbox);
  bird.spot = around.inView(spot);
  bird.goal = bird.spot.at;
  bird.begin(Act::Fly);
}

int peepPercent(const Bird& bird) {
  if (bird.belly == 0) return 100;
  if (bird.bellyBelow(25)) return 90;
  return bird.bellyBelow(50) ? 75 : 10;
}

}  // namespace

std::optional<Spot> Birds::locate(Party party, const Surroundings& around) {
  std::optional<Spot> spot;
  if (party == kNobody) return spot;
  if (party == kPet) spot = around.pet;
  if (party == kPointer) spot = around.pointer;
  if (party == kBeetle && beetle_.raiding()) spot = beetle_.spot();
  if (const Bird* bird = party > 0 ? find(party) : nullptr) spot = bird->spot;
  if (spot && spot->onPage && around.crowded && around.hasGarden) return inGarden({kLawn.x, kLawn.bottom()});
  if (spot && spot->onPage && around.margin) return around.ground(*spot);
  return spot && (spot->onPage || around.hasGarden) ? spot : std::nullopt;
}

void Birds::conduct(Bird& bird, Turn& turn) {
  const Surroundings& around = turn.around;
  bird.actAge = std::min(bird.actAge + kBeat, kForever);
  countDown(bird.actTicks);
  countDown(bird.windUp);
  countDown(bird.truce);
  if (around.absent || (bird.target == kBeetle && !beetle_.raiding())) bird.makePeace();

  if (!bird.spot.onPage && !around.hasGarden) {
    appearAt(bird, onPage({random_.between(0, around.viewport.x), around.viewport.y}), around, turn.outbox);
  }
  // On the page the ground can go from under it; and it may have been fed on the wing.
  const bool mayBeAloft =
      bird.moving() || bird.act == Act::Peck || bird.act == Act::Scuffle || bird.act == Act::Grow;
  const bool needsGround = !mayBeAloft && (bird.spot.onPage || bird.occupied());
  if (needsGround && around.ground(bird.spot) != bird.spot) appearAt(bird, bird.spot, around, turn.outbox);
  if (bird.occupied()) {
    if (bird.actTicks > 0) return;
    comeToRest(bird, around);
  }

  const std::optional<Spot> foe = bird.target != kNobody ? locate(bird.target, around) : std::nullopt;
  if (foe && foe->onPage == bird.spot.onPage) {
    if (around.within(bird.spot, *foe, kReach)) attack(bird, *foe, turn);
    if (bird.occupied()) return;
    const int side = bird.spot.at.x > foe->at.x ? 1 : -1;
    headFor(bird, placeBeside(*foe, side * kNearest, kReach, around).at, turn.outbox);
  } else if (const std::optional<Spot> leader = locate(bird.leader, around)) {
    follow(bird, *leader, turn);
  } else if (bird.spot.onPage && around.hasGarden && bird.leader == kNobody) {
    appearAt(bird, {{kNest.at.x, 0}, false}, around, turn.outbox);
    bird.goal = strollGoal(bird, around).at;
  } else if (bird.moving()) {
    bird.goal = around.ground({bird.goal, bird.spot.onPage}).at;
  }

  if (bird.moving()) {
    move(bird, around);
  } else if (bird.act == Act::Sleep) {
    if (!around.night) bird.wake(turn.outbox);
  } else if (bird.actTicks == 0) {
    ponder(bird, turn);
  }
}

void Birds::follow(Bird& bird, const Spot& leader, Turn& turn) {
  const Surroundings& around = turn.around;
  if (leader.onPage != bird.spot.onPage) {
    // A pet that is being carried may yet be put back.
    if (bird.leader == kPet && around.petAloft) return;
    appearAt(bird, leader, around, turn.outbox);
  }
  int ahead = 0;
  int fellows = 0;
  bool toTheRight = bird.leader == kPet ? around.petFlipped : bird.spot.at.x > leader.at.x;
  for (const Bird& other : birds_) {
    if (other.id == bird.leader) toTheRight = other.flipped;
    if (other.leader != bird.leader || &other == &bird) continue;
    ++fellows;
    if (&other < &bird) ++ahead;
  }
  const int gap = std::clamp(kFurthest - 1 - fellows * kSpacing, kLeastGap, kLoneGap) + ahead * kSpacing;
  const int furthest = std::max(kFurthest, gap + 1);
  if (bird.act == Act::Sleep && around.within(bird.spot, leader, furthest)) return;
  // Between two spells of idling, one that is hidden by another bird, or hides it, goes to its place in the
  // line.
  const bool crowded = bird.actTicks == 0 && std::ranges::any_of(birds_, [&](const Bird& other) {
                         return &other != &bird && around.within(bird.spot, other.spot, kElbowRoom);
                       });
  // A line sets off as one, or those behind would run into those in front.
  const bool inPlace = around.within(bird.spot, leader, fellows > 0 ? gap + 1 : kFollowDistance) &&
                       !around.within(bird.spot, leader, gap - kLeeway);
  // At home the pet holds its props in front of it.
  const bool inTheWay = !leader.onPage && bird.leader == kPet && toTheRight != (bird.spot.at.x > leader.at.x);
  if (!bird.moving() && !crowded && inPlace && !inTheWay) return;

  Spot place = placeBeside(leader, toTheRight ? gap : -gap, furthest, around);
  // With a wall or a drop behind the leader, there may be more room in front.
  if (around.within(place, leader, gap - kLeeway)) {
    const Spot front = placeBeside(leader, toTheRight ? -gap : gap, furthest, around);
    if (distance(front.at, leader.at) > distance(place.at, leader.at)) place = front;
  }
  headFor(bird, place.at, turn.outbox);
}

void Birds::move(Bird& bird, const Surroundings& around) {
  Spot& spot = bird.spot;
  const int gap = distance(spot.at, bird.goal);
  const int pixel = around.length(1, spot);
  const int across = bird.goal.x - spot.at.x;
  if (across != 0) bird.flipped = across < 0;

  // A follower scurries and a stroller ambles; in flight, the further it has to go the faster it is.
  const bool hurried = bird.leader != kNobody || bird.target != kNobody;
  const int step = bird.act == Act::Fly ? 3 * pixel + gap / 8 : (hurried ? 2 : 1) * pixel;
  spot.at = around.reducedMotion ? bird.goal : toward(spot.at, bird.goal, step);

  if (bird.act == Act::Fly && spot.at != bird.goal) return;
  const bool afoot = gap <= kLongestWalk * pixel && around.ground(spot) == spot;
  const Act gait = afoot ? Act::Walk : Act::Fly;
  // It stops only once its goal has stopped, so that it keeps step with a walking leader.
  if (afoot && gap == 0) {
    comeToRest(bird, around);
  } else if (gait != bird.act) {
    bird.begin(gait);
  }
}

void Birds::comeToRest(Bird& bird, const Surroundings& around) {
  bird.goal = around.ground(bird.spot).at;
  if (bird.goal != bird.spot.at) return bird.begin(Act::Fly);
  bird.begin(Act::Idle, random_.between(seconds(4), seconds(8)));
  const std::optional<Spot> watched = locate(bird.target != kNobody ? bird.target : bird.leader, around);
  if (watched) bird.flipped = watched->at.x < bird.spot.at.x;
}

void Birds::ponder(Bird& bird, Turn& turn) {
  const Surroundings& around = turn.around;
  const bool calm = bird.target == kNobody;
  if (around.night && calm && bird.belly > 0 && bird.wakefulSeconds == 0) {
    bird.begin(Act::Sleep);
    bird.tell("sleep", turn.outbox);
  } else if (random_.chance(peepPercent(bird), 100)) {
    bird.begin(Act::Peep, kPeepTicks);
    bird.tell("peep", turn.outbox);
    turn.outbox.play(Sound::Peep);
  } else if (bird.leader == kNobody && calm && !around.petAsleep && !around.reducedMotion &&
             random_.chance(1, 6)) {
    headFor(bird, strollGoal(bird, around).at, turn.outbox);
  } else {
    bird.actTicks = random_.between(seconds(4), seconds(8));
  }
}

Spot Birds::strollGoal(const Bird& bird, const Surroundings& around) {
  Spot goal = bird.spot;
  const bool guards = bird.stage == Stage::Adult && !goal.onPage && around.owned.has(Gift::Nest);
  if (guards) goal = kNest;
  goal.at.x += around.length(random_.between(-kStrollRange, kStrollRange), goal);
  // Along the back of the lawn: never into the house, the hot tub or the campfire, or onto a ledge.
  goal.at.y = kFine * (goal.onPage ? around.viewport.y : kLawn.y + random_.below(kStrollDepth));
  return around.ground(goal);
}

}  // namespace gardenling::birds
