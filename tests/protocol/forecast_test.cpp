#include <gtest/gtest.h>

#include <algorithm>

#include "support/pilot.hpp"

namespace gardenling {
namespace {

Pilot roamer(std::uint32_t seed) {
  Pilot pilot(seed, {{"folded", true}, {"outings", true}, {"view", "none"}});
  pilot.send("page", {{"ledges",
                       {{{"id", 1}, {"x", 900}, {"y", 600}, {"width", 200}, {"height", 30}},
                        {{"id", 2}, {"x", 700}, {"y", 500}, {"width", 260}, {"height", 30}}}}});
  pilot.send("moveTo", {{"x", 1000}, {"y", 400}});
  return pilot;
}

TEST(Forecast, IsWhatThenHappens) {
  int longPlans = 0;
  for (std::uint32_t seed = 1; seed <= 6; ++seed) {
    Pilot pilot = roamer(seed);
    for (int round = 0; round < 40; ++round) {
      pilot.output();
      const protocol::Plan plan = pilot.session.plan();
      longPlans += static_cast<int>(plan.moments.back().tick >= seconds(2));
      for (std::size_t i = 1; i + 1 < plan.moments.size(); ++i) {
        const auto [tick, tells, sounds] = plan.moments[i];
        pilot.run(tick - plan.moments[i - 1].tick);
        const Outbox news = pilot.session.takeOutbox();
        ASSERT_EQ(tells, !news.records.empty() || !news.speech.empty() || news.saveDue);
        ASSERT_EQ(sounds, !news.sounds.empty());
        const auto& figures = pilot.session.frame().figures;
        ASSERT_EQ(figures.size(), plan.tracks.size());
        for (std::size_t each = 0; each < figures.size(); ++each) {
          const auto& track = plan.tracks[each];
          const auto next = std::ranges::upper_bound(track, tick, {}, &protocol::Plan::Step::tick);
          const protocol::PageFigure& planned = plan.figures[std::prev(next)->figure];
          ASSERT_EQ(figures[each].key, planned.key);
          ASSERT_EQ(figures[each].box.x, planned.box.x);
          ASSERT_EQ(figures[each].box.y, planned.box.y);
        }
      }
      pilot.run(seconds(1));
    }
  }
  EXPECT_GT(longPlans, 40);
}

TEST(Forecast, OfTheGardenIsWhatThenHappensHoweverSeldomTheHostWakes) {
  constexpr std::size_t kMost = 36;
  int fullPlans = 0;
  for (std::uint32_t seed = 1; seed <= 3; ++seed) {
    Pilot pilot(seed, {{"view", "follow"}, {"lent", kGiftNames}});
    Random random(seed, Stream::Guests);
    for (int round = 0; round < 30; ++round) {
      const protocol::Plan plan = pilot.session.plan(kMost);
      ASSERT_LE(plan.garden.size(), kMost);
      fullPlans += static_cast<int>(plan.garden.size() == kMost);
      int now = 0;
      for (std::size_t i = 0; i < plan.garden.size(); i += random.between(1, 20)) {
        pilot.run(plan.garden[i].tick - now);
        now = plan.garden[i].tick;
        ASSERT_EQ(pilot.session.frame().garden.key(), plan.garden[i].key) << seed << " " << round << " " << i;
      }
      pilot.run(random.between(1, seconds(10)));
    }
  }
  EXPECT_GT(fullPlans, 10);
}

TEST(Forecast, LeavesTheWorldAsItWas) {
  Pilot watched = roamer(3);
  Pilot alone = roamer(3);
  for (int second = 0; second < 120; ++second) {
    watched.session.plan();
    watched.run(seconds(1));
    alone.run(seconds(1));
  }
  EXPECT_EQ(watched.output(), alone.output());
  EXPECT_EQ(watched.save(), alone.save());
}

TEST(Forecast, OnlyACommandThatMayChangeTheWorldIsNews) {
  Pilot pilot = roamer(1);
  EXPECT_TRUE(pilot.session.takePlanOutdated());
  pilot.state();
  pilot.run(kBeat);
  EXPECT_FALSE(pilot.session.takePlanOutdated());
  pilot.send("visitor", {{"x", 5}, {"y", 5}});
  EXPECT_TRUE(pilot.session.takePlanOutdated());
}

}  // namespace
}  // namespace gardenling
