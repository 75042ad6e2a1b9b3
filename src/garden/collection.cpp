#include "garden/collection.hpp"

#include "base/archive.hpp"
#include "base/calendar.hpp"

namespace gardenling::garden {
namespace {

constexpr int kWatchedPerGift = minutes(5);

void recordGifts(GiftSet gifts, std::string_view action, GiftSource source, Outbox& outbox) {
  for (const Gift gift : gifts) {
    outbox.record(GiftRecord{gift, action, kGiftSourceNames[static_cast<std::size_t>(source)]});
  }
}

}  // namespace

void Collection::offer(GiftSet lent, GiftSet album) {
  if (lent != lent_) withheld_ = {};
  lent_ = lent;
  album_ = album;
}

void Collection::offerAs(const Collection& other) {
  offer(other.lent_, other.album_);
  withheld_ = other.withheld_;
}

void Collection::setDay(int day) {
  if (laterDay(latestDay_, day)) newDay_ = true;
}

void Collection::unlock(GiftSet gifts, GiftSource source, Outbox& outbox) {
  const GiftSet fresh = gifts - owned();
  const bool changed = !(gifts - kept_).empty();
  kept_ = kept_ | gifts;
  if (source == GiftSource::Quiet) return;
  outbox.saveDue = outbox.saveDue || changed;
  if (fresh.empty()) return;
  recordGifts(fresh, "unlock", source, outbox);
  outbox.play(Sound::Gift);
  ceremony_ = {ceremony_.age == 0 ? ceremony_.gifts | fresh : fresh, 0};
  if (!(fresh & album_).empty() && (album_ - owned()).empty()) completed_ = true;
}

void Collection::lock(GiftSet gifts, GiftSource source, Outbox& outbox) {
  const GiftSet lost = gifts & owned();
  kept_ = kept_ - gifts;
  ceremony_.gifts = ceremony_.gifts - gifts;
  if (source == GiftSource::Quiet || lost.empty()) return;
  withheld_ = withheld_ | (lost & lent_);
  outbox.saveDue = true;
  recordGifts(lost, "lock", source, outbox);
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
  int skip = random_.below(missing.size());
  for (const Gift gift : missing) {
    if (skip-- == 0) return unlock({gift}, GiftSource::Earned, outbox);
  }
}

void Collection::show(Scene& scene) const {
  scene.owned = owned();
  if (!ceremony_.gifts.empty()) scene.ceremony = ceremony_;
}

int Collection::calmTicks(bool earning) const {
  if (!ceremony_.gifts.empty() || (earning && newDay_)) return kBeat;
  return earning ? kWatchedPerGift - watched_ : kForever;
}

void Collection::describe(Archive& archive) {
  archive.object("random", random_);
  kept_.describe(archive, "kept");
  ceremony_.gifts.describe(archive, "arriving");
  archive.number("ceremonyAge", ceremony_.age, 0, kCeremonyTicks);
  archive.number("watched", watched_, 0, kWatchedPerGift - 1);
  archive.number("latestDay", latestDay_, -1, kForever);
  archive.flag("newDay", newDay_);
  archive.flag("completed", completed_);
}

}  // namespace gardenling::garden
