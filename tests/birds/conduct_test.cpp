// Following, sleeping and peeping.
#include "flock.hpp"

namespace gardenling::birds {
namespace {

TEST(Following, SixBirdsKeepInLineBehindAWalkingPet) {
  Flock flock;
  flock.around.pet = inGarden({170, 184});
  for (int i = 0; i < 6; ++i) flock.spawn(Stage::Chick);
  for (const int direction : {1, -1}) {
    flock.around.petFlipped = direction < 0;
    for (int pixel = 0; pixel < (direction > 0 ? 190 : 180); ++pixel) {
      flock.around.pet.at.x += direction * kFine;
      flock.run(kBeat);
      for (int id = 1; id <= 6 && pixel > 130; ++id) {
        const int behind = (toPixels(flock.around.pet.at.x) - flock.bird(id).at.x) * direction;
        // Three are within 36 pixels, and each is clear of the one before.
        ASSERT_NEAR(behind, 2 + 11 * id, 1) << id << " at " << pixel;
      }
    }
  }
}

TEST(Following, ALoneBirdRestsClearOfThePetAndItsProp) {
  Flock flock;
  flock.around.pet = inGarden({240, 184});
  const int id = flock.spawn(Stage::Chick);
  flock.run(seconds(10));
  flock.around.pet = inGarden(flock.bird(id).at + Point{12, 0});
  for (const int direction : {1, -1}) {
    flock.around.petFlipped = direction < 0;
    flock.run(seconds(4));
    const int behind = (toPixels(flock.around.pet.at.x) - flock.bird(id).at.x) * direction;
    EXPECT_GE(behind, 22);
    EXPECT_LE(behind, 36);
  }
}

TEST(Following, NoBirdStaysHiddenBehindAnother) {
  for (std::uint32_t seed = 0; seed < 60; ++seed) {
    Flock flock(seed);
    const int chick = flock.spawn(Stage::Chick);
    const int teen = flock.spawn(Stage::Teen);
    flock.run(seconds(20));
    EXPECT_GT(flock.gap(chick, inGarden(flock.bird(teen).at)), 5) << seed;
  }
}

TEST(Following, GoesUpstairsOntoThePageAndHomeAgain) {
  Flock flock;
  const int id = flock.spawn(Stage::Chick);
  flock.around.ledge = {300, 200, 400, 40};
  for (const Spot& place : {inGarden({272, 80}), onPage({500, 200}), inGarden({64, 168})}) {
    flock.around.pet = place;
    flock.run(seconds(6));
    const int scale = place.onPage ? 2 : 1;
    EXPECT_EQ(flock.bird(id).onPage, place.onPage);
    EXPECT_EQ(flock.bird(id).at.y, toPixels(place.at.y));
    EXPECT_GE(flock.gap(id, place), 8 * scale);
    EXPECT_LE(flock.gap(id, place), 36 * scale);
  }
}

TEST(Following, RidesThePetsLedgeAsItScrolls) {
  Flock flock;
  flock.around.ledge = {300, 200, 400, 40};
  flock.around.pet = onPage({500, 200});
  const int id = flock.spawn(Stage::Chick);
  flock.run(seconds(5));
  flock.around.ledge.y = 140;
  flock.module.rideLedge(flock.around);
  EXPECT_EQ(flock.bird(id).at.y, 140);
}

TEST(Following, TakesThePointerAnAdultOrNobody) {
  Flock flock;
  flock.keepBeetlesAway();
  const int chick = flock.spawn(Stage::Chick);
  const int teen = flock.spawn(Stage::Teen);
  const int adult = flock.spawn(Stage::Adult);
  flock.around.pointer = inGarden({160, 200});
  EXPECT_TRUE(flock.lead(chick, kPointer).ok());
  EXPECT_TRUE(flock.lead(teen, adult).ok());
  flock.run(seconds(8));
  EXPECT_LE(flock.gap(chick, *flock.around.pointer), 36);
  EXPECT_LE(flock.gap(teen, inGarden(flock.bird(adult).at)), 36);

  EXPECT_EQ(flock.lead(chick, teen).reason, "bad-leader");
  EXPECT_EQ(flock.lead(chick, 99).reason, "bad-leader");
  EXPECT_EQ(flock.lead(adult, kPet).reason, "independent");
  EXPECT_TRUE(flock.lead(chick, kNobody).ok());
  flock.around.pointer = inGarden({370, 200});
  flock.run(seconds(8));
  EXPECT_GT(flock.gap(chick, *flock.around.pointer), 100);
}

TEST(Following, AnAdultKeepsToTheNest) {
  Flock flock;
  const int id = flock.spawn(Stage::Adult);
  flock.around.owned.add(Gift::Nest);
  EXPECT_GT(flock.gap(id, kNest), 50);
  // It strolls over within a few tries, and the first beetle takes two minutes to come.
  flock.run(seconds(110));
  EXPECT_LE(flock.gap(id, kNest), 50);
}

Flock sleepingChick() {
  Flock flock;
  flock.leaveUnfed();
  flock.around.night = true;
  flock.spawn(Stage::Chick);
  flock.run(minutes(1));
  EXPECT_TRUE(flock.asleep(1));
  EXPECT_LE(flock.gap(1, flock.around.pet), 36);
  return flock;
}

TEST(Sleep, EndsForEachOfItsReasons) {
  using Cause = void (*)(Flock&);
  const auto causes = std::to_array<Cause>({
      [](Flock& flock) {
        flock.around.pet = inGarden({150, 184});
      },
      [](Flock& flock) { flock.run(minutes(7) + seconds(1)); },
      [](Flock& flock) { flock.feed(1); },
      [](Flock& flock) { flock.poke(1); },
      [](Flock& flock) { flock.module.wake(1, flock.outbox); },
      [](Flock& flock) { flock.around.night = false; },
  });
  for (std::size_t i = 0; i < causes.size(); ++i) {
    Flock flock = sleepingChick();
    causes[i](flock);
    flock.run(seconds(1));
    EXPECT_FALSE(flock.asleep(1)) << i;
    EXPECT_EQ(flock.count("wake"), 1) << i;
  }
}

TEST(Sleep, SixSleepersChangeThePictureOnceASecond) {
  Flock flock;
  flock.around.night = true;
  for (int i = 0; i < 6; ++i) flock.spawn(static_cast<Stage>(i % 3));
  flock.run(seconds(30));
  int changes = 0;
  for (int tick = 0; tick < seconds(10); ++tick) {
    if (tick % seconds(1) == 0) {
      EXPECT_EQ(flock.module.ticksUntilChange(), seconds(1));
    }
    const std::string before = flock.picture();
    flock.run(1);
    changes += flock.picture() != before ? 1 : 0;
  }
  EXPECT_EQ(changes, 10);
}

TEST(Peeping, GrowsWithHunger) {
  struct Band {
    int seconds;
    double chance;
  };
  constexpr auto kBands = std::to_array<Band>({{240, 0.1}, {120, 0.75}, {120, 0.9}, {55, 1}});
  constexpr int kSeeds = 8;
  std::array<int, kBands.size()> peeps{};
  for (int seed = 0; seed < kSeeds; ++seed) {
    Flock flock(seed);
    flock.leaveUnfed();
    for (int i = 0; i < 6; ++i) flock.spawn(Stage::Chick);
    for (std::size_t band = 0; band < kBands.size(); ++band) {
      flock.forget();
      flock.run(seconds(kBands[band].seconds));
      peeps[band] += flock.count("peep");
    }
  }
  for (std::size_t band = 0; band < kBands.size(); ++band) {
    // A try comes after 6 s of idling on average, and a peep itself takes two thirds of a second.
    const double tries = kSeeds * 6 * kBands[band].seconds / (6 + kBands[band].chance * 2 / 3);
    EXPECT_NEAR(peeps[band] / tries, kBands[band].chance, 0.045) << band;
  }
}

}  // namespace
}  // namespace gardenling::birds
