// Who sits where in the garden. Each friend is given a seat, a toy or a patch of lawn for a while, and walks
// there as the first pet would. Friends are not saved.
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
    // The first pet's feet while it is at home. It has first claim on everything.
    std::optional<Point> pet;
    bool reducedMotion = false;
  };

  explicit Seating(std::uint32_t seed) : random_(seed, Stream::Guests) {}

  // One that comes up out of the ground, at `sprouted`, stands there for a moment, pleased.
  void admit(const door::Friend& who, Waypoint arrival, std::optional<Point> sprouted);
  void dismiss(int id);
  // A click or a stroke.
  void poke(int id, Outbox& outbox);
  void step(const Facts& facts);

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
    // An index into the table of seats, and the ticks that it has left there.
    std::size_t seat = 0;
    int stay = 0;
  };

  void chooseSeat(Guest& guest, const Facts& facts);

  Random random_;
  List<Guest> guests_;
  // Friends' steps make no records and no sounds.
  Outbox unheard_;
};

}  // namespace gardenling::home
