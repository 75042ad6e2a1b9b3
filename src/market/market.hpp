// The purse and the inventory: what things cost and what work pays. Time does not pass here.
#pragma once

#include <array>
#include <cstdint>

#include "base/outcome.hpp"
#include "catalog/gifts.hpp"
#include "catalog/items.hpp"
#include "catalog/outbox.hpp"

namespace gardenling {
class Archive;
}

namespace gardenling::market {

// In tickets, in the order of Item. The feather's is what the market pays for it.
inline constexpr std::array<int, kItemNames.size()> kPrices{12, 4, 2, 6, 6, 8, 10, 30};
constexpr int priceOf(Item item) { return kPrices[static_cast<std::size_t>(item)]; }

// A new visitor can afford one piece of scenery.
constexpr int priceOf(Gift gift) { return isScenery(gift) ? 15 : 25; }

// The market pays for these, and sells all the others.
constexpr bool buysBack(Item item) { return item == Item::Feather; }

// Tickets for one piece of work.
constexpr int kWage = 2;

// The most of one item, and the most tickets, that can be held: what the panel has room to show.
constexpr int kMostOfAnItem = 999;
constexpr int kMostTickets = 999'999;

// Only the caretaker may buy on credit.
enum class Payment : std::uint8_t { Cash, Credit };

class Market {
 public:
  Market();

  // Negative while the caretaker's credit is unpaid.
  [[nodiscard]] int tickets() const { return tickets_; }
  [[nodiscard]] int count(Item item) const { return stock_[static_cast<std::size_t>(item)]; }

  // Refusals: not-for-sale, inventory-full, not-enough-tickets.
  [[nodiscard]] Outcome mayBuy(Item item, Payment payment = Payment::Cash) const;
  Outcome buy(Item item, Outbox& out, Payment payment = Payment::Cash);
  // For something that the inventory does not hold. Refusal: not-enough-tickets.
  Outcome pay(int price, Outbox& out);
  // Refusals: not-wanted (anything but a feather), not-in-inventory.
  Outcome sell(Item item, Outbox& out);
  // Uses one up. Refusal: not-in-inventory.
  Outcome take(Item item);
  // Rewards. What would pass a limit is left out, and so is a negative amount.
  void add(Item item, int amount = 1);
  void earn(int tickets);

  // The visitor's date, in days since 1970. Each later date brings one free token.
  void setDay(int day);

  void describe(Archive& archive);

 private:
  int tickets_;
  std::array<int, kItemNames.size()> stock_{};
  int latestDay_ = -1;
};

}  // namespace gardenling::market
