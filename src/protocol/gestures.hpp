// Turns what one pointer does into clicks, strokes, drags and throws, for every host alike.
#pragma once

#include <optional>

#include "base/list.hpp"
#include "protocol/targets.hpp"

namespace gardenling::protocol {

struct Sample {
  // In viewport pixels.
  Point at;
  // In milliseconds, from any moment.
  double time = 0;
};

class Gestures {
 public:
  // True if a press began on something that can be picked up. Anything else is clicked at once. A toy with
  // the id 0 is a new one from the tray, and is given its id.
  bool down(world::World& world, Target& target, Sample sample, bool byFinger);
  // True while it drags.
  bool move(world::World& world, Sample sample);
  void up(world::World& world, Sample sample);
  // Puts what is held back where it was.
  void cancel(world::World& world);
  // The pointer moved over something, with no button down.
  void hover(world::World& world, Target target, Sample sample);

 private:
  struct Press {
    Target target;
    Sample start;
    bool byFinger = false;
    bool fromTray = false;
    bool dragging = false;
    // The last moments of its path.
    List<Sample> trail{};
  };

  // The pointer's to and fro over a pet.
  struct Rubbing {
    Sample last;
    int direction = 0;
    int turns = 0;
  };

  std::optional<Press> press_;
  std::optional<Rubbing> rubbing_;
};

}  // namespace gardenling::protocol
