// The order of one tick, and the hand-over at the door. Requests are in requests.cpp.
#include "world/world.hpp"

#include <algorithm>
#include <utility>

#include "base/archive.hpp"
#include "base/values.hpp"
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
      home_(kHomesExist && makeHome != nullptr ? makeHome(seed, *environment_) : nullptr) {
  pets_.emplace_back(seed, *environment_, std::move(file), door::Friend{});
  sense(environment);
}

void World::sense(const Environment& environment) {
  const Change change(*this);
  replace(*environment_, environment);
  outbox_.voice = environment.outfit.look;
  environment_->hasGarden = environment.hasGarden && makeHome_ != nullptr;
  change.home().sense();
  for (roam::Pet& each : change.pets()) each.sense();
  toys_.sense(*environment_);
}

void World::run(int ticks) {
  for (int i = 0; i < ticks; ++i) step();
}

void World::step() {
  friendsOutbox_.now = ++outbox_.now;
  home_->stepGifts(absent_, outbox_);
  noticeNewGift();
  if (visitor_.wait() && !absent_) {
    for (roam::Pet& each : pets_) {
      if (!each.atHome()) each.raise(graph::Event::Idle);
    }
  }
  // With no needs, friends have nothing to live through while the visitor is away.
  const auto living = std::span(pets_).first(absent_ ? 1 : pets_.size());
  roam::Pet& first = living.front();
  for (roam::Pet& each : living) each.passTime(absent_);
  if (first.controller() == Controller::Intro) updateController(first);
  considerParty();
  home_->stepPets(petFacts(), outbox_);
  const bool meeting = kHomesExist && !absent_ && bringTogether();
  for (roam::Pet& each : living) stepPet(each, meeting && (each.id() == 0 || each.isNew()));
  if (!absent_) stepPlay();
  if (home_->stepCompanions(petFacts(), outbox_)) first.startle(outbox_);
  if (first.controller() == Controller::Game) updateController(first);
  if (kHomesExist && outbox_.heard < outbox_.records.size() && home_->hear(petFacts(), outbox_))
    first.showHearts();
}

// The party for a full album is held where it is seen: in the garden, or else on the page.
void World::considerParty() {
  constexpr int kPartyOnThePage = seconds(8);
  if (absent_ || !home_->partyDue()) return;
  roam::Pet& first = pets_.front();
  if (first.controller() != Controller::Garden && first.controller() != Controller::Graph) return;
  const bool inGarden = first.atHome() && !environment_->page.gardenHidden;
  if (!home_->beginParty(inGarden, outbox_) || inGarden) return;
  first.perform("celebrate", kPartyOnThePage, feetOf(first));
  outbox_.play(Sound::Celebrate);
  handOver(first);
}

void World::stepPet(roam::Pet& pet, bool awaited) {
  updateController(pet);
  if (pet.atHome()) {
    const bool due = !awaited && pet.waitForOuting(absent_) &&
                     home_->freeToLeave(pet.id(), pet.livesOut(), pet.neverOut());
    if (!due && (absent_ || toys_.empty() || !toys_.beckons(pet))) return;
    pet.takeOuting(feetOf(pet));
  } else if (dead(pet)) {
    pet.putHome(kFrontGarden);
  } else {
    roam::Turn turn = beginTurn(pet);
    pet.considerGoingHome(turn);
    updateController(pet);
    if (pet.move(turn)) decide(pet, turn);
  }
  handOver(pet);
}

void World::stepPlay() {
  if (pets_.size() == 1 && toys_.empty() && pet().pastime() == roam::Pastime::None) return;
  if (toys_.step(pets_, outbox_)) home_->treatEaten();
  company_.step(pets_, *environment_, outbox_);
  for (roam::Pet& each : pets_) {
    // Whoever has just left a game goes on with its graph in this same tick.
    if (each.controller() == Controller::Play && each.pastime() == roam::Pastime::None) {
      roam::Turn turn = beginTurn(each);
      decide(each, turn);
    }
    updateController(each);
  }
}

bool World::falling() const {
  return toys_.moving() || std::ranges::find(pets_, Place::Air, &roam::Pet::place) != pets_.end();
}

roam::Turn World::beginTurn(const roam::Pet& pet) {
  return {visitor_, home_->needs(pet.id(), pet.livesOut()), absent_, outboxOf(pet)};
}

void World::decide(roam::Pet& pet, roam::Turn& turn) {
  updateController(pet);
  // A crowd's hops and landings would be a din.
  friendsOutbox_.sounds.clear();
  pet.decide(turn);
  hear(pet);
  if (!turn.unlocked.empty()) home_->unlockByGraph(turn.unlocked, outbox_);
}

void World::raise(graph::Event event) {
  for (roam::Pet& each : pets_) {
    if (each.place() == Place::Page) each.raise(event);
  }
}

void World::noticeNewGift() {
  if (home_->takeNewGift()) raise(graph::Event::Gift);
}

