// Which gifts the pet owns: those it keeps, those the site lends, and the surprises that it earns.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <utility>

#include "base/random.hpp"
#include "catalog/gifts.hpp"
#include "catalog/outbox.hpp"
#include "garden/own_gifts.hpp"

namespace gardenling::garden {

// A quiet change is one that another tab has already announced.
enum class GiftSource : std::uint8_t { Script, Markup, Earned, Bought, Graph, Quiet };
inline constexpr auto kGiftSourceNames =
    std::to_array<std::string_view>({"script", "markup", "earned", "bought", "graph", "quiet"});

class Collection {
 public:
  explicit Collection(std::uint32_t seed) : random_(seed, Stream::Gifts) {}

  // The site's choices. They are not saved.
  void offer(const GiftSet& lent, const GiftSet& album);
  // Call it before `offer`, whose sets are numbered as in this file.
  void useHomeFile(const std::shared_ptr<const HomeFile>& file);
  // Takes over another collection's loans, less those that were locked.
  void offerAs(const Collection& other);
  // The visitor's date, in days since 1970. Each later date brings a surprise.
  void setDay(int day);

  void unlock(const GiftSet& wanted, GiftSource source, Outbox& outbox);
  // A lent gift is taken away too, until the site next lends.
  void lock(const GiftSet& gifts, GiftSource source, Outbox& outbox);

  // `earning` is true while the visitor watches and the site allows surprises.
  void step(bool earning, Outbox& outbox);
  // Whether a gift has come that pets should notice, since this was last called.
  bool takeNewGift() { return std::exchange(newGift_, false); }

  [[nodiscard]] GiftSet owned() const { return kept_ | (lent_ - withheld_); }
  // -1 until it has been told one.
  [[nodiscard]] int latestDay() const { return latestDay_; }
  [[nodiscard]] const GiftSet& kept() const { return kept_; }
  [[nodiscard]] std::span<const std::string> keptOwnIds() const { return own_.ids(); }
  [[nodiscard]] std::span<const Exhibit> exhibits() const { return own_.exhibits(); }
  // What the market has today, of the gifts that the pet lacks. One that is bought is not replaced until
  // tomorrow.
  [[nodiscard]] GiftSet forSale() const;
  // Ticks of watching until the next surprise; nothing once the album is complete.
  [[nodiscard]] std::optional<int> untilSurprise() const;
  // An unlock has completed the album. That can be taken once, when its ceremony is over.
  [[nodiscard]] bool completed() const { return completed_; }
  bool takeCompletion() { return ceremony_.gifts.empty() && std::exchange(completed_, false); }
  void show(Scene& scene) const;
  [[nodiscard]] int ticksUntilChange(bool earning) const;

  void describe(Archive& archive);

 private:
  void earn(Outbox& outbox);

  GiftSet lent_;
  GiftSet withheld_;
  GiftSet album_ = kAllGifts;

  Random random_;
  GiftSet kept_;
  OwnGifts own_;
  Ceremony ceremony_;
  GiftSet boughtToday_;
  int watched_ = 0;
  // Counted only as far as it matters to the nest.
  int earned_ = 0;
  int latestDay_ = -1;
  bool newDay_ = false;
  bool completed_ = false;
  bool newGift_ = false;
};

}  // namespace gardenling::garden
