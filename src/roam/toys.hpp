// The ball and the treats: the things on the page, and which pet goes after which.
// Places are viewport pixels, and speeds pixels a second.
#pragma once

#include <optional>
#include <span>

#include "base/list.hpp"
#include "body/thing.hpp"
#include "roam/pet.hpp"

namespace gardenling::roam {

class Toys {
 public:
  explicit Toys(std::uint32_t seed) : random_(seed, Stream::Toys) {}

  void sense(const Environment& environment);
  // Puts a new Role::Ball or Role::Treat in the hand, there or at the tray, and returns its id.
  int take(Role kind, std::optional<Point> at);
  // False if there is no such toy, or a pet has it.
  bool grab(int id, std::optional<Point> grip);
  void drag(Point grip);
  // Lets go of what is held, at this speed or with a toss of its own. The ball is brought to the pointer, or
  // back to where it was thrown from.
  void drop(std::optional<Point> speed, bool toPointer, Outbox& outbox);
  void putBack();
  void putAway() { toys_.clear(); }

  // Returns whether the first pet ate a treat.
  bool step(std::span<Pet> pets, Outbox& outbox);
  // One tick of their flight alone, for a paused world.
  void fall(Outbox& outbox);
  // Whether a pet at home should come out now.
  [[nodiscard]] bool beckons(const Pet& pet) const;

  [[nodiscard]] bool empty() const { return toys_.empty(); }
  [[nodiscard]] bool moving() const;
  [[nodiscard]] int ticksUntilChange() const;
  void show(Scene& scene) const;

 private:
  static constexpr int kNobody = -1;

  struct Toy {
    int id = 0;
    Role kind = Role::Ball;
    body::Thing body;
    // From the hand to its place, and where it was lifted unless it came from the tray.
    Point offset{};
    std::optional<Point> liftedAt{};
    Point thrownFrom{};
    bool toPointer = false;
    // It has been thrown, and not yet caught.
    bool wanted = false;
    int carrier = kNobody;
    // Ticks since it was thrown, caught or brought back, and for which no pet has had a way to it.
    int age = 0;
    int outOfReach = 0;
    // Somebody on the page is after it.
    bool sought = false;
    bool eaten = false;
  };

  void sense(Toy& toy) const;
  [[nodiscard]] Point speedFrom(Point at);
  // Returns the pet that has got to it.
  Pet* pursue(Toy& toy, std::span<Pet> pets);
  void carry(Toy& ball, std::span<Pet> pets, Outbox& outbox);

  const Environment* environment_ = nullptr;
  Random random_;
  List<Toy> toys_;
  int lastId_ = 0;
};

}  // namespace gardenling::roam
