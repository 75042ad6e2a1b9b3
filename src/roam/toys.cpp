#include "roam/toys.hpp"

#include <algorithm>
#include <climits>
#include <cstdlib>

#include "roam/tempers.hpp"

namespace gardenling::roam {
namespace {

// In art pixels, and in percent of its speed.
constexpr int kToySize = 8;
constexpr int kBallBounce = 55;
constexpr int kTreatBounce = 20;
constexpr int kMostTreats = 8;

// A toy is not caught until it has been seen to fly.
constexpr int kHeadStart = seconds(1) / 2;
// With reduced motion each cut is shown for this long.
constexpr int kReducedMotionPause = seconds(1);
// A toy that nobody has a way to drops off its ledge after the first of these, and so does one that is still
// not caught after the second. After the third the pets give up.
constexpr int kOutOfReach = seconds(1) / 2;
constexpr int kLongChase = seconds(10);
constexpr int kLongestChase = seconds(30);
constexpr int kLongestCarry = seconds(10);
// It goes back to the tray when it has been left alone for this long.
constexpr int kLeftAlone = minutes(1);
constexpr int kEatTicks = seconds(2);
constexpr int kPleasedTicks = seconds(2);

bool touches(const Pet& pet, Point toy, int toySize) {
  const Point size = pet.body().terrain().size;
  const Point gap = pet.body().feet() - toy;
  return std::abs(gap.x) <= (size.x + toySize) / 2 + 1 && gap.y >= -toySize && gap.y <= size.y;
}

Pet* nearestTo(Point treat, int id, std::span<Pet> pets) {
  Pet* nearest = nullptr;
  int shortest = INT_MAX;
  for (Pet& pet : pets) {
    if (pet.toy() == id) return &pet;
    const bool busy = pet.pastime() == Pastime::Carry || pet.pastime() == Pastime::Treat;
    if (busy || !pet.mayPlay() || distance(pet.body().feet(), treat) >= shortest) continue;
    shortest = distance(pet.body().feet(), treat);
    nearest = &pet;
  }
  return nearest;
}

}  // namespace

void Toys::sense(const Environment& environment) {
  environment_ = &environment;
  for (Toy& toy : toys_) sense(toy);
}

void Toys::sense(Toy& toy) const {
  const int size = kToySize * environment_->page.scale;
  toy.body.sense({&environment_->page, {size, size}}, environment_->reducedMotion);
}

int Toys::take(Role kind, std::optional<Point> at) {
  const auto isOfKind = [&](const Toy& toy) { return toy.kind == kind; };
  if (std::ranges::count_if(toys_, isOfKind) == (kind == Role::Ball ? 1 : kMostTreats)) {
    toys_.erase(std::ranges::find_if(toys_, isOfKind));
  }
  lastId_ = lastId_ % kForever + 1;
  toys_.push_back({lastId_, kind, body::Thing(kind == Role::Ball ? kBallBounce : kTreatBounce)});
  Toy& toy = toys_.back();
  sense(toy);
  toy.offset = {0, kToySize * environment_->page.scale / 2};
  toy.body.hold(at ? *at + toy.offset : environment_->page.door);
  return toy.id;
}

bool Toys::grab(int id, std::optional<Point> grip) {
  const auto toy = std::ranges::find(toys_, id, &Toy::id);
  if (toy == toys_.end() || toy->carrier != kNobody) return false;
  if (!toy->body.held()) toy->liftedAt = toy->body.at();
  toy->offset = toy->body.at() - grip.value_or(toy->body.at());
  toy->body.hold(toy->body.at());
  toy->wanted = false;
  return true;
}

void Toys::drag(Point grip) {
  for (Toy& toy : toys_) {
    if (toy.body.held() && toy.carrier == kNobody) toy.body.hold(grip + toy.offset);
  }
}

// An arc toward the middle of the page, whatever its size.
Point Toys::speedFrom(Point at) {
  const body::Page& page = environment_->page;
  const int across = page.width * random_.between(20, 55) / 100;
  const int up = at.y * random_.between(100, 170) / 100;
  return {at.x > page.width / 2 ? -across : across, -up};
}

void Toys::drop(std::optional<Point> speed, bool toPointer, Outbox& outbox) {
  for (Toy& toy : toys_) {
    if (!toy.body.held() || toy.carrier != kNobody) continue;
    toy.body.launch(speed ? *speed : speedFrom(toy.body.at()));
    toy.thrownFrom = toy.body.at();
    toy.toPointer = toPointer;
    toy.wanted = toy.sought = true;
    toy.age = toy.outOfReach = 0;
    outbox.record(PlayRecord{"toss"});
    outbox.play(Sound::Toss);
  }
}

void Toys::putBack() {
  toys_.eraseIf([](Toy& toy) {
    if (!toy.body.held() || toy.carrier != kNobody) return false;
    if (!toy.liftedAt) return true;
    toy.body.hold(*toy.liftedAt);
    toy.body.launch({});
    toy.wanted = toy.kind == Role::Treat;
    return false;
  });
}

void Toys::fall(Outbox& outbox) {
  for (Toy& toy : toys_) {
    if (toy.body.step() && toy.kind == Role::Ball) outbox.play(Sound::BallBounce);
  }
}

bool Toys::step(std::span<Pet> pets, Outbox& outbox) {
  fall(outbox);
  bool firstPetAte = false;
  for (Toy& toy : toys_) {
    if (toy.wanted && toy.age == 0) std::ranges::for_each(pets, &Pet::newThrow);
    if (!toy.body.held() || toy.carrier != kNobody) ++toy.age;
    if (toy.carrier != kNobody) carry(toy, pets, outbox);
    Pet* winner = toy.wanted ? pursue(toy, pets) : nullptr;
    if (winner == nullptr) continue;
    toy.wanted = false;
    toy.age = 0;
    toy.eaten = toy.kind == Role::Treat;
    outbox.record(PlayRecord{toy.eaten ? "eat" : "catch", winner->id()});
    outbox.play(toy.eaten ? Sound::Treat : Sound::Catch);
    if (toy.eaten) {
      winner->finishWith("eat", kEatTicks);
      firstPetAte = firstPetAte || winner->id() == 0;
    } else {
      toy.carrier = winner->id();
      toy.body.hold(toy.body.at());
      winner->join(Pastime::Carry, toy.id);
    }
  }
  toys_.eraseIf([](const Toy& toy) { return toy.eaten || toy.age >= kLeftAlone; });
  for (Pet& pet : pets) {
    if (pet.toy() == 0) continue;
    const auto toy = std::ranges::find(toys_, pet.toy(), &Toy::id);
    if (toy == toys_.end() || !(toy->wanted || toy->carrier == pet.id())) pet.stopPlaying();
  }
  return firstPetAte;
}

Pet* Toys::pursue(Toy& toy, std::span<Pet> pets) {
  const bool isBall = toy.kind == Role::Ball;
  if (isBall && toy.age > kLongestChase) toy.wanted = false;
  const Point at = toy.body.at();
  const Pet* chosen = isBall ? nullptr : nearestTo(at, toy.id, pets);
  const bool catchable = toy.age >= (environment_->reducedMotion ? kReducedMotionPause : kHeadStart);
  const int ledge = toy.body.restingLedge();
  bool reachable = false;
  toy.sought = false;
  for (Pet& pet : pets) {
    if (isBall ? pet.pastime() == Pastime::Treat : &pet != chosen) continue;
    // One that is falling will soon be after it again.
    toy.sought = toy.sought || pet.toy() == toy.id;
    if (!pet.mayPlay()) continue;
    pet.join(isBall ? Pastime::Fetch : Pastime::Treat, toy.id);
    toy.sought = true;
    // A treat is eaten standing.
    const bool steady = isBall || (!toy.body.moving() && pet.body().ground());
    if (catchable && steady && touches(pet, at, kToySize * environment_->page.scale)) return &pet;
    if (environment_->reducedMotion && !catchable) continue;
    const body::Foothold goal = pet.body().terrain().footholdOn(ledge, toFine(at));
    if (pet.runTo(goal, kTempers[pet.who().temper].hurry) != body::Travel::NoWay) reachable = true;
  }
  const bool stuck = toy.sought && catchable && (!reachable || toy.age > kLongChase);
  toy.outOfReach = stuck && !toy.body.moving() && ledge != body::kViewport ? toy.outOfReach + 1 : 0;
  if (toy.outOfReach >= kOutOfReach) toy.body.dropThrough();
  return nullptr;
}

void Toys::carry(Toy& ball, std::span<Pet> pets, Outbox& outbox) {
  const auto pet = std::ranges::find(pets, ball.carrier, &Pet::id);
  if (pet != pets.end() && pet->pastime() == Pastime::Carry) {
    const body::Terrain& terrain = pet->body().terrain();
    const Point to = ball.toPointer ? environment_->page.pointer.value_or(ball.thrownFrom) : ball.thrownFrom;
    const int side = to.x < pet->body().feet().x ? -1 : 1;
    ball.body.hold(pet->body().feet() + Point{side * terrain.size.x * 3 / 4, 0});
    if (environment_->reducedMotion && ball.age < kReducedMotionPause) return;

    // To the nearest ledge under that place that it has a way to, and the floor at the last.
    body::Travel travel = body::Travel::NoWay;
    for (int y = to.y, ledge = 0; travel == body::Travel::NoWay && ledge != body::kViewport;) {
      ledge = terrain.ledgeBelow(toFine({to.x, y}));
      y = terrain.top(ledge).value_or(Rect{}).y + 1;
      travel = pet->runTo(terrain.freeSpotOn(ledge, to.x).value_or(terrain.footholdOn(ledge, toFine(to))),
                          kTempers[pet->who().temper].hurry);
    }
    if (travel != body::Travel::Arrived && (ball.age < kLongestCarry || !pet->body().ground())) return;
    const int facing = pet->body().flipped() ? -1 : 1;
    const Rect edge = pet->body().ground().value_or(Rect{});
    const Point feet = pet->body().feet();
    ball.body.hold(
        {body::Span{edge.x, edge.right()}.nearest(feet.x + facing * terrain.size.x), feet.y - kToySize});
    pet->finishWith("happy", kPleasedTicks);
    outbox.record(PlayRecord{"return", pet->id()});
    outbox.play(Sound::Return);
  }
  // A pet that was picked up or called away drops it where it was.
  ball.body.launch({});
  ball.carrier = kNobody;
  ball.age = 0;
}

bool Toys::beckons(const Pet& pet) const {
  if (pet.controller() != Controller::Garden || pet.sitsOut()) return false;
  return std::ranges::any_of(toys_, [&](const Toy& toy) {
    // Friends leap out one after another. Only the first pet comes for a treat, and only if nobody else will.
    const int delay = 2 + pet.id() % 8 * kBeat;
    return toy.wanted && toy.age >= delay && (toy.kind == Role::Ball || (pet.id() == 0 && !toy.sought));
  });
}

bool Toys::moving() const {
  return std::ranges::any_of(toys_, [](const Toy& toy) { return toy.body.moving(); });
}

int Toys::ticksUntilChange() const {
  int ticks = kForever;
  for (const Toy& toy : toys_) {
    const bool inPlay = toy.body.moving() || (toy.wanted && toy.age < kHeadStart * 2);
    ticks = std::min(ticks, inPlay ? 1 : kLeftAlone - toy.age);
  }
  return ticks;
}

void Toys::show(Scene& scene) const {
  // Its four frames are an eighth of a turn apart, which is three art pixels of rolling.
  const int stride = 3 * (toys_.empty() ? 1 : environment_->page.scale);
  for (const Toy& toy : toys_) {
    if (toy.carrier != kNobody) continue;
    const int frame = toy.kind == Role::Ball ? toy.body.rolled() / stride & 3 : 0;
    scene.actors.push_back({{nameOf(toy.kind), toy.body.at(), frame * kBeat, false, true}, toy.kind, toy.id});
  }
}

}  // namespace gardenling::roam
