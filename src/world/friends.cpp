// Friends joining and leaving the world, and how much of them is heard.
#include <algorithm>
#include <utility>

#include "base/values.hpp"
#include "catalog/given_names.hpp"
#include "world/world.hpp"

namespace gardenling::world {

namespace {

// After one friend's sounds the others keep quiet for this long, so that a crowd makes no din.
constexpr int kQuietTicks = seconds(1);

static_assert(kLentNames.size() >= static_cast<int>(door::kMostFriends));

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
  // In the list's order, so that a site's friends have the same names on every page.
  for (int place = 0; who.name.empty(); ++place) {
    const auto hasIt = [&](const roam::Pet& each) { return each.who().name == kLentNames[place]; };
    if (place == kLentNames.size() || std::ranges::none_of(pets_, hasIt)) who.name = kLentNames[place];
  }
  // A site's own graph decides for itself.
  if (!file->hasOwnGraph && !pet().file()->hasOwnGraph) who.newFor = door::kNewTicks;
  join(std::move(who), std::move(file));
  return lastFriendId_;
}

void World::join(door::Friend who, std::shared_ptr<const graph::PetFile> file) {
  std::uint32_t seed = seed_ + static_cast<std::uint32_t>(who.id) * 0x9e3779b9U;
  roam::Pet& joined = pets_.emplace_back(seed, *environment_, std::move(file), std::move(who));
  joined.sense();
  home_->receive(joined.who(), kFrontGarden, false);
  joined.arrive();
  handOver(joined);
}

bool World::removeFriend(int id) {
  if (id == 0 || findPet(id) == nullptr) return false;
  home_->release(id, outbox_);
  pets_.eraseIf([&](const roam::Pet& each) { return each.id() == id; });
  return true;
}

void World::gatherResidents() {
  const List<door::Friend> residents = home_->residents();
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

bool World::bringTogether() {
  roam::Pet& first = pets_.front();
  const auto newcomer = std::ranges::find(pets_, true, &roam::Pet::isNew);
  if (newcomer == pets_.end() || !environment_->hasGarden) return false;
  const bool grown = newcomer->who().grown();
  // From a closed house both come out by themselves. Only a friend that has just been pulled up is worth
  // meeting in there, unseen.
  const bool folded = environment_->folded;
  if (folded && !(grown && (first.atHome() || newcomer->sitsOut()))) return false;

  if (newcomer->atHome()) {
    if (first.atLeisure()) first.callHome();
    if (!home_->welcome(newcomer->id())) return true;
    newcomer->meet(first);
    if (!folded) newcomer->linger();
  } else if (first.atHome() && newcomer->atLeisure()) {
    if (!grown && first.mayGoOut() && home_->freeToLeave(0, false, true)) {
      first.takeOuting(feetOf(first));
      handOver(first);
    } else {
      newcomer->callHome();
    }
  }
  return false;
}

void World::takeOverFrom(const World& replaced) {
  while (pets_.size() > 1) pets_.pop_back();
  for (const roam::Pet& each : replaced.pets().subspan(1)) {
    pets_.push_back(each);
    pets_.back().moveInto(*environment_);
  }
  home_->keepFriendsOf(*replaced.home_);
  replace(toys_, replaced.toys_);
  replace(company_, replaced.company_);
  lastFriendId_ = replaced.lastFriendId_;
  sense(replaced.environment());
}

Outbox& World::outboxOf(const roam::Pet& pet) {
  if (pet.id() == 0) return outbox_;
  friendsOutbox_.voice = pet.outfit().look;
  return friendsOutbox_;
}

void World::hear(const roam::Pet& pet) {
  if (friendsOutbox_.empty()) return;
  for (const Speech& speech : friendsOutbox_.speech)
    outbox_.say(Role::Friend, speech.text, speech.ticks, pet.id());
  // Any other record would be taken for the first pet's.
  for (const Record& record : friendsOutbox_.records) {
    if (record.as<EmitRecord>() != nullptr) outbox_.record(EmitRecord{}, record.name);
  }
  if (!friendsOutbox_.sounds.empty() && (pet.id() == lastHeard_ || tick() >= quietUntil_)) {
    for (const Sound sound : friendsOutbox_.sounds) outbox_.sounds.push_back(sound);
    lastHeard_ = pet.id();
    quietUntil_ = tick() + kQuietTicks;
  }
  friendsOutbox_.clear();
}

}  // namespace gardenling::world
