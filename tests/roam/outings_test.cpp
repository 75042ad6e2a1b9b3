#include "roam/outings.hpp"

#include <gtest/gtest.h>

namespace gardenling::roam {

TEST(Outings, AnOutingLasts30To60SecondsAndTheNextIsMinutesAway) {
  for (std::uint32_t seed = 0; seed < 50; ++seed) {
    Outings outings(seed);
    outings.leave(true);
    int out = 0;
    for (; !outings.homeward(); ++out) outings.stayOut(false);
    EXPECT_GE(out, seconds(30));
    EXPECT_LE(out, seconds(60));
    int home = 1;
    while (!outings.wait()) ++home;
    EXPECT_GE(home, minutes(2));
    EXPECT_LE(home, minutes(4));
  }
}

TEST(Outings, APetPutOnThePageTurnsHomeOnlyAfterAMinuteAndWithANeed) {
  Outings outings(1);
  outings.leave(false);
  for (int tick = 1; tick < seconds(60); ++tick) outings.stayOut(true);
  EXPECT_FALSE(outings.homeward());
  for (int tick = 0; tick < minutes(10); ++tick) outings.stayOut(false);
  EXPECT_FALSE(outings.homeward());
  outings.stayOut(true);
  EXPECT_TRUE(outings.homeward());
}

}  // namespace gardenling::roam
