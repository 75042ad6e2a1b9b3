// The catching game.
#include <iostream>

#include "catalog/waypoints.hpp"
#include "player.hpp"

namespace gardenling::fair {
namespace {

TEST(Game, LastsThirtySecondsAndLeavesThePetAtAWaypoint) {
  Fairground fair;
  ASSERT_TRUE(fair.play().ok());
  EXPECT_EQ(whole(fair.game("ready")), 3);
  EXPECT_EQ(whole(fair.game("secondsLeft")), 30);
  fair.run(kCountdownTicks - 1);
  EXPECT_EQ(whole(fair.game("ready")), 1);
  EXPECT_EQ(whole(fair.game("secondsLeft")), 30);
  for (const Actor& actor : fair.scene().actors) EXPECT_FALSE(actor.figure.sprite.starts_with("fruit-"));
  fair.run(seconds(30));
  EXPECT_EQ(whole(fair.game("ready")), 0);
  EXPECT_EQ(whole(fair.game("secondsLeft")), 1);
  EXPECT_EQ(fair.module.ticksUntilChange(), 1);
  fair.run(1);
  EXPECT_FALSE(fair.module.playing());
  EXPECT_EQ(fair.module.petAt(), positionOf(nearestWaypoint(fair.module.petAt())));
  EXPECT_EQ(fair.scene().pet.figure.sprite, "");
}

TEST(Game, IsSteeredByPlaceOrDirectionWithinTheLane) {
  Fairground fair;
  fair.play();
  fair.module.steerTo(300);
  fair.run(5);
  EXPECT_EQ(fair.scene().pet.figure.sprite, "catch-run");
  fair.run(seconds(1));
  EXPECT_EQ(fair.module.petAt().x, 300);
  fair.module.steerBy(-1);
  fair.run(10);
  fair.module.steerBy(0);
  fair.run(30);
  EXPECT_EQ(fair.module.petAt().x, 276);
  EXPECT_TRUE(fair.scene().pet.figure.flipped);
  fair.module.steerTo(INT32_MIN);
  fair.run(seconds(2));
  EXPECT_EQ(fair.module.petAt().x, kLaneLeft);
  fair.module.steerBy(1);
  fair.run(seconds(2));
  EXPECT_EQ(fair.module.petAt().x, kLaneRight);
}

TEST(Game, GetsFasterAndLandsAllItsFruitInTime) {
  Fairground fair;
  fair.play();
  fair.run(kCountdownTicks);
  std::array<int, 3> drops{};
  std::array<int, 3> depth{};
  for (int tick = 0; tick < seconds(30) - 1; ++tick) {
    fair.run(1);
    for (const Actor& actor : fair.scene().actors) {
      if (!actor.figure.sprite.starts_with("fruit-")) continue;
      ASSERT_LT(tick, seconds(30) - 20);
      if (actor.figure.age != 30) continue;
      ++drops[tick / seconds(10)];
      depth[tick / seconds(10)] = actor.figure.at.y;
    }
  }
  EXPECT_TRUE(drops[0] < drops[1] && drops[1] < drops[2]);
  EXPECT_TRUE(depth[0] < depth[1] && depth[1] < depth[2]);
}

TEST(Game, StandingStillScoresUnderSixAnywhere) {
  constexpr int kRounds = 100;
  for (int x = kLaneLeft; x <= kLaneRight; x += 36) {
    int total = 0;
    for (std::uint32_t seed = 0; seed < kRounds; ++seed) {
      Fairground fair(seed + x);
      fair.around.pet = inGarden({x, kLaneY});
      fair.play();
      fair.run(kCountdownTicks + kRoundTicks);
      total += fair.score();
    }
    std::cout << "standing at " << x << ": " << 1.0 * total / kRounds << "\n";
    EXPECT_LT(total, 5 * kRounds) << x;
  }
}

TEST(Game, RewardsSkillAndLeavesRoomToImprove) {
  struct Row {
    const char* name;
    Skill skill;
    int least;
    int most;
  };
  constexpr int kRounds = 30;
  for (const Row& row : {Row{"slow", {27, 18, 25}, 10, 20}, Row{"average", {18, 14, 10}, 19, 27},
                         Row{"sharp", {12, 10, 2}, 26, 33}}) {
    int total = 0;
    int tickets = 0;
    int perfect = 0;
    for (std::uint32_t seed = 0; seed < kRounds; ++seed) {
      Fairground fair(seed);
      playRound(fair, row.skill, seed);
      total += fair.score();
      tickets += fair.tickets;
      perfect += fair.game("perfect").flag ? 1 : 0;
    }
    std::cout << row.name << ": " << 1.0 * total / kRounds << " points, " << 1.0 * tickets / kRounds
              << " tickets, " << perfect << " perfect\n";
    EXPECT_GE(total, row.least * kRounds) << row.name;
    EXPECT_LE(total, row.most * kRounds) << row.name;
    EXPECT_LT(perfect, kRounds / 2) << row.name;
  }
}

TEST(Game, RottenFruitCostsAPointButNeverBelowZero) {
  int losses = 0;
  for (std::uint32_t seed = 0; seed < 5; ++seed) {
    Fairground fair(seed);
    playRound(fair, {.fooled = 100});
    int score = 0;
    for (const Record& written : fair.outbox.records) {
      const JsonValue record = parseJson(written.json()).root;
      if (record["action"].text == "catch") ++score;
      if (record["action"].text == "rotten") score = std::max(score - 1, 0);
    }
    EXPECT_EQ(fair.score(), score);
    EXPECT_FALSE(fair.game("perfect").flag);
    losses += fair.count("rotten");
  }
  EXPECT_GT(losses, 20);
}

TEST(Game, PaysForPointsOnceAndKeepsTheBest) {
  // This player runs straight for good fruit, and now and then into a rotten one.
  Fairground fair;
  for (std::uint32_t seed = 1; seed <= 10 && !fair.game("perfect").flag; ++seed) {
    fair = Fairground(seed);
    playRound(fair, {});
  }
  const int best = fair.score();
  ASSERT_TRUE(fair.game("perfect").flag);
  EXPECT_EQ(whole(fair.game("streak")), best);
  EXPECT_TRUE(fair.records("finish").at(0)["newBest"].flag);
  fair.reload();
  fair.run(seconds(10));
  EXPECT_EQ(fair.tickets, (best + 2) / 3 + 5);
  EXPECT_EQ(fair.count("final-cheer"), 1);

  fair.play();
  fair.run(kCountdownTicks + kRoundTicks);
  EXPECT_LT(fair.score(), best);
  EXPECT_EQ(whole(fair.game("best")), best);
  EXPECT_FALSE(fair.records("finish").at(1)["newBest"].flag);
}

TEST(Game, SixPointsIsAGoodEnding) {
  std::array<int, 2> seen{};
  for (std::uint32_t seed = 0; seed < 120; ++seed) {
    Fairground fair(seed);
    fair.play();
    fair.run(seconds(37));
    if (fair.score() == 5 || fair.score() == 6) ++seen[fair.score() - 5];
    EXPECT_EQ(fair.count("final-cheer"), fair.score() >= 6 ? 1 : 0);
    EXPECT_EQ(fair.count("final-boo"), fair.score() >= 6 ? 0 : 1);
  }
  EXPECT_GT(seen[0] * seen[1], 0);
}

TEST(Game, AnAbandonedRoundPaysItsPointsOnceAndIsBooed) {
  for (int way = 0; way < 3; ++way) {
    Fairground fair;
    fair.play();
    while (fair.score() == 0 && fair.module.playing()) {
      fair.module.steerTo(fair.scene().actors.back().figure.at.x);
      fair.run(seconds(3));
    }
    const int score = fair.score();
    if (way == 0) fair.module.abandon(fair.outbox);
    fair.around.hasGarden = way != 1;
    fair.around.absent = way == 2;
    fair.reload();
    fair.run(seconds(8));
    EXPECT_EQ(fair.count("abandon"), 1);
    EXPECT_EQ(fair.tickets, (score + 2) / 3);
    EXPECT_GT(fair.tickets, 0);
    EXPECT_EQ(fair.count("final-boo"), way == 2 ? 0 : 1);
  }
}

TEST(Game, SaysWhyItRefuses) {
  Fairground fair;
  EXPECT_EQ(fair.module.play(false, fair.around, fair.outbox).reason, "no-token");
  EXPECT_EQ(fair.module.abandon(fair.outbox).reason, "no-game");
  EXPECT_EQ(fair.module.excite().reason, "no-game");
  EXPECT_EQ(fair.end(true).reason, "no-game");
  fair.around.hasGarden = false;
  EXPECT_EQ(fair.play().reason, "no-garden");
  EXPECT_TRUE(fair.outbox.empty());
  fair.around.hasGarden = true;
  fair.play();
  for (const Outcome outcome : {fair.play(), fair.begin(), fair.module.excite(), fair.end(true)}) {
    EXPECT_EQ(outcome.reason, "playing");
  }
}

}  // namespace
}  // namespace gardenling::fair
