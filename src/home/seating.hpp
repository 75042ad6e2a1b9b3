// What friends do in the garden. Each is given a seat, a toy or a patch of lawn for a while, and walks there
// as the first pet would. Now and then one runs over to play with the pet or another friend. None of it is
// saved.
#pragma once

#include <optional>

#include "base/list.hpp"
#include "base/random.hpp"
#include "door/friend.hpp"
#include "garden/garden.hpp"

namespace gardenling::home {

class Seating {
 public:
  struct Facts {
    GiftSet owned;
    // The first pet while it is up and about at home. It has first claim on everything.
    garden::Garden* pet = nullptr;
    // It has nothing better to do than to play.
    bool petIsFree = false;
    bool reducedMotion = false;
    // The house is closed, and a game would only cost the page some work.
    bool unseen = false;
  };

  // Of the table of seats.
  struct Row;

  explicit Seating(std::uint32_t seed) : random_(seed, Stream::Guests) {}

  // One that comes up out of the ground, at `sprouted`, stands there for a moment, pleased.
  void admit(const door::Friend& who, Waypoint arrival, std::optional<Point> sprouted);
  void dismiss(int id);
  // A click or a stroke.
  void poke(int id, Outbox& outbox);
  // See door::Home.
  bool welcome(int id);
  void step(const Facts& facts, Outbox& outbox);

  [[nodiscard]] bool empty() const { return guests_.empty(); }
  [[nodiscard]] Point position(int id) const;
  void show(Scene& scene) const;
  [[nodiscard]] int ticksUntilChange() const;

 private:
  struct Guest {
    int id = 0;
    Outfit outfit;
    door::Temper temper{};
    garden::Garden life;
    // Null until it has chosen a seat.
    const Row* row = nullptr;
    Point seat{};
    // Ticks that it has left there.
    int stay = 0;
  };

  // There is one at a time.
  struct Game {
    // The friend whose idea it is, or 0 if there is no game; and its playmate, where 0 is the first pet.
    int guest = 0;
    int mate = 0;
    // An index into the table of games.
    std::size_t kind = 0;
    // Ticks left: to reach the playmate, then to play, and then until the next idea.
    int left = 0;
    bool begun = false;
    // The feet of the two.
    Point from{};
    Point to{};
  };

  [[nodiscard]] garden::Garden* lifeOf(int id, const Facts& facts);
  void chooseSeat(Guest& guest, const Facts& facts);

  // games.cpp
  void haveAnIdea(const Facts& facts);
  // Gives the place that the friend whose idea it is should run to, if there is a game.
  std::optional<garden::Seat> play(const Facts& facts, Outbox& outbox);
  void showGame(Scene& scene) const;

  Random random_;
  List<Guest> guests_;
  Game game_{.left = seconds(10)};
  // The friend that has just greeted the first pet.
  int met_ = 0;
  // Friends' steps make no records and no sounds.
  Outbox unheard_;
};

}  // namespace gardenling::home