void World::runPaused(int ticks) {
  for (roam::Pet& each : pets_) each.fadeHearts(ticks);
  for (int i = 0; i < ticks && falling(); ++i) {
    toys_.fall(outbox_);
    for (roam::Pet& each : pets_) {
      if (each.place() != Place::Air) continue;
      roam::Turn turn = beginTurn(each);
      each.fall(turn.outbox);
      decide(each, turn);
      handOver(each);
    }
  }
}

void World::catchUp(int ticks, int rest) {
  home_->beginAbsence(ticksAway_ + ticks + rest >= body::kMissedAfter);
  Outbox unread = outbox_;
  outbox_.clear();
  absent_ = true;
  home_->notice(petFacts());
  run(ticks);
  absent_ = false;
  home_->notice(petFacts());
  visitor_.lookAgain();
  ticksAway_ += ticks;
  unread.now = tick();
  replace(outbox_, std::as_const(unread));
}

void World::welcomeBack() {
  const bool afterLong = std::exchange(ticksAway_, 0) >= body::kMissedAfter;
  home_->welcomeBack(afterLong);
  for (roam::Pet& each : pets_) {
    if (afterLong && home_->claim(each.id()) != Controller::Faint) each.greet(outboxOf(each));
  }
  // The first pet speaks for all.
  friendsOutbox_.clear();
}

void World::settle() {
  if (kHomesExist) gatherResidents();
  noticeNewGift();
  for (roam::Pet& each : pets_) {
    // A round of the game begins at once, wherever the pet was.
    if (home_->claim(each.id()) == Controller::Game && each.controller() != Controller::Game)
      each.putHome(kFrontGarden);
    handOver(each);
    roam::Turn turn = beginTurn(each);
    decide(each, turn);
    updateController(each);
  }
  home_->notice(petFacts());
  if (kHomesExist) home_->hear(petFacts(), outbox_);
}

void World::handOver(roam::Pet& pet) {
  if (const Place left = pet.takeLastPlace(); left != pet.place()) {
    if (pet.id() == 0) outbox_.record(PlaceRecord{nameOf(pet.place())});
    if (pet.atHome()) home_->receive(pet.who(), pet.arrival(), pet.livesOut());
    if (left == Place::Garden) home_->release(pet.id(), outbox_);
  }
  updateController(pet);
}

void World::updateController(roam::Pet& pet) {
  const Controller displaced = pet.updateController(home_->claim(pet.id()));
  const Controller controller = pet.controller();
  if (controller == displaced) return;
  if (displaced == Controller::Game) home_->endGame(petFacts(), outbox_);
  if (pet.atHome() && (controller == Controller::Game || controller == Controller::Intro))
    home_->release(pet.id(), outbox_);
}

Point World::feetOf(const roam::Pet& pet) const {
  return pet.atHome() ? environment_->toVisible(home_->position(pet.id())) : pet.body().feet();
}

Scene World::scene(bool posed) const {
  Scene scene;
  scene.posed = posed;
  scene.tick = tick();
  scene.night = environment_->night();
  scene.reducedMotion = environment_->reducedMotion;
  if (kHomesExist) scene.weather = environment_->weather().value_or(Weather{});
  if (!pet().atHome()) scene.pet.figure = pet().figure();
  home_->show(petFacts(), scene);
  // A home file may name a sprite that the built-in pet lacks.
  std::string_view& sprite = scene.pet.figure.sprite;
  if (kHomesExist && scene.home != nullptr && !sprite.empty() && pet().file()->sprites.empty() &&
      art::find(sprite) == nullptr) {
    sprite = "emote-joy";
  }
  pet().dress(scene.pet.figure);
  // A mess must not hang in the air over the page's text, once its ledge has scrolled away.
  for (Actor& actor : scene.actors) {
    if (!kHomesExist || actor.role != Role::Mess || !actor.figure.onPage) continue;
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
  int ticks = home_->ticksUntilChange(petFacts());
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
  home_->describe(archive);
  archive.object("visitor", visitor_);
  // Pets that a site lends are not saved. Any others that a later version adds go through as they are.
  archive.enterList("pets", 1, kForever);
  roam::Pet& first = pets_.front();
  archive.object({}, first);
  archive.leave();
  if (!archive.loading()) return;
  // The save is already as the hand-over left it, so the home is told nothing.
  first.takeLastPlace();
  first.updateController(home_->claim(0));
}

void World::resume(const World& replaced, OtherFile otherFile) {
  roam::Pet& first = pets_.front();
  if (otherFile == OtherFile::Wait && first.graphIsNew()) first.runner().wait();
  if (otherFile == OtherFile::KeepPet && first.runner().fileIsNew()) {
    roam::Pet saved = first;
    replace(first, replaced.pet());
    first.moveInto(*environment_);
    replace(counts(), std::as_const(saved.runner().counts()));
    if (saved.atHome() && !first.atHome()) home_->release(0, outbox_);
    if (first.atHome() && !saved.atHome()) home_->receive(first.who(), first.arrival(), first.livesOut());
  }
  outbox_.clear();
  home_->resume(*replaced.home_);
  takeOverFrom(replaced);
}

}  // namespace gardenling::world
