#include "catalog/home_file.hpp"

#include "base/text.hpp"

namespace gardenling {

std::optional<Gift> giftNamed(std::string_view id, const HomeFile* home) {
  if (const auto builtIn = parse<Gift>(kGiftNames, id); builtIn || home == nullptr) return builtIn;
  for (const HomeGift& gift : home->gifts) {
    if (gift.id == id) return gift.gift;
  }
  return std::nullopt;
}

std::string_view ownIdOf(Gift gift, const HomeFile* home) {
  if (home == nullptr || !isOwn(gift)) return {};
  for (const HomeGift& own : home->gifts) {
    if (own.gift == gift) return own.id;
  }
  return {};
}

}  // namespace gardenling
