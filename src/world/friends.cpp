// The friends' part of a tick, their way through the door, and their coming and going.
#include <algorithm>
#include <utility>

#include "world/world.hpp"

namespace gardenling::world {

namespace {

const std::shared_ptr<const graph::PetFile>& builtIn() {
  static const std::shared_ptr<const graph::PetFile> file = graph::builtIn();
  return file;
}

}  // namespace

const roam::Pet* World::findPet(int id) const {
  const auto found = std::ranges::find(pets_, id, &roam::Pet::id);
  return found == pets_.end() ? nullptr : &*found;
}

roam::Pet* World::petOf(Target target) {
  const auto found = std::ranges::find(pets_, target.role == Role::Friend ? target.id : 0, &roam::Pet::id);
  return found == pets_.end() || !target.isPet() ? nullptr : &*found;
}

int World::addFriend(door::Friend who, std::shared_ptr<const graph::PetFile> file) {
  const auto isLent = [](const roam::Pet& each) { return each.id() >= door::kFirstLentId; };
  if (std::ranges::count_if(pets_, isLent) == door::kMostFriends || lastFriendId_ == kForever) return 0;
  who.id = ++lastFriendId_;
  join(std::move(who), std::move(file));
  return lastFriendId_;
}

void World::join(door::Friend who, std::shared_ptr<const graph::PetFile> file) {
  const std::uint32_t seed = seed_ + static_cast<std::uint32_t>(who.id) * 0x9e3779b9U;
  roam::Pet& joined = pets_.emplace_back(seed, *environment_, std::move(file), std::move(who));
  joined.sense();
  joined.arrive();
  if (joined.atHome()) home_->host(joined.who(), kFrontGarden);
  updateFriend(joined);
}

bool World::removeFriend(int id) {
  const auto found = std::ranges::find(pets_, id, &roam::Pet::id);
  if (id == 0 || found == pets_.end()) return false;
  if (home_) home_->host(found->who(), std::nullopt);
  pets_.erase(found);
  return true;
}

void World::gatherResidents() {
  if (!home_) return;
  const std::vector<door::Friend> residents = home_->residents();
  for (std::size_t i = pets_.size(); i-- > 1;) {
    const door::Friend& who = pets_[i].who();
    const auto same = std::ranges::find(residents, who.id, &door::Friend::id);
    if (who.grown() && (same == residents.end() || same->outfit != who.outfit)) removeFriend(who.id);
  }
  for (const door::Friend& resident : residents) {
    if (roam::Pet* here = petOf({Role::Friend, resident.id})) {
      here->rename(resident.name);
    } else {
      join(resident, builtIn());
    }
  }
}

void World::takeOverFrom(const World& replaced) {
  pets_.erase(pets_.begin() + 1, pets_.end());
  for (const roam::Pet& each : replaced.pets().subspan(1)) {
    pets_.push_back(each);
    pets_.back().moveInto(*environment_);
  }
  if (home_) home_->keepGuestsOf(*replaced.home_);
  toys_ = replaced.toys_;
  company_ = replaced.company_;
  lastFriendId_ = replaced.lastFriendId_;
  sense(replaced.environment());
}

Point World::feetOf(const roam::Pet& pet) const {
  if (pet.id() == 0) return feet();
  return pet.atHome() ? environment_->toVisible(home_->guestPosition(pet.id())) : pet.body().feet();
}

void World::stepFriend(roam::Pet& pet) {
  pet.passTime(false);
  if (pet.atHome()) {
    if (pet.waitForOuting(false) || toys_.beckons(pet)) pet.takeOuting(feetOf(pet));
    return updateFriend(pet);
  }
  // It has no needs, and goes in by itself unless the dock is folded.
  unheard_.now = tick();
  roam::Turn turn{visitor_, {.needCalls = !pet.livesOut()}, false, unheard_};
  pet.considerGoingHome(turn);
  updateFriend(pet);
  if (pet.move(turn)) decideFor(pet, turn);
}

void World::decideFor(roam::Pet& pet, roam::Turn& turn) {
  updateFriend(pet);
  pet.decide(turn);
  for (Speech& speech : unheard_.speech) {
    outbox_.speech.push_back({Role::Friend, std::move(speech.text), speech.ticks, pet.id()});
    outbox_.play(Sound::Talk);
  }
  for (const Record& record : unheard_.records) {
    if (record.as<EmitRecord>() != nullptr) outbox_.record(record.content);
  }
  unheard_.clear();
}

void World::updateFriend(roam::Pet& pet) {
  const bool wasHome = pet.updateController(Controller::Garden) == Controller::Garden;
  if (!home_ || wasHome == pet.atHome()) return;
  home_->host(pet.who(), pet.atHome() ? std::optional{pet.arrival()} : std::nullopt);
}

}  // namespace gardenling::world
