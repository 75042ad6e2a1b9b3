// What a pet looks like: which vegetable it is, and what it wears. docs/art.md says how each is drawn.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace gardenling {

enum class Look : std::uint8_t { Pim, Radish, Carrot, Mushroom, Pumpkin, Eggplant, Broccoli, Corn, Onion };
inline constexpr auto kLookNames = std::to_array<std::string_view>(
    {"pim", "radish", "carrot", "mushroom", "pumpkin", "eggplant", "broccoli", "corn", "onion"});

// clang-format off
enum class Hat : std::uint8_t {
  None, Party, Cap, Bow, SunHat, Chef, Beret, Bobble, Flowers, Cowboy, TopHat, Pirate, Viking, Wizard, Crown,
};
inline constexpr auto kHatNames = std::to_array<std::string_view>({
  "none", "party", "cap", "bow", "sun-hat", "chef", "beret", "bobble", "flowers", "cowboy", "top-hat", "pirate",
  "viking", "wizard", "crown",
});
// clang-format on

struct Outfit {
  Look look = Look::Pim;
  Hat hat = Hat::None;

  friend constexpr bool operator==(Outfit, Outfit) = default;
};

}  // namespace gardenling
