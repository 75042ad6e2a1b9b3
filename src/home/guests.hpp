// Friends in the garden: each walks to a seat, a toy or a patch of lawn, stays a while, and picks another.
// They have no needs, and are not saved.
#pragma once

#include <optional>
#include <vector>

#include "base/random.hpp"
#include "catalog/outbox.hpp"
#include "catalog/waypoints.hpp"
#include "door/friend.hpp"

namespace gardenling::home {

class Guests {
 public:
  struct Facts {
    GiftSet owned;
    // The first pet's feet while it is at home. It has first claim on everything.
    std::optional<Point> pet;
    bool reducedMotion = false;
  };

  explicit Guests(std::uint32_t seed) : random_(seed, Stream::Guests) {}

  void admit(const door::Friend& who, Waypoint arrival);
  void dismiss(int id);
  // It stands here for a moment, pleased.
  void cheer(int id, std::optional<Point> at = std::nullopt);
  // Call on every beat.
  void beat(const Facts& facts);

  [[nodiscard]] bool empty() const { return guests_.empty(); }
  [[nodiscard]] Point position(int id) const;
  void show(Scene& scene) const;
  [[nodiscard]] int ticksUntilChange() const;

 private:
  static constexpr int kNoSeat = -1;

  struct Guest {
    int id = 0;
    Outfit outfit;
    door::Temper temper{};
    // In fine units.
    Point at;
    // The waypoint that it last passed, and the one that it is walking to, if it is on the path.
    Waypoint last{};
    Waypoint next{};
    bool onPath = false;
    int seat = kNoSeat;
    bool seated = false;
    bool flipped = false;
    int age = 0;
    // Ticks left on its seat, and of being pleased.
    int stay = 0;
    int pleased = 0;
  };

  void chooseSeat(Guest& guest, const Facts& facts);
  void walk(Guest& guest, bool reducedMotion);

  Random random_;
  std::vector<Guest> guests_;
};

}  // namespace gardenling::home
