// What the inventory holds. The market sells all but the feather, which it buys.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace gardenling {

enum class Item : std::uint8_t {
  Medicine,
  Meal,
  Seeds,
  Popcorn,
  CornTea,
  Token,
  Feather,
};

inline constexpr auto kItemNames = std::to_array<std::string_view>({
    "medicine",
    "meal",
    "seeds",
    "popcorn",
    "corn-tea",
    "token",
    "feather",
});

constexpr std::string_view nameOf(Item item) { return kItemNames[static_cast<std::size_t>(item)]; }

}  // namespace gardenling
