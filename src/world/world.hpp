// One pet's whole world. It takes requests, steps the features in one order, and gives records and a Scene.
// The rules are in the features. The same seed and the same calls give the same records on every platform.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>

#include "birds/birds.hpp"
#include "fair/fair.hpp"
#include "garden/collection.hpp"
#include "world/environment.hpp"
#include "world/home_life.hpp"
#include "world/page_life.hpp"

namespace gardenling::world {

// However long the visitor was away, no more than this is lived through.
constexpr int kLongestAbsence = minutes(30);

// An introduction lasts while the host shows a short bubble, and begins with a wave.
constexpr int kIntroTicks = seconds(7);
constexpr int kWaveTicks = seconds(3);

class World {
 public:
  World(std::uint32_t seed, const Environment& environment, std::shared_ptr<const graph::PetFile> file);

  [[nodiscard]] const Environment& environment() const { return environment_; }
  void sense(const Environment& environment);
  // The window on the garden has moved.
  void showArea(const Rect& area) { environment_.gardenArea = area; }
  // The visitor did something, perhaps with the pointer.
  void notice(std::optional<Point> pointer);
  // With `atStart` the pet goes to the page and begins the graph. Otherwise it stays where it is.
  void use(std::shared_ptr<const graph::PetFile> file, bool atStart);

  void run(int ticks);
  // Lets a pet in the air come down while no time passes.
  void settle(int ticks);
  // Lives through time that the visitor spent away, leaving nothing in the outbox.
  void catchUp(int ticks);
  [[nodiscard]] Outbox& outbox() { return outbox_; }

  // Handling. Places are viewport pixels and speeds pixels a second. Refusal: dead.
  Outcome grab(std::optional<Point> grip);
  void drag(Point grip) { page_.dragTo(grip); }
  void drop(Point speed);
  void putBack();
  void moveTo(Point feet);
  // It then stays in for ten minutes, or until it is sent or taken out.
  void goHome();
  // Refusals: dead, fainted, playing, held.
  Outcome goOut();
  // It waves to a new visitor: from beside the dock if it may come out, or else where it is.
  void introduce();
  [[nodiscard]] bool introducing() const { return introLeft_ > 0; }
  // A click or a stroke.
  void touch(graph::Event event);
  void signal(std::string_view name);
  // A click on an actor.
  void press(Role role, int id);

  void unlock(GiftSet gifts, garden::GiftSource source);
  void lock(GiftSet gifts, garden::GiftSource source) { gifts_.lock(gifts, source, outbox_); }

  Outcome tend(care::Action action) { return home_.tend(action, homeFacts()); }
  Outcome buy(Item item) { return home_.market().buy(item, outbox_); }
  Outcome sell(Item item) { return home_.market().sell(item, outbox_); }
  Outcome adopt();

  // Requests that spend something. The companions take all others directly, with `surroundings()`.
  Outcome feedBird(int id, Item item);
  Outcome giveSnack(Item item);
  Outcome play();
  Outcome quitGame();
  [[nodiscard]] birds::Birds& birds() { return birds_; }
  [[nodiscard]] fair::Fair& fair() { return fair_; }
  const Surroundings& surroundings();

  [[nodiscard]] Tick tick() const { return outbox_.now; }
  [[nodiscard]] body::Place place() const { return page_.body().place(); }
  [[nodiscard]] const HomeLife& home() const { return home_; }
  [[nodiscard]] const PageLife& page() const { return page_; }
  [[nodiscard]] const garden::Collection& gifts() const { return gifts_; }
  [[nodiscard]] const birds::Birds& birds() const { return birds_; }
  [[nodiscard]] const fair::Fair& fair() const { return fair_; }
  [[nodiscard]] Scene scene() const;
  // Ticks until the scene or the outbox may next change, apart from the sprites' own frames.
  [[nodiscard]] int calmTicks() const;

  void describe(Archive& archive);
  // Call after loading: carries on in the environment of the world that this one replaces.
  void resume(const World& replaced);

 private:
  void step();
  void stepPet();
  void stepIntro();
  [[nodiscard]] bool livesOut() const {
    return environment_.folded && environment_.allowsOutings() && !page_.outings().keptIn();
  }
  [[nodiscard]] bool freeToLeave() const;
  void stepCompanions();
  // Tells the features where the pet has got to, and lets the graph answer. Every request that may move the
  // pet ends with it.
  void follow();
  void notePlace();
  void endGame();
  Outcome spend(Item item);
  [[nodiscard]] bool earning() const { return environment_.earn && environment_.hasGarden && !absent_; }
  // Dead. With no garden there is no care, and so no death.
  [[nodiscard]] bool gone() const { return home_.care().dead() && environment_.hasGarden; }
  [[nodiscard]] HomeFacts homeFacts() const;
  [[nodiscard]] PageFacts pageFacts() const;
  // In viewport pixels, wherever the pet is.
  [[nodiscard]] Point feet() const;

  Environment environment_;
  Surroundings surroundings_;
  bool absent_ = false;
  Outbox outbox_;

  garden::Collection gifts_;
  HomeLife home_;
  PageLife page_;
  birds::Birds birds_;
  fair::Fair fair_;
  // What the features were last told.
  body::Place place_ = body::Place::Garden;
  bool playing_ = false;
  // Where a held pet came from: the garden, or this point of the page.
  bool liftedAtHome_ = true;
  Point liftedAt_;
  // Ticks left of its introduction, and ticks that it has waved.
  int introLeft_ = 0;
  int waved_ = 0;
};

}  // namespace gardenling::world
