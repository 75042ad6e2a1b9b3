// A page, a visitor, pets, toys, and perhaps a home. The world holds the order of a tick and the hand-over at
// the door; the rules are in src/roam and src/home. The same seed and the same calls give the same records on
// every platform.
#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "door/home.hpp"
#include "roam/company.hpp"
#include "roam/pet.hpp"
#include "roam/toys.hpp"

namespace gardenling::world {

// Something that the visitor can point at.
struct Target {
  Role role = Role::Pet;
  int id = 0;

  [[nodiscard]] bool isPet() const { return role == Role::Pet || role == Role::Friend; }
  [[nodiscard]] bool isToy() const { return role == Role::Ball || role == Role::Treat; }
};

class World {
 public:
  // With a null `makeHome` there is no garden, whatever the environment says.
  World(std::uint32_t seed, const Environment& environment, std::shared_ptr<const graph::PetFile> file,
        door::MakeHome makeHome);
  // A world in which nothing has happened, with this one's environment, pet file and kind of home.
  [[nodiscard]] World anew(std::uint32_t seed) const {
    return {seed, environment(), pet().file(), makeHome_};
  }

  [[nodiscard]] const Environment& environment() const { return *environment_; }
  void sense(const Environment& environment);
  // The window on the garden has moved.
  void senseWindow(const Rect& area) { environment_->gardenArea = area; }
  // The visitor did something, perhaps with the pointer.
  void senseVisitor(std::optional<Point> pointer);

  void run(int ticks);
  // Lets what is in the air come down while no time passes.
  void runPaused(int ticks);
  // Lives through time that the visitor spent away, leaving nothing in the outbox.
  void catchUp(int ticks);
  // The last part of an absence has been lived through. After a long one the pet greets the visitor.
  void welcomeBack();
  [[nodiscard]] Outbox& outbox() { return outbox_; }
  [[nodiscard]] graph::Counts& counts() { return pets_.front().counts(); }

  // requests.cpp. Places are viewport pixels and speeds pixels a second.
  // With `atStart` the pet goes to the page and begins the graph. Otherwise it stays where it is.
  void use(std::shared_ptr<const graph::PetFile> file, bool atStart);
  // Of a pet or a toy; the next three act on whatever is held. Refusals: dead, no-target.
  Outcome grab(Target target, std::optional<Point> grip);
  void drag(Point grip);
  // With no speed, a toy is tossed. A ball that a mouse threw is brought to the pointer.
  void drop(std::optional<Point> speed, bool byMouse);
  void putBack();
  void moveTo(Point feet);
  void goHome();
  // Refusals: dead, fainted, playing, held.
  Outcome goOut();
  void introduce();
  // See roam::Pet. These two are also refused when it is dead.
  Outcome goTo(const std::optional<Rect>& target, bool cut);
  Outcome perform(std::string_view sprite, int ticks);
  void aim(const Rect& target, bool cut);
  void holdOn() { first().holdOn(); }
  void release();
  void leadTo(int node);
  // A click or a stroke.
  void touch(Target target, graph::Event event);
  void signal(std::string_view name);
  // A click on anything that cannot be picked up.
  void press(Role role, int id);

  // Puts a new toy in the hand, there or at the tray.
  Target takeToy(Role kind, std::optional<Point> at);
  void putToysAway() { toys_.putAway(); }

  // friends.cpp. It gives the friend its id, and returns 0 if there is no room.
  int addFriend(door::Friend who, std::shared_ptr<const graph::PetFile> file);
  bool removeFriend(int id);
  // The home's grown friends may have changed.
  void gatherResidents();
  // The first pet, and then its friends.
  [[nodiscard]] std::span<const roam::Pet> pets() const { return pets_; }
  [[nodiscard]] const roam::Pet* findPet(int id) const;
  // The friends that the site lent, and the toys, move here from a world that this one replaces.
  void takeOverFrom(const World& replaced);

  // Null if there is none. After asking something of it directly, call whichever of the next three applies.
  [[nodiscard]] door::Home* home() { return home_.get(); }
  [[nodiscard]] const door::Home* home() const { return home_.get(); }
  [[nodiscard]] door::PetFacts petFacts() const { return pet().facts(absent_); }
  // Its claim on the pet may have changed.
  void handOver();
  // It wants the pet at once.
  void bringPetHome();
  // Gifts were unlocked; `news` if the pet is to notice.
  void giftsChanged(bool news);

  [[nodiscard]] Tick tick() const { return outbox_.now; }
  // The first pet, whose home it is.
  [[nodiscard]] const roam::Pet& pet() const { return pets_.front(); }
  [[nodiscard]] body::Place place() const { return pet().place(); }
  [[nodiscard]] Scene scene() const;
  // Ticks until the scene or the outbox may next change, apart from the sprites' own frames.
  [[nodiscard]] int ticksUntilHomeChanges() const;
  [[nodiscard]] int ticksUntilPageChanges() const;
  [[nodiscard]] int ticksUntilChange() const {
    return std::min(ticksUntilHomeChanges(), ticksUntilPageChanges());
  }

  // Something is in the air, and comes down even in a paused world.
  [[nodiscard]] bool falling() const;

  void describe(Archive& archive);
  // Call after loading: carries on with what no save holds, from the world that this one replaces.
  void resume(const World& replaced);

 private:
  roam::Pet& first() { return pets_.front(); }
  void step();
  void stepPet();
  void stepPetOutside();
  void stepPlay();
  void putPetsBack(const roam::Pet* except);
  [[nodiscard]] std::span<roam::Pet> friends() { return std::span(pets_).subspan(1); }
  [[nodiscard]] roam::Pet* petOf(Target target);
  void join(door::Friend who, std::shared_ptr<const graph::PetFile> file);
  void stepFriend(roam::Pet& pet);
  void decideFor(roam::Pet& pet, roam::Turn& turn);
  void updateFriend(roam::Pet& pet);
  [[nodiscard]] Point feetOf(const roam::Pet& pet) const;
  void considerParty();
  void decide(roam::Turn& turn);
  // Every request that may move the pet ends with this, which lets the graph answer without waiting for a
  // tick.
  void finishRequest();
  void crossDoor();
  void updateController();
  [[nodiscard]] roam::Turn beginTurn();
  [[nodiscard]] Controller homeClaim() const { return home_ ? home_->claim() : Controller::Garden; }
  [[nodiscard]] bool dead() const { return home_ && home_->dead(); }
  // In viewport pixels, wherever the pet is.
  [[nodiscard]] Point feet() const;

  // The pets and the home point to it, so it stays put when the world is moved. A copy of the world shares
  // it, and so is good only for running ahead.
  std::shared_ptr<Environment> environment_;
  body::Visitor visitor_;
  std::vector<roam::Pet> pets_;
  roam::Toys toys_;
  roam::Company company_;
  std::uint32_t seed_;
  int lastFriendId_ = door::kFirstLentId - 1;
  door::MakeHome makeHome_;
  door::OptionalHome home_;

  Outbox outbox_;
  // Friends run with this one, so that a crowd makes no din and its nodes no events.
  Outbox unheard_;
  bool absent_ = false;
  // Of the absence under way.
  int ticksAway_ = 0;
  // Where the home and the records last had the pet.
  body::Place toldPlace_ = body::Place::Garden;
};

}  // namespace gardenling::world
