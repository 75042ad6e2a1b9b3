// Hatching, growing, hunger, food and leaving.
#include "flock.hpp"

namespace gardenling::birds {
namespace {

TEST(Nest, HoldsAnEggThatHatchesInTwoMinutes) {
  Flock flock;
  flock.run(minutes(5));
  EXPECT_EQ(flock.picture(), "");
  flock.around.owned.add(Gift::Nest);
  flock.runUntil("egg");
  EXPECT_EQ(flock.figure(Role::Prop, 1).sprite, "egg");
  EXPECT_EQ(flock.runUntil("hatch"), minutes(2));
  EXPECT_EQ(flock.get(1, "stage").text, "chick");
  EXPECT_EQ(flock.leader(1), "pet");
}

TEST(Nest, WaitsWhileThereIsAChickOrATeen) {
  Flock flock;
  const int id = flock.spawn(Stage::Chick);
  flock.around.owned.add(Gift::Nest);
  for (int stage = 0; stage < 2; ++stage) {
    flock.run(minutes(3));
    EXPECT_EQ(flock.count("egg"), 0);
    flock.module.grow(id, flock.outbox);
  }
  EXPECT_EQ(flock.runUntil("egg"), seconds(1));
}

TEST(Nest, TheOldestAdultMakesRoomForASeventhBird) {
  Flock flock;
  for (int i = 0; i < 6; ++i) flock.spawn(Stage::Adult);
  flock.around.owned.add(Gift::Nest);
  flock.runUntil("hatch");
  EXPECT_EQ(flock.size(), 6U);
  EXPECT_FALSE(flock.has(1));
  flock.run(minutes(2));
  EXPECT_EQ(flock.feathers, 1);
}

TEST(Nest, SixYoungBirdsLeaveNoRoom) {
  Flock flock;
  for (int i = 0; i < 6; ++i) flock.spawn(Stage::Teen);
  const std::string before = flock.reportText();
  EXPECT_EQ(flock.module.spawn(Stage::Chick, false, flock.around, flock.outbox).outcome.reason,
            "too-many-birds");
  EXPECT_EQ(flock.reportText(), before);
}

TEST(Growing, TakesEightyThenAHundredAndFortyFourMinutes) {
  Flock flock;
  flock.keepBeetlesAway();
  const int id = flock.spawn(Stage::Chick);
  flock.lead(id, kPointer);
  EXPECT_EQ(flock.health(id), 50);
  EXPECT_EQ(flock.belly(id), 20);
  flock.run(minutes(80) - 1);
  EXPECT_EQ(flock.get(id, "stage").text, "chick");
  flock.run(1);
  EXPECT_EQ(flock.get(id, "stage").text, "teen");
  EXPECT_EQ(flock.bird(id).sprite, "puff");
  EXPECT_EQ(flock.health(id), 300);
  EXPECT_EQ(flock.leader(id), "pointer");
  flock.run(minutes(144) - 1);
  EXPECT_EQ(flock.get(id, "stage").text, "teen");
  flock.run(1);
  EXPECT_EQ(flock.health(id), 400);
  EXPECT_EQ(flock.leader(id), "");
  flock.run(seconds(2));
  EXPECT_EQ(flock.bird(id).sprite, "adult-idle");
  EXPECT_EQ(flock.module.grow(id, flock.outbox).reason, "fully-grown");
}

TEST(Hunger, EmptiesABellyInEightMinutesAndThenTakesHealth) {
  for (const auto& [stage, belly, health, lasts] :
       {std::tuple{Stage::Chick, 20, 50, minutes(2)}, std::tuple{Stage::Teen, 60, 300, minutes(4)}}) {
    Flock flock;
    flock.leaveUnfed();
    const int id = flock.spawn(stage);
    flock.run(minutes(4));
    EXPECT_EQ(flock.belly(id), belly / 2);
    flock.run(minutes(4));
    EXPECT_EQ(flock.belly(id), 0);
    EXPECT_EQ(flock.health(id), health);
    EXPECT_EQ(flock.get(id, "mood").text, "starving");

    EXPECT_EQ(flock.runUntil("desert"), lasts / 2);
    EXPECT_EQ(flock.health(id), health / 2);
    EXPECT_EQ(flock.leader(id), "");
    EXPECT_EQ(flock.runUntil("leave"), lasts / 2);
    EXPECT_FALSE(flock.has(id));
  }
}

TEST(Hunger, NeverHurtsAForagerAnAdultOrASpringChick) {
  for (const bool night : {false, true}) {
    Flock foragers;
    Flock unfed;
    foragers.keepBeetlesAway();
    unfed.leaveUnfed();
    foragers.around.night = unfed.around.night = night;
    foragers.spawn(Stage::Chick);
    foragers.spawn(Stage::Teen);
    unfed.spawn(Stage::Adult);
    unfed.spawn(Stage::Chick, true);
    for (int minute = 0; minute < 30; ++minute) {
      foragers.run(minutes(1));
      unfed.run(minutes(1));
      ASSERT_EQ(foragers.health(1) + foragers.health(2), 350);
      ASSERT_EQ(unfed.health(1) + unfed.health(2), 450);
    }
  }
}

TEST(Hunger, ForagingStartsBelowThreeQuarters) {
  Flock flock;
  flock.spawn(Stage::Chick);
  EXPECT_NEAR(flock.runUntil("forage"), minutes(2) + seconds(2), seconds(1));
}

TEST(Food, IsTakenOnlyBelowNinetyPercentAndVisiblyRefusedOtherwise) {
  Flock flock;
  flock.leaveUnfed();
  const int id = flock.spawn(Stage::Chick);
  flock.run(seconds(48));
  EXPECT_EQ(flock.feed(id).reason, "not-hungry");
  EXPECT_EQ(flock.bird(id).sprite, "chick-refuse");
  flock.run(seconds(1));
  for (const Item item : {Item::Medicine, Item::CornTea, Item::Token, Item::Feather}) {
    EXPECT_EQ(flock.feed(id, item).reason, "not-food");
  }
  EXPECT_EQ(flock.belly(id), 18);
  EXPECT_TRUE(flock.feed(id).ok());
  EXPECT_EQ(flock.bird(id).sprite, "chick-eat");
  EXPECT_EQ(flock.belly(id), 20);
}

TEST(Food, HealsAChickWhollyAndATeenByAThird) {
  Flock flock;
  flock.leaveUnfed();
  const int chick = flock.spawn(Stage::Chick);
  const int teen = flock.spawn(Stage::Teen);
  flock.run(minutes(9) + seconds(40));
  ASSERT_LT(flock.health(chick), 10);
  const int before = flock.health(teen);
  flock.feed(chick);
  flock.feed(teen, Item::Meal);
  EXPECT_EQ(flock.health(chick), 50);
  EXPECT_EQ(flock.health(teen), before + 99);

  flock.run(seconds(32));
  EXPECT_NEAR(flock.health(teen), before + 99 + 15, 2) << "and rest heals slowly";
}

TEST(Feather, NoneComesOfChicksThatAreLeftToStarve) {
  Flock flock;
  flock.leaveUnfed();
  flock.around.owned.add(Gift::Nest);
  flock.run(minutes(60));
  EXPECT_GE(flock.count("leave"), 4);
  EXPECT_EQ(flock.feathers, 0);
}

TEST(Feather, IsPaidOnceWhetherClickedOrLeft) {
  for (const bool clicked : {true, false}) {
    Flock flock;
    const int id = flock.spawn(Stage::Adult);
    for (std::size_t i = 0; i < kMostBirds; ++i) flock.spawn(Stage::Adult);
    for (int other = id + 1; flock.size() > 0; ++other) flock.module.dismiss(other, flock.outbox);
    EXPECT_EQ(flock.figure(Role::Prop, id).sprite, "adult-fly");
    EXPECT_EQ(flock.figure(Role::Feather, id).sprite, "feather");
    if (clicked) {
      EXPECT_TRUE(flock.module.collectFeather(id, flock.outbox).ok());
      EXPECT_EQ(flock.module.collectFeather(id, flock.outbox).reason, "no-feather");
    }
    for (int tick = 0; tick < seconds(70); ++tick) {
      flock.reload();
      flock.run(1);
    }
    EXPECT_EQ(flock.feathers, clicked ? 0 : 1);
    EXPECT_EQ(flock.module.collectFeather(id, flock.outbox).reason, "no-feather");
    EXPECT_EQ(flock.picture(), "");
  }
}

TEST(SpringChick, HatchesBesideAnAdultFromMarchToMay) {
  for (int month = 1; month <= 12; ++month) {
    Flock flock;
    flock.around.month = month;
    const int adult = flock.spawn(Stage::Adult);
    flock.run(minutes(11));
    ASSERT_EQ(flock.size(), month >= 3 && month <= 5 ? 2U : 1U) << month;
    if (flock.size() == 1) continue;
    EXPECT_EQ(flock.leader(2), std::to_string(adult));
    EXPECT_LE(flock.gap(2, inGarden(flock.bird(adult).at)), 36);
  }
}

TEST(SpringChick, NeverFollowsThePet) {
  Flock flock;
  const int adult = flock.spawn(Stage::Adult);
  const int chick = flock.spawn(Stage::Chick, true);
  EXPECT_EQ(flock.lead(chick, kPet).reason, "bad-leader");
  flock.module.dismiss(adult, flock.outbox);
  flock.run(seconds(5));
  EXPECT_EQ(flock.leader(chick), "");
}

TEST(Hunger, AChickThatCannotFeedItselfGivesTwoWarningsBeforeItLeaves) {
  Flock flock;
  flock.leaveUnfed();
  const int id = flock.spawn(Stage::Chick);
  EXPECT_EQ(flock.runUntil("hungry"), minutes(4) + seconds(1));
  EXPECT_EQ(whole(flock.get(id, "growth")), 5);
  flock.runUntil("leave");
  EXPECT_EQ(flock.count("hungry"), 1);
  EXPECT_EQ(flock.count("starving"), 1);
}

TEST(Absence, HarmsNoBirdEvenOneStarvingInAQuarrel) {
  Flock flock;
  flock.leaveUnfed();
  for (const Stage stage :
       {Stage::Chick, Stage::Teen, Stage::Teen, Stage::Adult, Stage::Adult, Stage::Adult}) {
    flock.spawn(stage);
  }
  flock.lead(3, 4);
  flock.run(minutes(8) + seconds(6));
  std::vector<int> before;
  for (int id = 1; id <= 6; ++id) before.push_back(flock.health(id));
  flock.around.absent = true;
  flock.around.petAsleep = false;
  flock.around.owned = kAllGifts;
  flock.around.month = 4;
  for (int step = 0; step < 180; ++step) {
    flock.run(seconds(10));
    for (int id = 1; id <= 6; ++id) ASSERT_GE(flock.health(id), before[id - 1]) << id;
  }
  EXPECT_EQ(flock.belly(1), 20);
}

TEST(Absence, OfAMomentIsNoMeal) {
  Flock flock;
  flock.leaveUnfed();
  const int id = flock.spawn(Stage::Chick);
  flock.run(minutes(6));
  flock.around.absent = true;
  flock.run(seconds(2));
  EXPECT_LE(flock.belly(id), 6);
}

}  // namespace
}  // namespace gardenling::birds
