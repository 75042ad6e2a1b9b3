// Something loose on the page, with no mind: it is held, flies, bounces, rolls, and rides its ledge.
// Places are viewport pixels at the middle of its underside, and speeds pixels a second.
#pragma once

#include <cstdint>
#include <optional>

#include "body/terrain.hpp"

namespace gardenling::body {

class Thing {
 public:
  // How much of its speed a bounce leaves it, in percent. Call `sense` before anything else.
  explicit Thing(int bounce) : bounce_(bounce) {}

  // With `reducedMotion` it cuts to where it would come to rest.
  void sense(const Terrain& terrain, bool reducedMotion);
  void hold(Point at);
  void launch(Point speed);
  // It hops off, and falls through the ledge that it lies on.
  void dropThrough();
  // True if it bounced hard enough to be heard.
  bool step();

  [[nodiscard]] Point at() const { return toPixels(at_); }
  [[nodiscard]] bool held() const { return state_ == State::Held; }
  [[nodiscard]] bool moving() const { return state_ == State::Flying || state_ == State::Rolling; }
  // How far it has rolled to the right, in pixels; negative to the left.
  [[nodiscard]] int rolled() const { return rolled_ / kFine; }
  // The ledge on which it will come to rest, if the page stays as it is.
  int restingLedge();

 private:
  enum class State : std::uint8_t { Held, Flying, Rolling, Resting };

  bool move();
  bool fly();
  void roll();
  void ride();
  void comeToRest();

  Terrain terrain_;
  bool reducedMotion_ = false;
  int bounce_;
  State state_ = State::Held;
  // In fine units, and fine units a tick.
  Point at_;
  Point velocity_;
  int rolled_ = 0;
  Foothold ground_;
  // It passes through any ledge that is not below this line.
  int solidBelow_ = 0;
  std::optional<int> restingLedge_;
};

}  // namespace gardenling::body
