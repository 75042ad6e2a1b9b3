#include "garden/collection.hpp"

#include <algorithm>

#include "base/archive.hpp"
#include "base/calendar.hpp"

namespace gardenling::garden {
namespace {

constexpr int kWatchedPerGift = minutes(5);
constexpr int kForSaleEachDay = 3;
// The nest is among this many first surprises, so that most visitors who stay get to see a bird.
constexpr int kNestWithin = 3;

// The set must not be empty.
Gift drawFrom(const GiftSet& gifts, Random& random) {
  auto gift = gifts.begin();
  for (int skip = random.below(gifts.size()); skip > 0; --skip) ++gift;
  return *gift;
}

void recordGifts(const GiftSet& gifts, std::string_view action, GiftSource source, const HomeFile* home,
                 Outbox& outbox) {
  for (const Gift gift : gifts) {
    outbox.record(GiftRecord{gift, action, kGiftSourceNames[static_cast<std::size_t>(source)]},
                  ownIdOf(gift, home));
  }
}

}  // namespace

void Collection::offer(const GiftSet& lent, const GiftSet& album) {
  album_ = album;
  if (lent == lent_) return;
  withheld_ = {};
  lent_ = lent;
  own_.update(kept_, owned());
}

void Collection::useHomeFile(const std::shared_ptr<const HomeFile>& file) {
  if (file == own_.file()) return;
  for (GiftSet* numbered : {&lent_, &withheld_, &album_, &kept_, &ceremony_.gifts, &boughtToday_}) {
    *numbered &= kAllGifts;
  }
  own_.use(file);
  kept_ |= own_.kept();
  own_.update(kept_, owned());
}

void Collection::offerAs(const Collection& other) {
  useHomeFile(other.own_.file());
  offer(other.lent_, other.album_);
  withheld_ = other.withheld_;
  own_.update(kept_, owned());
}

void Collection::setDay(int day) {
  if (!laterDay(latestDay_, day)) return;
  newDay_ = true;
  boughtToday_ = {};
}

void Collection::unlock(const GiftSet& wanted, GiftSource source, Outbox& outbox) {
  const GiftSet gifts = wanted & (kAllGifts | own_.offered());
  const GiftSet fresh = gifts - owned();
  const bool changed = !(gifts - kept_).empty();
  kept_ |= gifts;
  if (changed) own_.update(kept_, owned());
  if (source == GiftSource::Bought) boughtToday_ |= gifts;
  if (source == GiftSource::Quiet) return;
  outbox.saveDue = outbox.saveDue || changed;
  if (fresh.empty()) return;
  recordGifts(fresh, "unlock", source, own_.file().get(), outbox);
  outbox.play(Sound::Gift);
  // A graph that answered its own gifts would never get on.
  newGift_ = newGift_ || source != GiftSource::Graph;
  if (ceremony_.age != 0) ceremony_ = {};
  ceremony_.gifts |= fresh;
  if (!(fresh & album_).empty() && (album_ - owned()).empty()) completed_ = true;
}

void Collection::lock(const GiftSet& gifts, GiftSource source, Outbox& outbox) {
  const GiftSet lost = gifts & owned();
  kept_ -= gifts;
  ceremony_.gifts -= gifts;
  if (lost.empty()) return;
  if (source != GiftSource::Quiet) withheld_ |= lost & lent_;
  own_.update(kept_, owned());
  if (source == GiftSource::Quiet) return;
  outbox.saveDue = true;
  recordGifts(lost, "lock", source, own_.file().get(), outbox);
}

void Collection::step(bool earning, Outbox& outbox) {
  if (!ceremony_.gifts.empty() && ++ceremony_.age >= kCeremonyTicks) ceremony_ = {};
  if (!earning) return;
  if (std::exchange(newDay_, false)) earn(outbox);
  if (++watched_ < kWatchedPerGift) return;
  watched_ = 0;
  earn(outbox);
}

void Collection::earn(Outbox& outbox) {
  const GiftSet missing = album_ - owned();
  if (missing.empty()) return;
  const bool nestIsDue = missing.has(Gift::Nest) && random_.chance(1, kNestWithin - earned_);
  earned_ = std::min(earned_ + 1, kNestWithin - 1);
  unlock({nestIsDue ? Gift::Nest : drawFrom(missing, random_)}, GiftSource::Earned, outbox);
}

GiftSet Collection::forSale() const {
  // The date alone orders the catalogue, so the stall is the same on every page and in every tab.
  Random shuffle(static_cast<std::uint32_t>(latestDay_), Stream::Gifts);
  const GiftSet wanted = album_ - owned() - boughtToday_;
  GiftSet stall;
  for (GiftSet left = kAllGifts | own_.offered();
       !left.empty() && stall.size() + boughtToday_.size() < kForSaleEachDay;) {
    const Gift gift = drawFrom(left, shuffle);
    left.remove(gift);
    if (wanted.has(gift)) stall.add(gift);
  }
  return stall;
}

std::optional<int> Collection::untilSurprise() const {
  return (album_ - owned()).empty() ? std::nullopt : std::optional{kWatchedPerGift - watched_};
}

void Collection::show(Scene& scene) const {
  scene.owned = owned();
  scene.home = own_.file().get();
  scene.exhibits = exhibits();
  if (!ceremony_.gifts.empty()) scene.ceremony = ceremony_;
}

int Collection::ticksUntilChange(bool earning) const {
  if (!ceremony_.gifts.empty() || (earning && newDay_)) return kBeat;
  return earning ? kWatchedPerGift - watched_ : kForever;
}

void Collection::describe(Archive& archive) {
  archive.object("random", random_);
  kept_.describe(archive, "kept");
  own_.describe(archive);
  if (archive.loading()) {
    kept_ |= own_.kept();
    own_.update(kept_, owned());
  }
  ceremony_.gifts.describe(archive, "arriving");
  archive.number("ceremonyAge", ceremony_.age, 0, kCeremonyTicks);
  archive.number("watched", watched_, 0, kWatchedPerGift - 1);
  archive.number("earned", earned_, 0, kNestWithin - 1);
  boughtToday_.describe(archive, "boughtToday");
  archive.number("latestDay", latestDay_, -1, kForever);
  archive.flag("newDay", newDay_);
  archive.flag("completed", completed_);
}

}  // namespace gardenling::garden
