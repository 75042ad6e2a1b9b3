// What must hold whatever a visitor and a site do.
#include <set>

#include "household_rig.hpp"
#include "memory_archive.hpp"
#include "seed_count.hpp"

namespace gardenling::home::commands_test {

template <typename Enum>
Enum anyOf(std::size_t count, Random& dice) {
  return static_cast<Enum>(dice.below(static_cast<int>(count)));
}

void movePet(Rig& home, Random& dice) {
  const Whereabouts to = dice.chance(2, 3) ? Whereabouts::Home : anyOf<Whereabouts>(3, dice);
  if (home.facts.where == Whereabouts::Home) home.life.leave(home.out);
  if (to == Whereabouts::Home) home.life.arrive(anyOf<Waypoint>(kWaypointNames.size(), dice));
  home.facts.where = to;
  home.facts.pagePosition = {dice.below(2000), dice.below(1000)};
}

Outcome command(Rig& home, Random& dice) {
  Household& life = home.life;
  const bool atHome = home.facts.where == Whereabouts::Home;
  switch (dice.below(12)) {
    case 0:
    case 1:
    case 2: return life.tend(anyOf<care::Action>(care::kActionNames.size(), dice), home.facts);
    case 3: return life.market().buy(anyOf<Item>(kItemNames.size(), dice), home.out);
    case 4: return life.market().sell(anyOf<Item>(kItemNames.size(), dice), home.out);
    case 5: return life.market().take(anyOf<Item>(kItemNames.size(), dice));
    case 6: return life.adopt(home.facts);
    case 7: movePet(home, dice); break;
    case 8:
      if (atHome)
        life.react(dice.chance(1, 2) ? garden::Reaction::Happy : garden::Reaction::Startled, home.out);
      break;
    case 9: home.facts.owned = kUsualGiftSets.at(anyOf<std::size_t>(kUsualGiftSets.size(), dice)); break;
    case 10:
      home.facts.care = dice.chance(3, 4) ? CareMode::Manual : anyOf<CareMode>(kCareModeNames.size(), dice);
      home.facts.mortal = dice.chance(1, 2);
      break;
    default:
      // Hours of neglect in a moment.
      testing::edit(life, {{"care.health", dice.chance(1, 3) ? 1 : dice.below(100 * care::kPoint)},
                           {"garden.poop", dice.below(1600)},
                           {"garden.hunger", dice.below(2000)}});
  }
  return kAccepted;
}

std::vector<int> holdings(const market::Market& market) {
  std::vector<int> holdings{market.tickets()};
  for (std::size_t i = 0; i < kItemNames.size(); ++i) holdings.push_back(market.count(static_cast<Item>(i)));
  return holdings;
}

// All that a visitor could tell two pets apart by, between records.
auto appearance(const Rig& home) {
  const Scene scene = home.scene();
  const Figure& pet = scene.pet.figure;
  const care::Care& care = home.life.care();
  return std::tuple(pet.sprite, pet.at.x, pet.at.y, pet.age, pet.flipped, scene.pet.carried, scene.useAge,
                    scene.actors.size(), care.health(), care.hygiene(), care.errand(true).chore,
                    home.life.ticksUntilChange(home.facts), holdings(home.life.market()));
}

TEST(RandomCommands, NoRefusalCostsAnythingAndOnlyTheCaretakerRunsUpDebt) {
  std::set<std::string_view> refusals;
  int loans = 0;
  for (int seed = 0; seed < testing::seedCount(20); ++seed) {
    SCOPED_TRACE(seed);
    Random dice(static_cast<std::uint32_t>(seed), Stream::Market);
    Rig home(seed, kStarterGifts, CareMode::Manual);
    const market::Market& market = home.life.market();
    while (home.out.now < kPetDay) {
      home.out.clear();
      const auto before = appearance(home);
      int tickets = market.tickets();
      const Outcome outcome = command(home, dice);
      ASSERT_GE(market.tickets(), std::min(tickets, 0));
      if (!outcome.ok()) {
        refusals.insert(outcome.reason);
        ASSERT_EQ(appearance(home), before) << outcome.reason;
        ASSERT_TRUE(home.out.empty()) << outcome.reason;
      }
      for (int left = dice.below(seconds(20)); left > 0; --left) {
        tickets = market.tickets();
        home.tick();
        if (market.tickets() >= std::min(tickets, 0)) continue;
        ++loans;
        ASSERT_EQ(home.facts.care, CareMode::Auto);
        ASSERT_EQ(home.life.care().healthBand(), care::HealthBand::Critical);
      }
      const std::vector<int> held = holdings(market);
      ASSERT_GE(*std::min_element(held.begin() + 1, held.end()), 0);
    }
  }
  EXPECT_GT(loans, 0);
  EXPECT_THAT(refusals,
              ::testing::ElementsAre("alive", "dead", "full-health", "no-medicine", "no-mess",
                                     "not-enough-tickets", "not-for-sale", "not-in-inventory", "not-wanted"));
}

TEST(RandomCommands, APetRestoredAtAnyTickGoesOnExactlyAsTheOriginal) {
  for (int seed = 0; seed < testing::seedCount(6); ++seed) {
    Random dice(static_cast<std::uint32_t>(seed), Stream::Market);
    Rig original(seed, kAllGifts, CareMode::Auto);
    Rig copy = original;
    // Some runs are left in peace for long enough to reach the rarer activities.
    const int calm = seconds(seed % 2 == 0 ? 5 : 120);
    while (original.out.now < kPetDay / 2) {
      if (dice.chance(1, calm)) {
        Random same = dice;
        ASSERT_EQ(command(original, dice).reason, command(copy, same).reason);
      }
      if (dice.chance(1, 200)) {
        Household restored(999, Pace::Classic);
        testing::saveAndRestore(copy.life, restored);
        copy.life = restored;
        ASSERT_EQ(appearance(copy), appearance(original)) << "seed " << seed << " at " << copy.out.now;
      }
      original.tick();
      copy.tick();
      ASSERT_TRUE(copy.out.sounds == original.out.sounds &&
                  testing::recordsOf(copy.out) == testing::recordsOf(original.out))
          << "seed " << seed << " at " << copy.out.now;
    }
  }
}

// A host sleeps for ticksUntilChange, so anything sooner would be seen or heard late.
TEST(RandomCommands, NothingIsHeardOrChangesPoseBeforeTheCalmEnds) {
  for (int seed = 0; seed < testing::seedCount(6); ++seed) {
    Random dice(static_cast<std::uint32_t>(seed), Stream::Market);
    Rig home(seed, kAllGifts, CareMode::Off);
    while (home.out.now < kPetDay / 2) {
      if (dice.chance(1, 100)) command(home, dice);
      home.tick();
      const std::string_view sprite = home.scene().pet.figure.sprite;
      for (int left = std::min(home.life.ticksUntilChange(home.facts), minutes(1)); left > 1; --left) {
        home.tick();
        ASSERT_TRUE(home.out.records.empty() && home.out.sounds.empty())
            << "seed " << seed << " at " << home.out.now << ", " << sprite;
      }
      ASSERT_EQ(home.scene().pet.figure.sprite, sprite) << "seed " << seed << " at " << home.out.now;
    }
  }
}

}  // namespace gardenling::home::commands_test
