#include "catalog/gifts.hpp"

#include "base/archive.hpp"

namespace gardenling {

void GiftSet::describe(Archive& archive, std::string_view key) {
  // With room for the gifts of later versions.
  constexpr std::size_t kMostNames = 1000;
  const GiftSet builtIn = *this & kAllGifts;
  const std::size_t count = archive.enterList(key, static_cast<std::size_t>(builtIn.size()), kMostNames);
  GiftSet visited;
  Iterator next = builtIn.begin();
  for (std::size_t i = 0; i < count; ++i) {
    Gift gift{};
    if (next != end()) {
      gift = *next;
      ++next;
    }
    if (archive.choice({}, gift, kGiftNames)) visited.add(gift);
  }
  archive.leave();
  if (archive.loading()) *this = visited;
}

}  // namespace gardenling
