// What must hold over hours of life.
#include <iostream>

#include "catalog/art.hpp"
#include "garden/steps.hpp"
#include "pet.hpp"
#include "seed_count.hpp"

namespace gardenling::garden::long_run_test {

// The tree is scenery, but the pet eats and reads under it.
Gift anyUsable(Random& dice) {
  for (;;) {
    const auto gift = static_cast<Gift>(dice.below(kGiftCount));
    if (!isScenery(gift) || gift == Gift::Tree) return gift;
  }
}

GiftSet anyGifts(Random& dice) {
  const int density = dice.between(0, 10);
  GiftSet gifts;
  for (const Gift gift : kAllGifts) {
    if (dice.chance(density, 10)) gifts.add(gift);
  }
  return gifts;
}

// Half of the changes take away the very gift that is in use.
void changeAGift(Pet& pet, Random& dice) {
  const Gift gift = dice.chance(1, 2) ? pet.scene().inUse.value_or(anyUsable(dice)) : anyUsable(dice);
  GiftSet& owned = pet.facts.owned;
  owned = owned.has(gift) ? owned - GiftSet{gift} : owned | GiftSet{gift};
}

TEST(LongRun, NeverThirtyMinutesWithoutAMealWhateverIsLockedOrUnlocked) {
  Tick longest = 0;
  for (int seed = 0; seed < 500; ++seed) {
    Random dice(static_cast<std::uint32_t>(seed), Stream::Gifts);
    Pet pet(seed, anyGifts(dice), seed % 2 == 0 ? Pace::Classic : Pace::Lively);
    const int calm = seconds(dice.between(2, 120));
    Tick lastMeal = 0;
    while (pet.out.now < minutes(45)) {
      for (int left = dice.between(1, calm); left > 0; --left) {
        ++pet.out.now;
        if (pet.garden.step(pet.facts, pet.out) == Deed::Ate) lastMeal = pet.out.now;
        longest = std::max(longest, pet.out.now - lastMeal);
      }
      ASSERT_LT(longest, minutes(30)) << "seed " << seed;
      pet.out.clear();
      changeAGift(pet, dice);
    }
  }
  std::cout << "Longest time without a meal: " << longest / seconds(1) << " s\n";
}

TEST(LongRun, ThePetNeverJumpsNorUsesALockedGift) {
  for (int seed = 0; seed < 6; ++seed) {
    Random dice(static_cast<std::uint32_t>(seed), Stream::Gifts);
    Pet pet(seed, kAllGifts, Pace::Lively);
    while (pet.out.now < minutes(45)) {
      if (dice.chance(1, seconds(15))) changeAGift(pet, dice);
      const Point before = pet.garden.position();
      pet.tick();
      const bool falling = pet.garden.state() == State::Trapdoor;
      ASSERT_LE(distance(before, pet.garden.position()), falling ? 8 : 1)
          << "seed " << seed << " at " << pet.out.now;
      if (pet.out.now % 8 != 0 || falling) continue;
      const std::optional<Gift> gift = pet.scene().inUse;
      ASSERT_TRUE(!gift || pet.facts.owned.has(*gift)) << "seed " << seed << " at " << pet.out.now;
    }
  }
}

double percentAsleep(GiftSet owned, Pace pace) {
  const int seeds = testing::seedCount(12);
  constexpr int kTicks = minutes(240);
  double asleep = 0;
  for (int seed = 0; seed < seeds; ++seed) {
    Pet pet(seed, owned, pace);
    for (int elapsed = 0; elapsed < kTicks; elapsed += seconds(1)) {
      pet.run(seconds(1));
      if (pet.garden.state() == State::Sleep) asleep += seconds(1);
    }
  }
  return 100 * asleep / seeds / kTicks;
}

// The shares are those of docs/garden.md. Each margin is the half point to which they are rounded, and three
// standard errors of a mean of twelve runs.
TEST(Paces, ClassicSleepsOverAThirdOfTheTimeAndLivelyAboutASeventh) {
  struct Share {
    GiftSet owned;
    double classic;
    double lively;
  };
  for (const Share& share : {Share{{}, 43, 16}, Share{kStarterGifts, 38, 13}, Share{kAllGifts, 36, 12}}) {
    const double classic = percentAsleep(share.owned, Pace::Classic);
    const double lively = percentAsleep(share.owned, Pace::Lively);
    std::cout << share.owned.size() << " gifts: asleep " << classic << "% (classic), " << lively
              << "% (lively)\n";
    EXPECT_NEAR(classic, share.classic, 1.8);
    EXPECT_NEAR(lively, share.lively, 1.1);
  }
}

TEST(Paces, ALivelyPetSeldomDropsOffInTheFirstMinute) {
  const auto percentDroppingOff = [](Pace pace) {
    int count = 0;
    for (int seed = 0; seed < 500; ++seed) {
      Pet pet(seed, kStarterGifts, pace);
      while (pet.out.now < minutes(1) && pet.garden.state() != State::Sleep) pet.tick();
      if (pet.garden.state() == State::Sleep) ++count;
    }
    return count / 5.0;
  };
  const double classic = percentDroppingOff(Pace::Classic);
  const double lively = percentDroppingOff(Pace::Lively);
  std::cout << "Asleep within a minute: " << classic << "% (classic), " << lively << "% (lively)\n";
  // Three standard errors of a share of 500 pets.
  EXPECT_NEAR(classic, 32, 6.3);
  EXPECT_LE(lively, 1);
}

TEST(Art, HasEverySpriteThatTheGardenCanShow) {
  const auto expectDrawable = [](const Pet& pet) {
    for (const bool reducedMotion : {false, true}) {
      Scene scene;
      scene.owned = kAllGifts;
      scene.reducedMotion = reducedMotion;
      pet.garden.show(scene, true);
      std::vector<std::string_view> names{scene.pet.figure.sprite};
      if (!scene.pet.carried.empty()) names.push_back(scene.pet.carried);
      for (const Actor& actor : scene.actors) names.push_back(actor.figure.sprite);
      for (const std::string_view name : names) EXPECT_NE(art::find(name), nullptr) << name;
    }
  };
  for (const std::string_view step : kStepNames) {
    expectDrawable(Pet(1, {}, Waypoint::Stairs1Bottom,
                       {{"step", step}, {"next", "in-stairs-2t"}, {"age", 1}, {"droppingLeft", 1}}));
  }
  for (const char* load :
       {"none", "fish", "carrot", "grapes", "fruit", "cooked-fish", "cooked-carrot", "smoothie", "book"}) {
    for (const char* step : {"idle", "walk", "eat"}) {
      expectDrawable(Pet(1, {}, Waypoint::Tree, {{"step", step}, {"load", load}}));
    }
  }
  for (const Reaction reaction : {Reaction::Happy, Reaction::Startled, Reaction::Accident}) {
    Pet pet(1, {}, Waypoint::Tree);
    pet.garden.react(reaction, pet.out);
    EXPECT_NE(pet.sprite(), "idle");
    EXPECT_EQ(pet.out.sounds.size(), 1U);
    expectDrawable(pet);
  }
}

}  // namespace gardenling::garden::long_run_test
