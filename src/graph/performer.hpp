// What a graph needs of the pet that it drives.
#pragma once

#include <array>
#include <string_view>

#include "catalog/gifts.hpp"
#include "catalog/motion.hpp"

namespace gardenling::graph {

// What an `if` may ask.
struct Facts {
  // Hunger, fatigue, poop, health, hygiene, scroll, x and y.
  std::array<int, 8> percent{};
  GiftSet owned;
  std::string_view path;
  bool night = false;
  bool pointerNear = false;
  bool visitorIdle = false;
  bool visitorLongIdle = false;
  bool onFloor = false;
  bool onLedge = false;
  bool atWall = false;
  bool atCeiling = false;
  bool facingRight = false;
};

// The pet that a graph drives. Several nodes can run in one tick, each seeing what the last did, so the
// runner asks as it goes.
class Performer {
 public:
  [[nodiscard]] virtual Facts facts() const = 0;
  [[nodiscard]] virtual int x() const = 0;
  // False if there is nothing to chase, leap to or climb.
  virtual bool begin(Motion motion) = 0;
  // False if it must come down first. Runner::finished() is called when it has.
  virtual bool finishEarly() = 0;
  virtual void unlock(Gift gift) = 0;
  // False if there is no garden.
  virtual bool goHome() = 0;

 protected:
  ~Performer() = default;
};

}  // namespace gardenling::graph
