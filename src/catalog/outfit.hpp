// What a pet looks like: which vegetable or animal it is, and what it wears. docs/art.md says how each is
// drawn.
#pragma once

#include <cstddef>
#include <cstdint>

#include "catalog/hats.hpp"
#include "catalog/looks.hpp"

namespace gardenling {

// The looks before this place in the table are vegetables, and the rest animals.
constexpr auto kVegetables = static_cast<std::size_t>(Look::Cat);
constexpr bool isAnimal(Look look) { return look >= Look::Cat; }

struct Outfit {
  Look look = Look::Pim;
  Hat hat = Hat::None;
  // A place among the look's coats. One that it lacks is drawn as the first.
  std::uint8_t coat = 0;

  friend constexpr bool operator==(Outfit, Outfit) = default;
};

}  // namespace gardenling
