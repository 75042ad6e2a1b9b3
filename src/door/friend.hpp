// Who a pet is. The first pet has the id 0, and any other is a friend.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "catalog/outfit.hpp"

namespace gardenling::door {

enum class Temper : std::uint8_t { Lazy, Bouncy, Shy, Curious };
inline constexpr auto kTemperNames = std::to_array<std::string_view>({"lazy", "bouncy", "shy", "curious"});
constexpr std::string_view nameOf(Temper temper) { return kTemperNames[static_cast<std::size_t>(temper)]; }

constexpr std::size_t kMostFriends = 32;
// A friend that was grown from seed has a lower id than this, and one that the site lends has this or more.
constexpr int kFirstLentId = 101;

struct Friend {
  int id = 0;
  Outfit outfit;
  Temper temper = Temper::Curious;
  std::string name;

  [[nodiscard]] bool grown() const { return id > 0 && id < kFirstLentId; }
};

}  // namespace gardenling::door
