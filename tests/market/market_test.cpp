#include "market/market.hpp"

#include <gtest/gtest.h>

#include "edit_archive.hpp"
#include "memory_archive.hpp"
#include "record_fields.hpp"

namespace gardenling::market {
namespace {

Market withTickets(int tickets) {
  Market market;
  testing::edit(market, {{"tickets", tickets}});
  return market;
}

TEST(Market, SellsSixThingsAtTheirPrices) {
  const std::vector<std::pair<Item, int>> prices{{Item::Medicine, 12}, {Item::Meal, 4},    {Item::Seeds, 2},
                                                 {Item::Popcorn, 6},   {Item::CornTea, 6}, {Item::Token, 8}};
  for (const auto& [item, price] : prices) {
    Outbox out;
    EXPECT_EQ(withTickets(price - 1).buy(item, out).reason, "not-enough-tickets");
    EXPECT_TRUE(out.empty());

    Market market = withTickets(price);
    const int before = market.count(item);
    EXPECT_TRUE(market.buy(item, out).ok());
    EXPECT_EQ(market.tickets(), 0);
    EXPECT_EQ(market.count(item), before + 1);
    EXPECT_EQ(testing::recordsOf(out), std::vector{R"({"tick":0,"type":"care","action":"buy","item":")" +
                                                   std::string(nameOf(item)) + R"("})"});
    EXPECT_TRUE(out.saveDue);
  }
}

TEST(Market, BuysFeathersAndNothingElse) {
  Market market = withTickets(10);
  Outbox out;
  EXPECT_EQ(market.buy(Item::Feather, out).reason, "not-for-sale");
  EXPECT_EQ(market.sell(Item::Feather, out).reason, "not-in-inventory");
  EXPECT_EQ(market.sell(Item::Token, out).reason, "not-wanted");
  market.add(Item::Feather);
  EXPECT_TRUE(market.sell(Item::Feather, out).ok());
  EXPECT_EQ(market.tickets(), 20);
  EXPECT_EQ(market.count(Item::Feather), 0);
}

TEST(Market, CreditNeverFailsAndItsDebtIsBounded) {
  Market market = withTickets(0);
  Outbox out;
  for (int i = 0; i < 10; ++i) EXPECT_TRUE(market.buy(Item::Medicine, out, Payment::Credit).ok());
  EXPECT_EQ(market.tickets(), -60);
  EXPECT_EQ(market.buy(Item::Seeds, out).reason, "not-enough-tickets");
  market.earn(62);
  EXPECT_TRUE(market.buy(Item::Seeds, out).ok());
}

TEST(Market, RewardsStopAtTheLimitsAndNeverTakeAway) {
  Market market;
  Outbox out;
  market.earn(INT32_MAX);
  market.earn(-5);
  market.add(Item::Seeds, INT32_MAX);
  market.add(Item::Seeds, -5);
  EXPECT_EQ(market.buy(Item::Seeds, out).reason, "inventory-full");
  Market restored;
  testing::saveAndRestore(market, restored);
  EXPECT_EQ(restored.tickets(), kMostTickets);
  EXPECT_EQ(restored.count(Item::Seeds), kMostOfAnItem);
}

TEST(Market, EachLaterDateBringsOneTokenAlsoAcrossTheDateLine) {
  Market market;
  market.setDay(20'000);
  EXPECT_EQ(market.count(Item::Token), 3);
  for (const int day : {20'000, 20'030, 20'029, 20'030, INT32_MAX}) market.setDay(day);
  Market restored;
  testing::saveAndRestore(market, restored);
  restored.setDay(20'030);
  EXPECT_EQ(restored.count(Item::Token), 4);
}

TEST(Market, TokensGoOnComingAfterAVisitWithTheClockAYearAhead) {
  Market market;
  for (const int day : {20'000, 20'365, 20'000}) market.setDay(day);
  EXPECT_EQ(market.count(Item::Token), 4);
  for (const int day : {20'001, 20'002}) market.setDay(day);
  EXPECT_EQ(market.count(Item::Token), 6);
}

}  // namespace
}  // namespace gardenling::market
