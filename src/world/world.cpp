// The order of one tick, and the hand-over at the door. Requests are in requests.cpp.
#include "world/world.hpp"

#include <algorithm>
#include <utility>

#include "base/archive.hpp"
#include "catalog/art.hpp"

namespace gardenling::world {

using body::Place;

World::World(std::uint32_t seed, const Environment& environment, std::shared_ptr<const graph::PetFile> file,
             door::MakeHome makeHome)
    : environment_(std::make_shared<Environment>(environment)),
      toys_(seed),
      company_(seed),
      seed_(seed),
      makeHome_(makeHome),
      home_(makeHome != nullptr ? makeHome(seed, *environment_) : nullptr) {
  pets_.emplace_back(seed, *environment_, std::move(file));
  sense(environment);
}

void World::sense(const Environment& environment) {
  *environment_ = environment;
  environment_->hasGarden = environment.hasGarden && home_;
  if (home_) home_->sense();
  for (roam::Pet& each : pets_) each.sense();
  toys_.sense(*environment_);
  gatherResidents();
  finishRequest();
}

void World::run(int ticks) {
  for (int i = 0; i < ticks; ++i) step();
}

void World::step() {
  ++outbox_.now;
  if (home_ && home_->stepGifts(absent_, outbox_) && place() == Place::Page)
    first().raise(graph::Event::Gift);
  if (visitor_.wait() && !absent_) {
    for (roam::Pet& each : pets_) {
      if (!each.atHome()) each.raise(graph::Event::Idle);
    }
  }
  stepPet();
  if (!absent_) stepPlay();
  if (home_ && home_->stepCompanions(petFacts(), outbox_)) first().startle(outbox_);
  if (pet().controller() == Controller::Game) updateController();
}

void World::stepPet() {
  first().passTime(absent_);
  if (pet().controller() == Controller::Intro) updateController();
  considerParty();
  if (home_) home_->stepPet(petFacts(), outbox_);
  updateController();
  if (pet().atHome()) {
    const bool due = first().waitForOuting(absent_) && home_->freeToLeave(pet().livesOut(), pet().neverOut());
    if (!due && (absent_ || toys_.empty() || !toys_.beckons(pet()))) return;
    first().takeOuting(feet());
  } else if (dead()) {
    first().putHome(kFrontGarden);
  } else {
    stepPetOutside();
  }
  handOver();
}

// The party for a full album is held where it is seen: in the garden, or else on the page.
void World::considerParty() {
  constexpr int kPartyOnThePage = seconds(8);
  if (absent_ || !home_ || !home_->partyDue()) return;
  const Controller controller = pet().controller();
  if (controller != Controller::Garden && controller != Controller::Graph) return;
  const bool inGarden = pet().atHome() && !environment_->page.gardenHidden;
  if (!home_->beginParty(inGarden, outbox_) || inGarden) return;
  first().perform("celebrate", kPartyOnThePage, feet());
  outbox_.play(Sound::Celebrate);
  handOver();
}

void World::stepPetOutside() {
  roam::Turn turn = beginTurn();
  first().considerGoingHome(turn);
  updateController();
  if (first().move(turn)) decide(turn);
}

void World::stepPlay() {
  if (pets_.size() == 1 && toys_.empty() && pet().pastime() == roam::Pastime::None) return;
  for (roam::Pet& each : friends()) stepFriend(each);
  if (toys_.step(pets_, outbox_) && home_) home_->treatEaten();
  company_.step(pets_, *environment_, outbox_);
  // Whoever has just left a game goes on with its graph in this same tick.
  roam::Turn turn = beginTurn();
  if (pet().controller() == Controller::Play && pet().pastime() == roam::Pastime::None) decide(turn);
  updateController();
  for (roam::Pet& each : friends()) updateFriend(each);
}

bool World::falling() const {
  return toys_.moving() || std::ranges::find(pets_, Place::Air, &roam::Pet::place) != pets_.end();
}

roam::Turn World::beginTurn() {
  return {visitor_, home_ ? home_->needs(pet().livesOut()) : door::Needs{}, absent_, outbox_};
}

void World::decide(roam::Turn& turn) {
  updateController();
  first().decide(turn);
  if (home_ && !turn.unlocked.empty()) home_->unlockByGraph(turn.unlocked, outbox_);
}

void World::runPaused(int ticks) {
  first().fadeHearts(ticks);
  for (int i = 0; i < ticks && falling(); ++i) {
    toys_.fall(outbox_);
    for (roam::Pet& each : friends()) {
      if (each.place() == Place::Air) each.fall(unheard_);
      updateFriend(each);
    }
    unheard_.clear();
    if (place() != Place::Air) continue;
    roam::Turn turn = beginTurn();
    first().fall(outbox_);
    decide(turn);
    handOver();
  }
}

void World::catchUp(int ticks) {
  Outbox unread = std::exchange(outbox_, Outbox{.now = tick()});
  absent_ = true;
  if (home_) home_->notice(petFacts());
  run(ticks);
  absent_ = false;
  if (home_) home_->notice(petFacts());
  visitor_.lookAgain();
  ticksAway_ += ticks;
  if (home_) home_->recall(outbox_.records);
  unread.now = tick();
  outbox_ = std::move(unread);
}

void World::welcomeBack() {
  const bool afterLong = std::exchange(ticksAway_, 0) >= body::kMissedAfter;
  if (home_) home_->welcomeBack(afterLong);
  if (afterLong && homeClaim() != Controller::Faint) first().greet(outbox_);
}

void World::finishRequest() {
  for (roam::Pet& each : friends()) {
    roam::Turn turn{visitor_, {}, false, unheard_};
    decideFor(each, turn);
  }
  handOver();
  roam::Turn turn = beginTurn();
  decide(turn);
  updateController();
  if (home_) home_->notice(petFacts());
}

void World::handOver() {
  crossDoor();
  updateController();
}

void World::crossDoor() {
  if (place() == toldPlace_) return;
  const Place left = std::exchange(toldPlace_, place());
  outbox_.record(PlaceRecord{nameOf(place())});
  if (home_ && pet().atHome()) home_->receive(pet().arrival(), pet().livesOut());
  if (home_ && left == Place::Garden) home_->release(outbox_);
}

void World::updateController() {
  const Controller displaced = first().updateController(homeClaim());
  const Controller controller = pet().controller();
  if (!home_ || controller == displaced) return;
  if (displaced == Controller::Game) home_->endGame(petFacts(), outbox_);
  if (pet().atHome() && (controller == Controller::Game || controller == Controller::Intro))
    home_->release(outbox_);
}

Point World::feet() const {
  return pet().atHome() ? environment_->toVisible(home_->position()) : pet().body().feet();
}

Scene World::scene() const {
  Scene scene;
  scene.tick = tick();
  scene.night = environment_->night();
  scene.reducedMotion = environment_->reducedMotion;
  scene.weather = environment_->weather().value_or(Weather{});
  if (!pet().atHome()) scene.pet.figure = pet().figure();
  if (home_) home_->show(petFacts(), scene);
  // A home file may name a sprite that the built-in pet lacks.
  std::string_view& sprite = scene.pet.figure.sprite;
  if (scene.home != nullptr && !sprite.empty() && pet().file()->sprites.empty() &&
      art::find(sprite) == nullptr) {
    sprite = "emote-joy";
  }
  pet().dress(scene.pet.figure);
  // A mess must not hang in the air over the page's text, once its ledge has scrolled away.
  for (Actor& actor : scene.actors) {
    if (actor.role != Role::Mess || !actor.figure.onPage) continue;
    actor.figure.at = pet().body().terrain().restingPlace(actor.figure.at);
  }
  for (const roam::Pet& each : pets().subspan(1)) {
    if (each.atHome()) continue;
    scene.actors.push_back({each.figure(), Role::Friend, each.id()});
    each.dress(scene.actors.back().figure);
  }
  toys_.show(scene);
  return scene;
}

int World::ticksUntilHomeChanges() const {
  int ticks = home_ ? home_->ticksUntilChange(petFacts()) : kForever;
  for (const roam::Pet& each : pets_) {
    if (each.atHome()) ticks = std::min(ticks, each.ticksUntilChange());
  }
  return ticks;
}

int World::ticksUntilPageChanges() const {
  int ticks = toys_.ticksUntilChange();
  // Pets in company have their ideas on the second.
  if (pets_.size() > 1) ticks = std::min(ticks, seconds(1) - static_cast<int>(tick() % seconds(1)));
  for (const roam::Pet& each : pets_) {
    if (!each.atHome()) ticks = std::min({ticks, each.ticksUntilChange(), visitor_.ticksUntilChange()});
  }
  return ticks;
}

void World::describe(Archive& archive) {
  archive.number("tick", outbox_.now, Tick{0}, kLastTick);
  if (home_) home_->describe(archive);
  archive.object("visitor", visitor_);
  // Pets that a site lends are not saved. Any others that a later version adds go through as they are.
  archive.enterList("pets", 1, kForever);
  archive.object({}, first());
  archive.leave();
  if (!archive.loading()) return;
  toldPlace_ = place();
  // The save is already as the hand-over left it, so the home is told nothing.
  first().updateController(homeClaim());
}

void World::resume(const World& replaced) {
  outbox_.clear();
  if (home_) home_->resume(*replaced.home_);
  takeOverFrom(replaced);
}

}  // namespace gardenling::world
