// The tricks that the bond brings. They are made of animations that every character can act, and are laid
// over the pet's figure, in the garden and on the page alike.
#pragma once

#include <span>
#include <string_view>

#include "catalog/outbox.hpp"

namespace gardenling::home {

constexpr int kTrickTicks = seconds(4);

struct Trick {
  enum class Move : std::uint8_t { None, Hop, Spin, Balance, Slide, Juggle };

  std::string_view id;
  // The bond at which it is learned.
  int bond;
  // The act, and its last second.
  std::string_view sprite;
  std::string_view ending;
  Sound sound;
  Move move = Move::None;
};

// In the order in which they are learned.
std::span<const Trick> tricks();
// Null if it knows none.
const Trick* latestTrick(int bond);

// A trick that has been asked for. It is over in moments, and is not saved.
class Performance {
 public:
  // Null ends it.
  void begin(const Trick* trick) {
    trick_ = trick;
    age_ = 0;
  }
  [[nodiscard]] bool wanted() const { return trick_ != nullptr; }
  [[nodiscard]] bool underWay() const { return age_ > 0; }
  // One tick in which the pet stands ready for it.
  void step(Outbox& outbox);
  // `pageScale` is the viewport pixels to an art pixel.
  void show(Scene& scene, int pageScale) const;

 private:
  const Trick* trick_ = nullptr;
  int age_ = 0;
};

}  // namespace gardenling::home
