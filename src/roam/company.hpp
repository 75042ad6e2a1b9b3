// What pets do together on the page: they greet, play tag, nap in a heap, and keep out of each other.
#pragma once

#include <optional>
#include <span>

#include "base/list.hpp"
#include "roam/pet.hpp"

namespace gardenling::roam {

class Company {
 public:
  explicit Company(std::uint32_t seed) : random_(seed, Stream::Company) {}

  void step(std::span<Pet> pets, const Environment& environment, Outbox& outbox);

 private:
  // A welcome is the first pet's greeting of a new friend.
  enum class Kind : std::uint8_t { Welcome, Greet, Tag, Nap, Dash };

  // One pet goes to `goal`, beside the other. In tag it is after the other, who goes to `goal`.
  struct Meeting {
    Kind kind = Kind::Greet;
    int pet = 0;
    int other = 0;
    body::Foothold goal;
    int age = 0;
  };

  void haveAnIdea(Pet& pet, std::span<Pet> pets, const body::Page& page, Outbox& outbox);
  // Where `pet` would stand to be beside the other.
  std::optional<body::Foothold> placeBeside(const Pet& other, const Pet& pet, std::span<const Pet> pets,
                                            int overlap);
  void dash(Pet& pet, std::optional<body::Foothold> goal);
  // Both return false once it is over.
  bool direct(Meeting& meeting, std::span<Pet> pets, Outbox& outbox);
  bool playTag(Meeting& meeting, Pet& it, Pet& runner, Outbox& outbox);
  // The places of those that rest, or are about to, apart from one.
  std::span<const Rect> crowdAround(const Pet& one, std::span<const Pet> pets, int overlap);

  Random random_;
  List<Meeting> meetings_;
  List<Rect> crowd_;
};

}  // namespace gardenling::roam
