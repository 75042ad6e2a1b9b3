// The magpie's visits, watching, snacks, campfire and talk.
#include <fstream>
#include <set>
#include <sstream>

#include "player.hpp"

namespace gardenling::fair {
namespace {

TEST(Visits, ComeNowAndThenAndEnd) {
  Fairground fair;
  fair.run(minutes(60));
  EXPECT_GE(fair.count("arrive"), 3);
  EXPECT_LE(fair.count("arrive"), 6);
  EXPECT_GE(fair.count("leave"), fair.count("arrive") - 1);
}

TEST(Visits, AreNeverUnaskedWithNoGardenUnderReducedMotionOrInAnAbsence) {
  for (int way = 0; way < 3; ++way) {
    Fairground fair;
    fair.around.hasGarden = way != 0;
    fair.around.reducedMotion = way == 1;
    fair.around.absent = way == 2;
    fair.run(minutes(30));
    EXPECT_EQ(fair.transcript(), "");
  }
}

TEST(Visits, BeginWithAGlideFromOutOfSightWhenAGameStarts) {
  Fairground fair;
  fair.play();
  EXPECT_EQ(fair.count("arrive"), 1);
  EXPECT_EQ(fair.magpie().sprite, "magpie-fly");
  EXPECT_LT(fair.magpie().at.y, 0);
  EXPECT_LE(fair.finishState(), seconds(2));
  EXPECT_EQ(fair.magpie().at, toPixels(kRingside.at));
}

TEST(Visits, EndAtOnceForAScuffleNearbyButNotForAFarOne) {
  Fairground fair;
  fair.welcome();
  fair.module.scuffleAt(inGarden({100, 174}), fair.around, fair.outbox);
  EXPECT_TRUE(fair.present());
  fair.scare();
  EXPECT_EQ(fair.state(), "leave");
  fair.run(seconds(4));
  EXPECT_EQ(fair.picture(), "");
}

TEST(Visits, AreResumedAfterAScareIfAGameIsOn) {
  Fairground fair;
  fair.begin();
  fair.reach("idle");
  fair.scare();
  fair.run(seconds(6));
  fair.end(true);
  EXPECT_FALSE(fair.present());
  fair.reach("final-cheer");
  EXPECT_TRUE(fair.magpie().onPage);
}

TEST(Pottering, WalksRunsAndIdlesForOneToFourSecondsBetween) {
  std::set<std::string> seen;
  for (std::uint32_t seed = 0; seed < 6; ++seed) {
    Fairground fair(seed);
    fair.welcome();
    for (bool idle = true; fair.present(); idle = !idle) {
      seen.insert(fair.state());
      ASSERT_EQ(fair.state() == "idle", idle);
      const int ticks = fair.finishState();
      if (!idle) continue;
      EXPECT_GE(ticks, seconds(1));
      EXPECT_LE(ticks, seconds(4));
    }
  }
  EXPECT_EQ(seen, (std::set<std::string>{"idle", "walk", "run", "talk"}));
}

TEST(Watching, CheersLongerTheFresherAndBoosLongerTheStaler) {
  int cheers = 0;
  int boos = 0;
  for (std::uint32_t seed = 0; seed < 12; ++seed) {
    Fairground fair(seed);
    fair.begin();
    fair.reach("idle");
    fair.module.excite();
    const Tick moment = fair.outbox.now;
    int lastCheer = kForever;
    int lastBoo = 0;
    while (fair.outbox.now < moment + seconds(14)) {
      const std::string state = fair.state();
      const bool fresh = fair.outbox.now - moment <= seconds(5);
      const int ticks = fair.finishState();
      if (state == "cheer") {
        EXPECT_TRUE(fresh);
        EXPECT_LT(ticks, lastCheer);
        cheers += lastCheer < kForever ? 1 : 0;
        lastCheer = ticks;
      } else if (state == "boo") {
        EXPECT_FALSE(fresh);
        EXPECT_GT(ticks, lastBoo);
        boos += lastBoo > 0 ? 1 : 0;
        lastBoo = ticks;
      }
    }
  }
  EXPECT_GT(cheers, 0) << "second cheers, to compare";
  EXPECT_GT(boos, 0);
}

TEST(Watching, AMomentTurnsABooIntoACheerAtOnce) {
  Fairground fair;
  fair.begin();
  fair.reach("boo");
  fair.module.excite();
  fair.run(kBeat);
  EXPECT_EQ(fair.state(), "cheer");
}

TEST(Watching, ACatchIsAnExcitingMoment) {
  Fairground fair;
  playRound(fair, {});
  EXPECT_GE(fair.count("cheer"), 4);
  EXPECT_EQ(fair.count("boo"), 0);
}

TEST(Watching, EndsWithOneLastCheerOrBooEvenBeforeItHasLanded) {
  for (const std::optional<bool> good : {std::optional{true}, std::optional{false}, std::optional<bool>{}}) {
    for (const int wait : {0, seconds(7)}) {
      Fairground fair;
      fair.around.hasGarden = false;
      fair.begin();
      fair.run(wait);
      EXPECT_TRUE(fair.end(good).ok());
      fair.reach(good == true ? "final-cheer" : "final-boo", seconds(4));
      EXPECT_TRUE(fair.magpie().onPage);
      EXPECT_EQ(fair.magpie().at.y, fair.around.viewport.y);
      fair.run(minutes(1));
      EXPECT_EQ(fair.count("final-cheer") + fair.count("final-boo"), 1);
      EXPECT_EQ(fair.picture(), "");
    }
  }
}

TEST(Watching, AForgottenQuizIsLeftUntilItStirs) {
  for (const bool reloaded : {false, true}) {
    Fairground fair;
    fair.begin();
    fair.around.absent = reloaded;
    fair.run(seconds(1));
    fair.around.absent = false;
    fair.run(minutes(3));
    EXPECT_FALSE(fair.present());
    EXPECT_EQ(fair.count("boo") == 0, reloaded);
    EXPECT_TRUE(fair.module.excite().ok());
    fair.reach("cheer", seconds(5));
  }
}

TEST(Snacks, AreHeldForAboutTwoMinutesEachWithItsAnimation) {
  for (const Item item : {Item::Popcorn, Item::CornTea}) {
    Fairground fair;
    EXPECT_EQ(fair.give(item).reason, "no-magpie");
    fair.welcome();
    EXPECT_EQ(fair.give(Item::Seeds).reason, "not-a-snack");
    EXPECT_TRUE(fair.give(item).ok());
    const int waited = fair.reach(nameOf(item));
    EXPECT_EQ(fair.magpie().sprite, "magpie-" + std::string(nameOf(item)));
    fair.run(seconds(110) - waited);
    EXPECT_EQ(fair.snack(), nameOf(item));
    EXPECT_EQ(fair.give().reason, "has-snack");
    fair.run(seconds(16));
    EXPECT_EQ(fair.snack(), "");
  }
}

TEST(Thanks, AreFourToEightTicketsAndAToken) {
  std::set<int> sums;
  for (std::uint32_t seed = 0; seed < 40; ++seed) {
    Fairground fair(seed);
    fair.invite();
    fair.give();
    fair.run(seconds(5));
    EXPECT_EQ(fair.tokens, 1);
    sums.insert(fair.tickets);
  }
  EXPECT_EQ(sums, (std::set{4, 5, 6, 7, 8}));
}

TEST(Thanks, FlyTowardTheGiverOrDropAtItsFeet) {
  for (const int side : {-1, 0, 1}) {
    Fairground fair;
    fair.welcome();
    const Point feet = fair.magpie().at;
    fair.give();
    fair.around.pet = onPage({10, 10});
    if (side != 0) fair.around.pointer = inGarden(feet + Point{side * 60, 0});
    fair.run(65);
    EXPECT_EQ(fair.records("reward").at(0)["toward"].text, side != 0 ? "giver" : "feet");
    EXPECT_NEAR(fair.figure(Role::Prop, -1).at.x - feet.x, side * 36, 8);
  }
}

TEST(Thanks, ArePaidOnceWhateverInterruptsThemAtWhateverTick) {
  for (int way = 0; way < 5; ++way) {
    for (int tick = 0; tick < 70; ++tick) {
      Fairground fair;
      fair.welcome();
      fair.give();
      fair.run(tick);
      if (way == 0) fair.scare();
      if (way == 1) fair.begin();
      fair.around.hasGarden = way != 2;
      fair.around.absent = way == 3;
      fair.reload();
      fair.run(seconds(8));
      ASSERT_EQ(fair.tokens, 1) << way << " at " << tick;
      ASSERT_EQ(fair.tickets, whole(fair.records("reward").at(0)["tickets"]));
    }
  }
}

Fairground byTheFire(std::uint32_t seed) {
  Fairground fair(seed);
  fair.around.night = true;
  fair.around.owned.add(Gift::Campfire);
  fair.invite();
  while (fair.magpie().sprite != "magpie-sit" && fair.magpie().sprite != "magpie-doze" &&
         fair.outbox.now < minutes(1)) {
    fair.run(seconds(1));
  }
  return fair;
}

TEST(Campfire, IsSatAtThreeTimesInFourAndOtherwiseDozedAt) {
  int sat = 0;
  for (std::uint32_t seed = 0; seed < 400; ++seed) {
    const Fairground fair = byTheFire(seed);
    ASSERT_EQ(fair.magpie().at, toPixels(kFireside.at));
    sat += fair.state() == "sit" ? 1 : 0;
  }
  EXPECT_NEAR(sat, 300, 25);
}

TEST(Campfire, NeedsBothTheNightAndTheGift) {
  for (const bool night : {false, true}) {
    Fairground fair;
    fair.around.night = night;
    if (!night) fair.around.owned.add(Gift::Campfire);
    for (fair.welcome(); fair.present(); fair.finishState()) {
      ASSERT_TRUE(fair.state() != "sit" && fair.state() != "doze");
    }
  }
}

TEST(Preference, IsAGameThenASnackThenTheCampfire) {
  Fairground fair = byTheFire(1);
  fair.give();
  fair.reach("popcorn", seconds(12));
  fair.play();
  for (int second = 0; second < 30; ++second) {
    fair.run(seconds(1));
    ASSERT_NE(fair.state(), "popcorn");
  }
  fair.reach("popcorn");
  for (; !fair.snack().empty(); fair.run(seconds(1)))
    ASSERT_TRUE(fair.state() != "sit" && fair.state() != "doze");
}

TEST(Tags, DecideWhatMayInterruptWhat) {
  Fairground fair;
  fair.invite();
  fair.give();
  fair.run(kBeat);
  EXPECT_EQ(fair.state(), "glide") << "flying";
  fair.reach("toss");
  fair.begin();
  fair.run(kBeat);
  EXPECT_EQ(fair.state(), "toss") << "busy";
  fair.end(true);
  fair.reach("final-cheer");
  fair.invite();
  fair.run(kBeat);
  EXPECT_EQ(fair.state(), "final-cheer") << "game-over";
  fair.reach("talk");
  fair.play();
  fair.run(kBeat);
  EXPECT_EQ(fair.state(), "talk") << "talking";
  for (const int side : {-1, 1}) {
    fair.around.pet = inGarden(fair.magpie().at + Point{side * 20, 0});
    fair.run(kBeat);
    EXPECT_EQ(fair.magpie().flipped, side < 0) << "can-turn";
  }
}

TEST(Talk, ComesOnlyFromIdleWithOtherLinesAndGesturesInAGame) {
  std::set<std::string> gestures;
  for (const bool game : {false, true}) {
    Fairground fair;
    game ? fair.begin() : fair.invite();
    for (int beat = 0; beat < seconds(80) / kBeat; ++beat) {
      const std::string before = fair.state();
      fair.forget();
      fair.run(kBeat);
      if (fair.outbox.speech.empty()) continue;
      EXPECT_EQ(before, "idle");
      EXPECT_EQ(fair.outbox.speech[0].text.starts_with("magpie.game-"), game);
      EXPECT_EQ(fair.state(), game ? "point" : "talk");
      EXPECT_EQ(fair.outbox.sounds, List<Sound>{Sound::MagpieCall});
      gestures.insert(fair.state());
    }
  }
  EXPECT_EQ(gestures.size(), 2U);
}

TEST(Talk, HasWordsForEveryKey) {
  std::stringstream lines;
  lines << std::ifstream(GARDENLING_SOURCE_DIR "/web/internal/labels/magpie-lines.ts").rdbuf();
  for (const std::string_view topic : kTopicNames) {
    for (int line = 1; line <= kLinesPerTopic; ++line) {
      const std::string key = "'magpie." + std::string(topic) + "-" + std::to_string(line) + "'";
      EXPECT_NE(lines.str().find(key), std::string::npos) << key;
    }
  }
}

}  // namespace
}  // namespace gardenling::fair
