// What the rates of care must add up to. docs/care.md promises these outcomes, and each test prints its
// figures.
#include <iostream>

#include "household_rig.hpp"
#include "seed_count.hpp"

namespace gardenling::home::outcomes_test {

// The least and the most of a figure.
struct Spread {
  void add(double value) {
    least = std::min(least, value);
    most = std::max(most, value);
  }
  [[nodiscard]] bool within(double low, double high) const { return least >= low && most <= high; }
  friend std::ostream& operator<<(std::ostream& out, const Spread& spread) {
    return out << spread.least << " to " << spread.most;
  }

  double least = 1e9;
  double most = -1e9;
};

// Paces alternate with the seeds.
Pace paceOf(int seed) { return seed % 2 == 0 ? Pace::Lively : Pace::Classic; }

double petDays(const Rig& home) { return static_cast<double>(home.out.now) / kPetDay; }

TEST(CareOutcomes, TheCaretakerKeepsItWellForThirtyDays) {
  for (const GiftSet owned : {GiftSet{}, kStarterGifts, kAllGifts, kAllGifts - GiftSet{Gift::Bathtub}}) {
    Spread health;
    Spread baths;
    Spread wages;
    for (int seed = 0; seed < testing::seedCount(2); ++seed) {
      SCOPED_TRACE(std::to_string(owned.size()) + " gifts, seed " + std::to_string(seed));
      Rig home(seed, owned, CareMode::Auto, paceOf(seed));
      home.facts.mortal = true;
      const int tickets = home.life.market().tickets();
      while (home.out.now < Tick{30} * kPetDay) {
        home.run(seconds(10));
        health.add(home.life.care().health());
      }
      EXPECT_EQ(home.done["accident"] + home.done["faint"] + home.done["death"], 0);
      EXPECT_EQ(home.done["medicine"], 0);
      baths.add(home.done["bathe"] / 30.0);
      wages.add(
          (home.life.market().tickets() - tickets + home.done["buy"] * market::priceOf(Item::Medicine)) /
          30.0);
    }
    std::cout << owned.size() << " gifts: health " << health << "; each day, baths " << baths << ", tickets "
              << wages << "\n";
    EXPECT_GE(health.least, 98);
    // A day's work buys about one medicine, or up to three with few gifts to distract it.
    EXPECT_TRUE(wages.within(10, owned.size() < 10 ? 42 : 20)) << wages;
    // With a tub it also bathes for pleasure.
    EXPECT_TRUE(owned.has(Gift::Bathtub) ? baths.within(1.7, 3.4) : baths.within(0.7, 1.2)) << baths;
  }
}

TEST(CareOutcomes, TheCaretakerRescuesAPetInTheWorstState) {
  for (const GiftSet owned : kUsualGiftSets) {
    Spread safe;
    Spread well;
    for (int seed = 0; seed < testing::seedCount(20); ++seed) {
      Rig home(seed, owned, CareMode::Auto, paceOf(seed));
      const Point mess = positionOf(static_cast<Waypoint>(seed * 7 % kWaypointCount));
      testing::edit(home.life, {{"care.health", 5 * care::kPoint},
                                {"care.hygiene", 5 * care::kPoint},
                                {"care.messes", 1},
                                {"care.messes.at.x", mess.x},
                                {"care.messes.at.y", mess.y},
                                {"market.tickets", 0}});
      const care::Care& care = home.life.care();
      ASSERT_TRUE(home.runUntil([&] { return care.health() >= 20; }, minutes(3))) << seed;
      safe.add(petDays(home) * 3600);
      home.runUntil([&] { return care.health() >= 70 && care.hygiene() >= 70 && care.messes() == 0; },
                    kPetDay);
      well.add(petDays(home) * 60);
    }
    std::cout << owned.size() << " gifts: not critical after " << safe << " s; healthy and clean after "
              << well << " min\n";
    EXPECT_TRUE(safe.within(3, 20)) << safe;
    EXPECT_TRUE(well.within(3.5, 6)) << well;
  }
}

TEST(CareOutcomes, LeftAloneItHasAnAccidentSickensAndDies) {
  for (const GiftSet owned : kUsualGiftSets) {
    Spread accident;
    Spread sick;
    Spread dead;
    for (int seed = 0; seed < testing::seedCount(4); ++seed) {
      Rig home(seed, owned, CareMode::Manual, paceOf(seed));
      home.facts.mortal = true;
      ASSERT_TRUE(home.runUntilDone("accident", kPetDay)) << seed;
      accident.add(petDays(home));
      ASSERT_TRUE(home.runUntil([&] { return home.life.care().sick(); }, 3 * kPetDay)) << seed;
      sick.add(petDays(home));
      ASSERT_TRUE(home.runUntilDone("death", 5 * kPetDay)) << seed;
      dead.add(petDays(home));
    }
    std::cout << owned.size() << " gifts, in days: accident " << accident << "; sick " << sick << "; dead "
              << dead << "\n";
    EXPECT_TRUE(accident.within(0.08, 0.55)) << accident;
    EXPECT_TRUE(sick.within(1.7, 2.3)) << sick;
    EXPECT_TRUE(dead.within(2.35, 3)) << dead;
  }
}

TEST(CareOutcomes, APennilessVisitorCanNurseItBack) {
  Rig home(1, {}, CareMode::Manual);
  testing::edit(home.life, {{"care.health", 1}, {"market.tickets", -60}});
  while (!home.life.market().buy(Item::Medicine, home.out).ok()) {
    for (const care::Action action : {care::Action::Clean, care::Action::Toilet, care::Action::Feed}) {
      home.life.tend(action, home.facts);
    }
    ASSERT_TRUE(home.runUntilDone("feed", minutes(20)));
    ASSERT_LT(petDays(home), 5);
  }
  home.life.tend(care::Action::Medicine, home.facts);
  ASSERT_TRUE(home.runUntilDone("medicine"));
  EXPECT_FALSE(home.life.care().sick());
}

TEST(CareOutcomes, OffGivesTheStateRecordsOfTheGardenAlone) {
  for (const GiftSet owned : kUsualGiftSets) {
    for (int seed = 0; seed < 4; ++seed) {
      Household life(static_cast<std::uint32_t>(seed), paceOf(seed));
      garden::Garden alone(static_cast<std::uint32_t>(seed), paceOf(seed));
      Outbox together;
      Outbox apart;
      while (apart.now < kPetDay) {
        together.now = ++apart.now;
        life.step({.owned = owned, .pace = paceOf(seed), .care = CareMode::Off}, together);
        alone.step({.owned = owned, .pace = paceOf(seed)}, apart);
      }
      std::vector<std::string> records = testing::recordsOf(together);
      const auto isFullVitals = [](const std::string& record) {
        return record.ends_with(R"("type":"vitals","health":100,"hygiene":100})");
      };
      EXPECT_EQ(std::erase_if(records, isFullVitals), 60U);
      EXPECT_EQ(records, testing::recordsOf(apart));
    }
  }
}

}  // namespace gardenling::home::outcomes_test
