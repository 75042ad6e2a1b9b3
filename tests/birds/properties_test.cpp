// What holds under any requests, in any surroundings.
#include "flock.hpp"

namespace gardenling::birds {
namespace {

void meddleWith(Flock& flock, Random& random) {
  const int id = random.between(1, 10);
  switch (random.below(12)) {
    case 0:
    case 1: flock.spawn(static_cast<Stage>(random.below(3)), random.chance(1, 5)); break;
    case 2: flock.module.grow(id, flock.outbox); break;
    case 3: flock.lead(id, random.between(kPointer, 8)); break;
    case 4: flock.feed(id, static_cast<Item>(random.below(kItemNames.size()))); break;
    case 5: flock.poke(id); break;
    case 6: flock.module.dismiss(random.between(1, 30), flock.outbox); break;
    default: testing::disturb(flock.around, random);
  }
}

TEST(BirdProperties, ASaveAtAnyTickGoesOnExactlyWithSpritesThatExist) {
  for (std::uint32_t seed = 0; seed < 6; ++seed) {
    Flock original(seed);
    Flock restored(seed);
    Random random(seed, Stream::Graph);
    for (int step = 0; step < 300; ++step) {
      Random same = random;
      meddleWith(original, random);
      meddleWith(restored, same);
      restored.reload();
      const int ticks = random.between(1, random.chance(1, 8) ? minutes(1) : 30);
      original.run(ticks);
      restored.run(ticks);
      ASSERT_EQ(restored.transcript(), original.transcript());
      ASSERT_EQ(restored.picture(), original.picture());
      ASSERT_EQ(restored.reportText(), original.reportText());
      ASSERT_LE(original.size(), kMostBirds);
      original.forget();
      restored.forget();
    }
    EXPECT_EQ(restored.feathers, original.feathers);
  }
}

TEST(BirdProperties, NothingHappensBeforeTheCalmEnds) {
  for (std::uint32_t seed = 0; seed < 4; ++seed) {
    Flock flock(seed);
    Random random(seed, Stream::Graph);
    for (int step = 0; step < 1500; ++step) {
      if (step % 25 == 0) {
        meddleWith(flock, random);
        flock.run(2 * kBeat);
      }
      flock.forget();
      const std::string before = flock.picture(false);
      flock.run(std::min(flock.module.ticksUntilChange(), seconds(5)) - 1);
      ASSERT_EQ(flock.picture(false), before) << seed << " " << step;
      ASSERT_EQ(flock.transcript(), "");
      flock.run(1);
    }
  }
}

TEST(BirdProperties, EveryRequestRefusesAnUnknownBirdInSilence) {
  Flock flock;
  for (const Outcome outcome :
       {flock.module.grow(7, flock.outbox), flock.lead(7, kPet), flock.feed(7),
        flock.module.wake(7, flock.outbox), flock.poke(7), flock.module.dismiss(7, flock.outbox)}) {
    EXPECT_EQ(outcome.reason, "unknown-bird");
  }
  EXPECT_TRUE(flock.outbox.empty());
  flock.run(kBeat);
  EXPECT_EQ(flock.module.ticksUntilChange(), kForever);
}

TEST(BirdProperties, EveryStageHasASpriteForEveryAct) {
  for (const std::string_view stage : kBirdStageNames) {
    for (const std::string_view act : kActNames) {
      if (act == "scuffle" || act == "grow") continue;
      EXPECT_NE(art::find(std::string(stage) + "-" + std::string(act)), nullptr) << stage << " " << act;
    }
  }
  for (const char* name : {"scuffle", "puff", "egg", "egg-hatch", "feather", "beetle-walk", "beetle-flee"}) {
    EXPECT_NE(art::find(name), nullptr) << name;
  }
}

}  // namespace
}  // namespace gardenling::birds
