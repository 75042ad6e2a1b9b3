#include "catalog/gifts.hpp"

#include "base/archive.hpp"

namespace gardenling {

void GiftSet::describe(Archive& archive, std::string_view key) {
  // With room for the gifts of later versions.
  constexpr std::size_t kMostNames = 1000;
  const std::size_t count = archive.enterList(key, static_cast<std::size_t>(size()), kMostNames);
  GiftSet visited;
  Iterator next = begin();
  for (std::size_t i = 0; i < count; ++i) {
    Gift gift{};
    if (next != end()) {
      gift = *next;
      ++next;
    }
    if (archive.choice({}, gift, kGiftNames)) visited.add(gift);
  }
  archive.leave();
  *this = visited;
}

}  // namespace gardenling
