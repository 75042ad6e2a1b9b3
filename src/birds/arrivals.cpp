// How birds come and go: the nest, spring chicks, making room, flying away, and feathers.
#include <algorithm>

#include "birds/birds.hpp"

namespace gardenling::birds {
namespace {

// Longer than an egg takes, since the nest waits while there is any chick.
constexpr int kSpringSeconds = 5 * 60;
constexpr int kMarch = 3;
constexpr int kMay = 5;
constexpr int kArrivalTicks = 40;
// Art pixels in a beat.
constexpr int kClimbAway = 5;
constexpr int kDriftAway = 3;
constexpr int kFeatherFall = 2;
// By now it is out of sight in all but the tallest window.
constexpr int kFlightTicks = seconds(10);

void pickUp(Departure& gone, Outbox& outbox) {
  gone.hasFeather = false;
  outbox.record(BirdRecord{gone.id, "feather"});
  outbox.play(Sound::PickUp);
}

}  // namespace

int Birds::newId() {
  lastId_ = lastId_ % kForever + 1;
  return lastId_;
}

int Birds::freeName() const {
  // A copy of the stream, so that the same save always gives the same names, and goes on as it would have.
  Random random = random_;
  for (;;) {
    const int name = random.below(kBirdNames.size());
    if (std::ranges::find(birds_, name, &Bird::name) == birds_.end()) return name;
  }
}

Bird& Birds::add(int id, Stage stage, bool spring, const char* action, Turn& turn) {
  const Surroundings& around = turn.around;
  Bird bird;
  bird.id = id;
  bird.name = freeName();
  bird.stage = stage;
  bird.health = bird.rules().health;
  bird.spring = spring && stage != Stage::Adult;
  if (const Bird* parent = youngestAdult(); bird.spring) {
    bird.leader = parent != nullptr ? parent->id : kNobody;
  } else if (stage != Stage::Adult) {
    bird.leader = kPet;
  }

  if (const std::optional<Spot> leader = locate(bird.leader, around)) {
    const int aside = random_.between(-14, 14);
    bird.spot = around.ground({leader->at + Point{around.length(aside, *leader), 0}, leader->onPage});
  } else {
    bird.spot = around.hasGarden ? inGarden({kLawn.x + kLawn.width / 2, kLawn.y})
                                 : onPage({around.viewport.x / 2, around.viewport.y});
    bird.spot = strollGoal(bird, around);
  }
  bird.begin(Act::Grow, kArrivalTicks);
  bird.tell(action, turn.outbox);
  turn.outbox.play(Sound::Hatch);
  return birds_.emplace_back(bird);
}

bool Birds::makeRoom(const Surroundings& around, Outbox& outbox) {
  if (birds_.size() < kMostBirds) return true;
  if (around.absent) return false;
  for (Bird& bird : birds_) {
    if (bird.stage != Stage::Adult) continue;
    // Raising a bird is what pays.
    depart(bird, "move-on", true, outbox);
    return true;
  }
  return false;
}

Spawned Birds::spawn(Stage stage, bool spring, const Surroundings& around, Outbox& outbox) {
  if (!makeRoom(around, outbox)) return {refused("too-many-birds")};
  Turn turn{around, outbox, {}};
  return {kAccepted, add(newId(), stage, spring, "spawn", turn).id};
}

void Birds::tendNest(Turn& turn) {
  if (!hasNest_) {
    egg_ = kNobody;
    return;
  }
  if (egg_ == kNobody) {
    for (const Bird& bird : birds_) {
      if (bird.stage != Stage::Adult) return;
    }
    egg_ = newId();
    eggSeconds_ = 0;
    turn.outbox.record(BirdRecord{egg_, "egg"});
    return;
  }
  eggSeconds_ = std::min(eggSeconds_ + 1, kHatchSeconds);
  if (eggSeconds_ < kHatchSeconds || !makeRoom(turn.around, turn.outbox)) return;
  Bird& chick = add(egg_, Stage::Chick, false, "hatch", turn);
  egg_ = kNobody;
  chick.spot = kNest;
  chick.begin(Act::Peep, seconds(2));
}

void Birds::tendSpring(Turn& turn) {
  const Bird* parent = youngestAdult();
  bool due =
      parent != nullptr && turn.around.hasGarden && turn.around.month >= kMarch && turn.around.month <= kMay;
  int adults = 0;
  for (Bird& bird : birds_) {
    if (bird.stage == Stage::Adult) ++adults;
    if (!bird.spring) continue;
    due = false;
    if (bird.leader == kNobody && parent != nullptr) bird.leader = parent->id;
  }
  springSeconds_ = due ? std::min(springSeconds_ + 1, kSpringSeconds) : 0;
  // The only adult is not sent away for its own chick.
  if (springSeconds_ < kSpringSeconds || (birds_.size() == kMostBirds && adults < 2)) return;
  if (!makeRoom(turn.around, turn.outbox)) return;
  add(newId(), Stage::Chick, true, "hatch", turn);
}

bool Birds::depart(Bird& bird, const char* action, bool dropsFeather, Outbox& outbox) {
  bird.tell(action, outbox);
  outbox.play(Sound::Flap);
  const bool shown = departures_.size() < kMostDepartures;
  if (shown)
    departures_.push_back({bird.id, bird.stage, bird.spot, 0, true, dropsFeather, false, bird.spot.at});
  for (Bird& other : birds_) {
    if (other.leader == bird.id) other.leader = other.spring ? kNobody : kPet;
    if (other.target == bird.id) other.makePeace();
  }
  birds_.erase(birds_.begin() + (&bird - birds_.data()));
  return shown;
}

void Birds::driftAway(Turn& turn) {
  const Surroundings& around = turn.around;
  for (std::size_t i = departures_.size(); i-- > 0;) {
    Departure& gone = departures_[i];
    gone.age = std::min(gone.age + kBeat, kFeatherTicks);
    const bool nowhere = !gone.spot.onPage && !around.hasGarden;
    const int top = around.length(-kClimbAway, gone.spot);
    gone.flying =
        gone.flying && gone.spot.at.y > top && gone.age < kFlightTicks && !around.reducedMotion && !nowhere;
    if (gone.flying) {
      gone.spot.at.x = std::max(gone.spot.at.x - around.length(kDriftAway, gone.spot), -kFarthest * kFine);
      gone.spot.at.y += top;
    }
    if (gone.hasFeather) {
      const Point rest = around.ground({gone.feather, gone.spot.onPage}).at;
      gone.feather =
          around.reducedMotion ? rest : toward(gone.feather, rest, around.length(kFeatherFall, gone.spot));
      gone.featherLanded = gone.feather == rest;
      if (gone.age == kFeatherTicks || nowhere) {
        ++turn.intents.feathers;
        pickUp(gone, turn.outbox);
      }
    }
    if (!gone.flying && !gone.hasFeather) departures_.erase(departures_.begin() + static_cast<int>(i));
  }
}

Outcome Birds::collectFeather(int id, Outbox& outbox) {
  for (Departure& gone : departures_) {
    if (gone.id != id || !gone.hasFeather) continue;
    pickUp(gone, outbox);
    return kAccepted;
  }
  return refused("no-feather");
}

}  // namespace gardenling::birds
