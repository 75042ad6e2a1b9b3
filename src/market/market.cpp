#include "market/market.hpp"

#include <algorithm>

#include "base/archive.hpp"
#include "base/calendar.hpp"

namespace gardenling::market {
namespace {

// Enough for a first gift from the market and some seeds.
constexpr int kFirstTickets = 20;
constexpr int kFirstTokens = 3;

// Debt beyond this is forgiven, so that a few hours of work always clear it.
constexpr int kDeepestDebt = 60;

// Later than any date that JavaScript can hold.
constexpr int kLastDay = 100'000'001;

}  // namespace

Market::Market() : tickets_(kFirstTickets) { add(Item::Token, kFirstTokens); }

Outcome Market::mayBuy(Item item, Payment payment) const {
  if (buysBack(item)) return refused("not-for-sale");
  if (count(item) == kMostOfAnItem) return refused("inventory-full");
  if (tickets_ < priceOf(item) && payment == Payment::Cash) return refused("not-enough-tickets");
  return kAccepted;
}

Outcome Market::buy(Item item, Outbox& out, Payment payment) {
  if (const Outcome outcome = mayBuy(item, payment); !outcome.ok()) return outcome;
  tickets_ = std::max(tickets_ - priceOf(item), -kDeepestDebt);
  add(item);
  out.record(CareRecord{"buy", item});
  out.play(Sound::Coin);
  out.saveDue = true;
  return kAccepted;
}

Outcome Market::pay(int price, Outbox& out) {
  if (tickets_ < price) return refused("not-enough-tickets");
  tickets_ -= price;
  out.play(Sound::Coin);
  out.saveDue = true;
  return kAccepted;
}

Outcome Market::sell(Item item, Outbox& out) {
  if (!buysBack(item)) return refused("not-wanted");
  const Outcome outcome = take(item);
  if (outcome.ok()) {
    earn(priceOf(item));
    out.play(Sound::Coin);
    out.saveDue = true;
  }
  return outcome;
}

Outcome Market::take(Item item) {
  if (count(item) == 0) return refused("not-in-inventory");
  --stock_[static_cast<std::size_t>(item)];
  return kAccepted;
}

void Market::add(Item item, int amount) {
  stock_[static_cast<std::size_t>(item)] += std::clamp(amount, 0, kMostOfAnItem - count(item));
}

void Market::earn(int tickets) { tickets_ += std::clamp(tickets, 0, kMostTickets - tickets_); }

void Market::setDay(int day) {
  if (day <= kLastDay && laterDay(latestDay_, day)) add(Item::Token);
}

void Market::describe(Archive& archive) {
  archive.number("tickets", tickets_, -kDeepestDebt, kMostTickets);
  archive.number("day", latestDay_, -1, kLastDay);
  archive.enter("inventory");
  for (std::size_t i = 0; i < stock_.size(); ++i) archive.number(kItemNames[i], stock_[i], 0, kMostOfAnItem);
  archive.leave();
}

}  // namespace gardenling::market
