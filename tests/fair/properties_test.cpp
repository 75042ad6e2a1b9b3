// What holds under any requests, in any surroundings.
#include "fairground.hpp"

namespace gardenling::fair {
namespace {

Outcome meddleWith(Fairground& fair, Random& random) {
  switch (random.below(14)) {
    case 0: return fair.module.play(random.chance(1, 3), fair.around, fair.outbox);
    case 1: return fair.module.abandon(fair.outbox);
    case 2: return fair.invite();
    case 3:
    case 4: return fair.give(static_cast<Item>(random.between(2, 4)));
    case 5: return fair.begin();
    case 6: return fair.module.excite();
    case 7:
    case 8: return fair.end(random.chance(1, 2));
    case 9: fair.scare(); break;
    case 10: fair.module.steerTo(random.between(0, 400)); break;
    default: testing::disturb(fair.around, random);
  }
  return kAccepted;
}

TEST(FairProperties, SavesAndRefusalsChangeNothingAndEachRewardIsPaidOnce) {
  for (std::uint32_t seed = 0; seed < 12; ++seed) {
    Fairground original(seed);
    Fairground restored(seed);
    Random random(seed, Stream::Graph);
    int snacks = 0;
    int promised = 0;
    const auto tally = [&] {
      snacks += original.count("snack");
      for (const char* action : {"reward", "finish", "abandon"}) {
        for (const JsonValue& record : original.records(action)) promised += whole(record["tickets"]);
      }
      original.forget();
      restored.forget();
    };
    for (int step = 0; step < 300; ++step) {
      // Only the original hears the requests that it refuses.
      Random same = random;
      if (meddleWith(original, random).ok()) meddleWith(restored, same);
      restored.reload();
      const int ticks = random.between(1, random.chance(1, 8) ? seconds(40) : 60);
      original.run(ticks);
      restored.run(ticks);
      ASSERT_EQ(restored.transcript(), original.transcript());
      ASSERT_EQ(restored.picture(), original.picture());
      ASSERT_EQ(restored.reportText(), original.reportText());
      tally();
    }
    original.run(seconds(40));
    restored.run(seconds(40));
    tally();
    EXPECT_GT(snacks, 0);
    EXPECT_EQ(restored.tokens, snacks);
    EXPECT_EQ(restored.tickets, promised);
  }
}

TEST(FairProperties, NothingHappensBeforeTheCalmEnds) {
  for (std::uint32_t seed = 0; seed < 4; ++seed) {
    Fairground fair(seed);
    Random random(seed, Stream::Graph);
    for (int step = 0; step < 2000; ++step) {
      if (step % 15 == 0) {
        meddleWith(fair, random);
        fair.run(kBeat);
      }
      fair.forget();
      const std::string before = fair.picture(false);
      fair.run(std::min(fair.module.ticksUntilChange(), seconds(20)) - 1);
      ASSERT_EQ(fair.picture(false), before) << seed << " " << step;
      ASSERT_EQ(fair.transcript(), "");
      fair.run(1);
    }
  }
}

TEST(FairProperties, EveryPoseHasItsSprite) {
  for (const PoseRules& pose : kPoseRules) {
    if (pose.key == Pose::Away) continue;
    EXPECT_NE(art::find(pose.sprite), nullptr) << pose.name;
  }
}

}  // namespace
}  // namespace gardenling::fair
