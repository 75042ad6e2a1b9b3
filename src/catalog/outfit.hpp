// What a pet looks like: which vegetable it is, and what it wears. docs/art.md says how each is drawn.
#pragma once

#include "catalog/hats.hpp"
#include "catalog/looks.hpp"

namespace gardenling {

struct Outfit {
  Look look = Look::Pim;
  Hat hat = Hat::None;

  friend constexpr bool operator==(Outfit, Outfit) = default;
};

}  // namespace gardenling
