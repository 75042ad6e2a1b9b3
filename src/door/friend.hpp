// Who a pet is. The first pet has the id 0, and any other is a friend.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "base/ticks.hpp"
#include "catalog/outfit.hpp"

namespace gardenling::door {

enum class Temper : std::uint8_t { Lazy, Bouncy, Shy, Curious };
inline constexpr auto kTemperNames = std::to_array<std::string_view>({"lazy", "bouncy", "shy", "curious"});
constexpr std::string_view nameOf(Temper temper) { return kTemperNames[static_cast<std::size_t>(temper)]; }

constexpr std::size_t kMostFriends = 32;
// A friend that was grown from seed has a lower id than this, and one that the site lends has this or more.
constexpr int kFirstLentId = 101;
// How long a new friend and the first pet go on trying to meet.
constexpr int kNewTicks = seconds(45);

struct Friend {
  int id = 0;
  Outfit outfit;
  Temper temper = Temper::Curious;
  std::string name;
  // Ticks left of that time, or 0 once they have met.
  int newFor = 0;

  [[nodiscard]] bool grown() const { return id > 0 && id < kFirstLentId; }
};

}  // namespace gardenling::door
