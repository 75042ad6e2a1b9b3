#include "roam/company.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "roam/tempers.hpp"

namespace gardenling::roam {
namespace {

using body::Foothold;
using body::Travel;

// Each second, each pet has an idea with a chance of one in this many. In a crowd, only one of them does.
constexpr int kIdeaOdds = 14;
// In art pixels: how far it goes to meet another, how near the pointer scares a shy one, and how far it
// flees.
constexpr int kMeetingReach = 260;
constexpr int kShyOf = 40;
constexpr int kFlight = 90;
// In art pixels of each side: a free spot has two to spare, and sleepers lean on each other.
constexpr int kStandingOverlap = 2;
constexpr int kHeapOverlap = 5;
// In percent of a run for the ball. Whoever is it gains on the other.
constexpr int kAmble = 35;
constexpr int kChase = 55;
constexpr int kSprint = 100;

constexpr int kLongestMeeting = seconds(14);
constexpr int kGreetTicks = 80;
constexpr int kTaggedTicks = 45;
constexpr int kNapTicks = seconds(24);

int gapBetween(const Pet& from, const Pet& to) { return to.body().feet().x - from.body().feet().x; }

Pet* nearestCompanion(const Pet& pet, std::span<Pet> pets, int reach) {
  Pet* nearest = nullptr;
  for (Pet& other : pets) {
    const bool available = other.atLeisure() || other.poseLeft("sleep") > kNapTicks / 3;
    if (&other == &pet || !available || other.body().terrain().covers(other.body().feet())) continue;
    const int gap = distance(pet.body().feet(), other.body().feet());
    if (gap >= reach) continue;
    reach = gap;
    nearest = &other;
  }
  return nearest;
}

std::optional<Foothold> awayFrom(const Pet& pet, int x) {
  const body::Terrain& terrain = pet.body().terrain();
  const int here = pet.body().feet().x;
  return terrain.freeSpotOn(pet.body().foothold().ledge,
                            here + (here < x ? -kFlight : kFlight) * terrain.page->scale);
}

}  // namespace

void Company::step(std::span<Pet> pets, const Environment& environment, Outbox& outbox) {
  meetings_.eraseIf([&](Meeting& meeting) { return !direct(meeting, pets, outbox); });
  if (outbox.now % kBeat != 0) return;
  // The latest friend gives way first.
  for (auto pet = pets.rbegin(); pet != pets.rend(); ++pet) {
    const int overlap = pet->poseLeft("sleep") > 0 ? kHeapOverlap : kStandingOverlap;
    if (pet->body().atRest()) pet->makeRoom(crowdAround(*pet, pets, overlap));
  }
  if (outbox.now % seconds(1) != 0 || environment.reducedMotion) return;

  const body::Page& page = environment.page;
  Pet& first = pets.front();
  for (Pet& pet : pets) {
    if (pet.isNew() && pet.atLeisure() && first.atLeisure()) {
      first.join(Pastime::Company);
      pet.join(Pastime::Company);
      const Foothold goal = placeBeside(pet, first, pets, 0).value_or(first.body().foothold());
      meetings_.push_back({Kind::Welcome, 0, pet.id(), goal});
    }
    const bool scared = pet.who().temper == door::Temper::Shy && page.pointer &&
                        distance(*page.pointer, pet.body().feet()) < kShyOf * page.scale;
    // Not every time, so that it can be picked up.
    if (scared && pet.atLeisure() && random_.chance(1, 2)) dash(pet, awayFrom(pet, page.pointer->x));
  }
  const auto drawn =
      static_cast<std::size_t>(random_.below(std::max<int>(kIdeaOdds, static_cast<int>(pets.size()))));
  if (drawn < pets.size() && pets[drawn].atLeisure()) haveAnIdea(pets[drawn], pets, page, outbox);
}

std::span<const Rect> Company::crowdAround(const Pet& one, std::span<const Pet> pets, int overlap) {
  crowd_.clear();
  for (const Pet& pet : pets) {
    const body::Body& body = pet.body();
    if (&pet == &one || !(body.atRest() || body.makingWay())) continue;
    const body::Terrain& terrain = body.terrain();
    const Point feet =
        body.atRest() ? body.feet() : toPixels(terrain.locate(body.foothold()).value_or(Point{}));
    const int half = std::max(terrain.size.x / 2 - overlap * terrain.page->scale, 1);
    crowd_.push_back({feet.x - half, feet.y - terrain.size.y, 2 * half, terrain.size.y});
  }
  return crowd_;
}

std::optional<Foothold> Company::placeBeside(const Pet& other, const Pet& pet, std::span<const Pet> pets,
                                             int overlap) {
  body::Terrain terrain = pet.body().terrain();
  terrain.crowd = crowdAround(pet, pets, overlap);
  return terrain.freeSpotOn(other.body().foothold().ledge,
                            other.body().feet().x + (gapBetween(pet, other) < 0 ? 1 : -1));
}

void Company::haveAnIdea(Pet& pet, std::span<Pet> pets, const body::Page& page, Outbox& outbox) {
  const TemperRow& likes = kTempers[pet.who().temper];
  const body::Terrain& terrain = pet.body().terrain();
  int drawn = random_.below(likes.greet + likes.tag + likes.nap + likes.romp + likes.peek);
  const auto draws = [&](int weight) { return (drawn -= weight) < 0; };
  if (draws(likes.romp)) {
    return dash(pet, terrain.pickLanding(toFine(pet.body().feet()), pet.body().foothold().ledge, random_));
  }
  if (draws(likes.peek)) return dash(pet, page.pointer ? terrain.freeSpotNear(*page.pointer) : std::nullopt);

  Pet* other = nearestCompanion(pet, pets, kMeetingReach * page.scale);
  if (other == nullptr) return;
  const bool asleep = other->poseLeft("sleep") > 0;
  Meeting meeting{Kind::Greet, pet.id(), other->id(), other->body().foothold()};
  if (draws(likes.tag)) {
    if (asleep) return;
    meeting.kind = Kind::Tag;
  } else if (asleep || draws(likes.nap)) {
    meeting.kind = Kind::Nap;
  }

  if (!asleep) other->join(Pastime::Company);
  if (meeting.kind != Kind::Tag) {
    const auto beside = placeBeside(*other, pet, pets, meeting.kind == Kind::Nap ? kHeapOverlap : 0);
    const int furthest =
        terrain.size.x * (meeting.kind == Kind::Nap ? 3 : 1) + other->body().terrain().size.x / 2;
    if (!beside || std::abs(beside->offset.x - meeting.goal.offset.x) > furthest * kFine) {
      if (!asleep) other->stopPlaying();
      return;
    }
    meeting.goal = *beside;
  }
  if (meeting.kind == Kind::Nap && !asleep) {
    other->finishWith("sleep", kNapTicks);
    outbox.record(PlayRecord{"nap", other->id()});
  }
  pet.join(Pastime::Company);
  meetings_.push_back(meeting);
}

void Company::dash(Pet& pet, std::optional<Foothold> goal) {
  if (!goal) return;
  pet.join(Pastime::Company);
  meetings_.push_back({Kind::Dash, pet.id(), pet.id(), *goal});
}

bool Company::direct(Meeting& meeting, std::span<Pet> pets, Outbox& outbox) {
  const auto find = [&](int id) {
    const auto found = std::ranges::find(pets, id, &Pet::id);
    return found == pets.end() ? nullptr : &*found;
  };
  const auto isIn = [](const Pet* pet) { return pet != nullptr && pet->pastime() == Pastime::Company; };
  Pet* pet = find(meeting.pet);
  Pet* other = find(meeting.other);
  const bool napping = meeting.kind == Kind::Nap;
  const bool bothIn = isIn(pet) && (napping ? other != nullptr && other->poseLeft("sleep") > 0 : isIn(other));
  if (bothIn && ++meeting.age < kLongestMeeting) {
    if (meeting.kind == Kind::Tag && playTag(meeting, *pet, *other, outbox)) return true;
    const bool welcome = meeting.kind == Kind::Welcome;
    const int hurry = welcome ? kSprint : meeting.kind == Kind::Dash ? kChase : kAmble;
    const Travel travel = meeting.kind == Kind::Tag ? Travel::NoWay : pet->runTo(meeting.goal, hurry);
    if (travel == Travel::UnderWay) return true;
    const int across = gapBetween(*pet, *other);
    if (travel == Travel::Arrived && napping) {
      pet->finishWith("sleep", other->poseLeft("sleep") + random_.below(seconds(2)), across);
      outbox.record(PlayRecord{"nap", pet->id()});
    } else if (travel == Travel::Arrived && meeting.kind == Kind::Dash) {
      pet->finishWith("alert", seconds(1));
    } else if (travel == Travel::Arrived || welcome) {
      // With text between them, a welcome is waved from afar.
      if (welcome) other->meet(*pet);
      pet->finishWith("greet", kGreetTicks, across);
      other->finishWith("greet", kGreetTicks, -across);
      outbox.record(PlayRecord{"greet", (welcome ? other : pet)->id()});
      outbox.play(Sound::Greet, pet->outfit().look);
    }
  }
  if (isIn(pet)) pet->stopPlaying();
  if (isIn(other) && !napping) other->stopPlaying();
  return false;
}

bool Company::playTag(Meeting& meeting, Pet& it, Pet& runner, Outbox& outbox) {
  const body::Terrain& terrain = runner.body().terrain();
  if (runner.runTo(meeting.goal, kAmble) != Travel::UnderWay) {
    // Cornered, it leaps to another ledge, or darts past.
    std::optional<Foothold> goal = awayFrom(runner, it.body().feet().x);
    if (!goal || std::abs(goal->offset.x - runner.body().foothold().offset.x) < terrain.size.x * kFine) {
      goal = terrain.pickLanding(toFine(runner.body().feet()), runner.body().foothold().ledge, random_);
      if (!goal) goal = awayFrom(runner, 2 * runner.body().feet().x - it.body().feet().x);
    }
    meeting.goal = goal.value_or(meeting.goal);
  }
  if (it.poseLeft("startled") > 0) return true;
  // Not while one is inside the other, since both then stand still.
  const int gap = distance(it.body().feet(), runner.body().feet());
  const bool touching = gap <= terrain.size.x && 4 * gap >= 3 * terrain.size.x;
  if (touching && meeting.age > seconds(1) && runner.body().ground() && it.body().ground()) {
    outbox.record(PlayRecord{"tag", it.id()});
    outbox.play(Sound::Tag, it.outfit().look);
    runner.pose("startled", kTaggedTicks, gapBetween(runner, it));
    meeting.goal = it.body().foothold();
    std::swap(meeting.pet, meeting.other);
    return true;
  }
  return it.runTo(runner.body().foothold(), kChase) != Travel::NoWay;
}

}  // namespace gardenling::roam
