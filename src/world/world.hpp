// A page, a visitor, pets, toys and a home. The world holds the order of a tick and the hand-over at the
// door, which are the same for every pet; the rules are in src/roam and src/home. The same seed and the same
// calls give the same records on every platform.
#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string_view>

#include "base/list.hpp"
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

// What the first pet does when its save was made with another pet file.
enum class OtherFile : std::uint8_t {
  // Its graph begins at Start.
  Restart,
  // The same, once the host has started it.
  Wait,
  // It goes on as it was before the save came, or two tabs would restart each other's graphs without end.
  KeepPet,
};

class World {
 public:
  // The one way to change a pet or the home between ticks. When it ends, the world hands pets over and lets
  // their graphs answer, without waiting for a tick.
  class Change {
   public:
    explicit Change(World& world) : world_(world) {}
    Change(const Change&) = delete;
    Change& operator=(const Change&) = delete;
    ~Change() { world_.settle(); }

    [[nodiscard]] door::Home& home() const { return *world_.home_; }
    [[nodiscard]] std::span<roam::Pet> pets() const { return world_.pets_; }
    [[nodiscard]] roam::Pet& pet() const { return world_.pets_.front(); }

   private:
    World& world_;
  };

  // With a null `makeHome` there is no garden, whatever the environment says.
  World(std::uint32_t seed, const Environment& environment, std::shared_ptr<const graph::PetFile> file,
        door::MakeHome makeHome);
  // Assignment would compile its many fields again; see base/values.hpp.
  World(const World&) = default;
  World& operator=(const World&) = delete;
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
  // Lives through time that the visitor spent away, leaving nothing in the outbox. `rest` is yet to come.
  void catchUp(int ticks, int rest = 0);
  // The last part of an absence has been lived through. After a long one the pet greets the visitor.
  void welcomeBack();
  [[nodiscard]] Outbox& outbox() { return outbox_; }
  [[nodiscard]] graph::Counts& counts() { return pets_.front().runner().counts(); }
  [[nodiscard]] Change change() { return Change(*this); }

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
  void hold(bool held) { pets_.front().hold(held); }
  void release();
  void leadTo(int node);
  // A click or a stroke.
  void touch(Target target, graph::Event event);
  // To every pet.
  void signal(std::string_view name);
  // A click on anything that cannot be picked up.
  void press(Role role, int id);

  // Puts a new toy in the hand, there or at the tray.
  Target takeToy(Role kind, std::optional<Point> at);
  void putToysAway() { toys_.putAway(); }

  // friends.cpp. It gives the friend its id, and returns 0 if there is no room.
  int addFriend(door::Friend who, std::shared_ptr<const graph::PetFile> file);
  bool removeFriend(int id);
  // The first pet, and then its friends.
  [[nodiscard]] std::span<const roam::Pet> pets() const { return pets_; }
  [[nodiscard]] const roam::Pet* findPet(int id) const;
  // The friends that the site lent, and the toys, move here from a world that this one replaces.
  void takeOverFrom(const World& replaced);

  [[nodiscard]] const door::Home& home() const { return *home_; }
  [[nodiscard]] door::PetFacts petFacts() const { return pet().facts(absent_); }

  [[nodiscard]] Tick tick() const { return outbox_.now; }
  // The first pet, whose home it is.
  [[nodiscard]] const roam::Pet& pet() const { return pets_.front(); }
  [[nodiscard]] body::Place place() const { return pet().place(); }
  [[nodiscard]] Scene scene(bool posed = false) const;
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
  void resume(const World& replaced, OtherFile otherFile);

 private:
  // world.cpp
  void step();
  void considerParty();
  void stepPet(roam::Pet& pet, bool awaited);
  void stepPlay();
  void decide(roam::Pet& pet, roam::Turn& turn);
  void settle();
  void handOver(roam::Pet& pet);
  void updateController(roam::Pet& pet);
  void noticeNewGift();
  // Of every pet that is on the page.
  void raise(graph::Event event);
  [[nodiscard]] roam::Turn beginTurn(const roam::Pet& pet);
  [[nodiscard]] bool dead(const roam::Pet& pet) const { return home_->dead(pet.id()); }
  // In viewport pixels, wherever the pet is.
  [[nodiscard]] Point feetOf(const roam::Pet& pet) const;

  // requests.cpp
  void putPetsBack(const roam::Pet* except);

  // friends.cpp
  [[nodiscard]] roam::Pet* petOf(Target target);
  void join(door::Friend who, std::shared_ptr<const graph::PetFile> file);
  void gatherResidents();
  // Brings a new friend and the first pet to the same side of the door. True while they wait at home to meet.
  bool bringTogether();
  [[nodiscard]] Outbox& outboxOf(const roam::Pet& pet);
  // Moves what a friend has said, played and emitted to the outbox.
  void hear(const roam::Pet& pet);

  // The pets and the home point to it, so it stays put when the world is moved. A copy of the world shares
  // it, and so is good only for running ahead.
  std::shared_ptr<Environment> environment_;
  body::Visitor visitor_;
  List<roam::Pet> pets_;
  roam::Toys toys_;
  roam::Company company_;
  std::uint32_t seed_;
  int lastFriendId_ = door::kFirstLentId - 1;
  door::MakeHome makeHome_;
  door::AnyHome home_;

  Outbox outbox_;
  // What the friend whose turn it is has done. Most of it is never told.
  Outbox friendsOutbox_;
  // The friend that was last heard, and the tick until which the others keep quiet.
  int lastHeard_ = 0;
  Tick quietUntil_ = 0;
  bool absent_ = false;
  // Of the absence under way.
  int ticksAway_ = 0;
};

}  // namespace gardenling::world
