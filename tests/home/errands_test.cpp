// Care is acted out: the pet goes to the place, and effects and costs come when it has finished.
#include "household_rig.hpp"

namespace gardenling::home::errands_test {

using care::Action;

// Runs the errand to its end, and returns how the pet looked just before.
Figure actOut(Rig& home, Action action) {
  EXPECT_TRUE(home.life.tend(action, home.facts).ok());
  const int& count = home.done[std::string(care::nameOf(action))];
  const int before = count;
  Figure last;
  for (int i = 0; i < minutes(5) && count == before; ++i) {
    last = home.scene().pet.figure;
    home.tick();
  }
  EXPECT_EQ(count, before + 1);
  return last;
}

TEST(Errands, EachHasItsPlaceAnimationAndEffect) {
  for (const GiftSet owned : {GiftSet{}, kAllGifts}) {
    const bool furnished = !owned.empty();
    Rig home(1, owned, CareMode::Manual);
    testing::edit(home.life, {{"garden.poop", 1500},
                              {"garden.hunger", 1000},
                              {"care.health", 25 * care::kPoint},
                              {"market.inventory.medicine", 1},
                              {"market.inventory.meal", 1}});
    home.tick();
    EXPECT_EQ(home.life.mayPlay().reason, "mess");

    EXPECT_EQ(actOut(home, Action::Medicine).sprite, "medicine");
    EXPECT_EQ(home.life.market().count(Item::Medicine), 0);
    EXPECT_GE(home.life.care().health(), 70);

    EXPECT_EQ(actOut(home, Action::Feed).sprite, "eat-meal");
    EXPECT_EQ(home.life.market().count(Item::Meal), 0);
    EXPECT_LT(home.life.garden().stats().hunger, 300);

    const Figure toilet = actOut(home, Action::Toilet);
    EXPECT_EQ(toilet.at, positionOf(furnished ? Waypoint::Toilet : Waypoint::SideHouse));
    EXPECT_EQ(home.life.garden().stats().poop, 0);

    const int tickets = home.life.market().tickets();
    actOut(home, Action::Clean);
    EXPECT_EQ(home.life.market().tickets(), tickets);
    EXPECT_TRUE(home.life.mayPlay().ok());

    const Figure bath = actOut(home, Action::Bathe);
    EXPECT_EQ(bath.sprite, furnished ? "bathe-tub" : "bathe-lake");
    EXPECT_EQ(home.life.care().hygiene(), 100);
  }
}

TEST(Errands, WithNoMealItGetsItsOwnFoodAndFishingPays) {
  Rig home(1, {}, CareMode::Manual);
  const int tickets = home.life.market().tickets();
  EXPECT_EQ(actOut(home, Action::Feed).sprite, "eat-fish");
  EXPECT_EQ(home.life.market().tickets(), tickets + 2);
}

TEST(Errands, WateringAndTheComputerPay) {
  for (const auto& [gift, place] :
       {std::pair{Gift::WateringCan, Waypoint::Mid}, {Gift::Computer, Waypoint::Office}}) {
    Rig home(1, {gift}, CareMode::Manual);
    home.life.arrive(place);
    const int tickets = home.life.market().tickets();
    home.run(seconds(40));
    EXPECT_EQ(home.life.market().tickets(), tickets + 2) << nameOf(gift);
  }
}

TEST(Errands, EveryBathHappensAtTheTubOrElseTheLake) {
  for (const GiftSet owned : kUsualGiftSets) {
    const Waypoint place = owned.has(Gift::Bathtub) ? Waypoint::Bathroom : Waypoint::Lake;
    Rig home(1, owned, CareMode::Auto);
    for (int bath = 0; bath < 5; ++bath) {
      int hygiene = 100;
      while (home.life.care().hygiene() <= hygiene) {
        hygiene = home.life.care().hygiene();
        home.tick();
        ASSERT_LT(home.out.now, 10 * kPetDay);
      }
      EXPECT_EQ(home.life.garden().position(), positionOf(place));
      EXPECT_EQ(home.done["bathe"], bath + 1);
    }
  }
}

TEST(Errands, OutlastAnInterruptionAndCostOnlyWhenDone) {
  Rig home(1, {}, CareMode::Manual);
  testing::edit(home.life, {{"care.health", 50 * care::kPoint}});
  home.life.market().add(Item::Medicine, 2);
  home.life.tend(Action::Medicine, home.facts);
  home.life.tend(Action::Medicine, home.facts);
  home.run(seconds(2));
  ASSERT_EQ(home.scene().pet.figure.sprite, "medicine");
  home.life.leave(home.out);
  home.facts.where = Whereabouts::Page;
  home.run(seconds(30));
  EXPECT_EQ(home.life.market().count(Item::Medicine), 2);
  EXPECT_TRUE(home.life.wantsHome());
  home.life.arrive(kFrontGarden);
  home.facts.where = Whereabouts::Home;
  home.run(seconds(30));
  EXPECT_EQ(home.life.market().count(Item::Medicine), 1);
  EXPECT_FALSE(home.life.wantsHome());
}

TEST(Errands, TheCaretakerCallsADirtyPetHomeFromThePage) {
  Rig home(1, {}, CareMode::Auto);
  testing::edit(home.life, {{"care.hygiene", 29 * care::kPoint}});
  home.facts.where = Whereabouts::Page;
  home.run(seconds(1));
  EXPECT_TRUE(home.life.wantsHome());
}

TEST(Errands, AnAccidentOnThePageLeavesItsMessThere) {
  Rig home(1, {}, CareMode::Manual);
  home.facts.where = Whereabouts::Page;
  home.facts.pagePosition = {900, 500};
  ASSERT_TRUE(home.runUntilDone("accident", minutes(13)));
  const Figure mess = home.scene().actors.at(0).figure;
  EXPECT_TRUE(mess.onPage);
  EXPECT_LT(distance(mess.at, home.facts.pagePosition), 16);
  EXPECT_EQ(home.life.garden().stats().poop, 0);
}

TEST(Errands, ASickPetWalksAtHalfSpeed) {
  const auto ticksToLake = [](int health) {
    Rig home(1, {}, CareMode::Manual);
    testing::edit(home.life, {{"care.health", health * care::kPoint}});
    home.life.arrive(Waypoint::Bedroom);
    home.life.tend(Action::Bathe, home.facts);
    home.runUntil([&] { return home.life.garden().node() == Waypoint::Lake; }, minutes(5));
    return static_cast<double>(home.out.now);
  };
  EXPECT_NEAR(ticksToLake(25) / ticksToLake(100), 2, 0.01);
}

TEST(Errands, ADeathInTheDoorwayLeavesTheDoorShutAndAdoptionKeepsThePurse) {
  Rig home(1, {}, CareMode::Manual);
  testing::edit(home.life, {{"care.health", 1}, {"market.tickets", 77}});
  home.facts.mortal = true;
  home.life.arrive(Waypoint::Entryway);
  home.life.tend(Action::Bathe, home.facts);
  home.tick();
  ASSERT_TRUE(home.scene().doorOpen);
  ASSERT_TRUE(home.runUntilDone("death", seconds(1)));
  EXPECT_FALSE(home.scene().doorOpen);
  EXPECT_EQ(home.life.mayPlay().reason, "dead");
  EXPECT_TRUE(home.life.adopt(home.facts).ok());
  EXPECT_EQ(home.life.market().tickets(), 77);
  EXPECT_EQ(home.scene().pet.figure.sprite, "idle");
}

TEST(Errands, AreRefusedWithNoGarden) {
  Rig home(1, {}, CareMode::Auto);
  home.facts.where = Whereabouts::Homeless;
  EXPECT_EQ(home.life.tend(Action::Feed, home.facts).reason, "no-garden");
}

}  // namespace gardenling::home::errands_test
