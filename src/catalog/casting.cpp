#include "catalog/casting.hpp"

#include "base/text.hpp"

namespace gardenling {

bool travels(std::string_view animation) {
  static constexpr auto kTravelling = std::to_array<std::string_view>(
      {"walk", "run", "climb", "wall", "carry", "walk-can", "sick-walk", "catch-run", "with-ball", "hang"});
  return animation.starts_with("run-") || indexOf(kTravelling, animation) >= 0;
}

std::array<std::string_view, 4> standInsFor(std::string_view animation) {
  return {animation, animation.ends_with("-idle") ? "idle" : animation.substr(0, animation.find('-')),
          travels(animation) ? "walk" : "idle", "idle"};
}

Casting castingOf(std::string_view wanted, std::string_view found, bool isResting, bool isStill) {
  if (isResting) return !isStill && (wanted == found || wanted == "idle") ? Casting::Real : Casting::Posed;
  if (wanted == found || found.starts_with("run")) return Casting::Real;
  return found == "walk" || found == "sleep" ? Casting::Equipped : Casting::Placed;
}

}  // namespace gardenling
