#include "garden/own_gifts.hpp"

#include <utility>

#include "base/archive.hpp"
#include "garden/exhibits.hpp"

namespace gardenling::garden {
namespace {

// Several sites of one origin may share a save, and files change over the years.
constexpr std::size_t kMostKept = std::size_t{10} * kMaxOwnGifts;

}  // namespace

void OwnGifts::use(std::shared_ptr<const HomeFile> file) {
  exhibits_.clear();
  file_ = std::move(file);
}

GiftSet OwnGifts::kept() const {
  GiftSet gifts;
  for (const std::string& id : ids_) {
    if (const std::optional<Gift> gift = giftNamed(id, file_.get())) gifts.add(*gift);
  }
  return gifts & offered();
}

void OwnGifts::update(const GiftSet& kept, const GiftSet& owned) {
  if (!file_) return;
  GiftSet unlisted = kept & offered();
  List<Gift> arrivals;
  ids_.eraseIf([&](const std::string& id) {
    const std::optional<Gift> gift = giftNamed(id, file_.get());
    if (!gift || !isOwn(*gift)) return false;
    if (!unlisted.has(*gift)) return true;
    unlisted.remove(*gift);
    arrivals.push_back(*gift);
    return false;
  });
  for (const Gift gift : unlisted) {
    if (ids_.size() == kMostKept) ids_.erase(ids_.begin());
    ids_.emplace_back(ownIdOf(gift, file_.get()));
    arrivals.push_back(gift);
  }
  exhibits_ = arrangeExhibits(*file_, owned, arrivals);
}

void OwnGifts::describe(Archive& archive) {
  if (ids_.empty() && !archive.loading()) return;
  ids_.resize(archive.enterList("own", ids_.size(), kMostKept));
  for (std::string& id : ids_) archive.text({}, id);
  archive.leave();
}

}  // namespace gardenling::garden
