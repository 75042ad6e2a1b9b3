// What the window makes of the mouse, with times that no loaded machine can stretch.
#include "cli/hand.hpp"

#include <gmock/gmock.h>

namespace gardenling::cli {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

class Mouse : public testing::Test {
 protected:
  static constexpr Point kOnPet{640, 705};
  static constexpr Target kPet{};

  const std::vector<Sound>& sounds() { return world.outbox().sounds; }

  world::World world{1, {.hasGarden = false}, graph::builtIn()};
  Hand hand{world};
};

TEST_F(Mouse, APressThatBarelyMovesIsAClick) {
  hand.press({kOnPet, 0}, kPet);
  hand.move({kOnPet + Point{2, 1}, 20}, kPet);
  hand.release({kOnPet + Point{2, 1}, 40});
  EXPECT_THAT(sounds(), ElementsAre(Sound::Happy));
}

TEST_F(Mouse, RubbingIsAStrokeButArrivingFromAfarIsNot) {
  hand.move({{0, 0}, 0}, std::nullopt);
  hand.move({kOnPet, 10}, kPet);
  EXPECT_THAT(sounds(), IsEmpty());
  for (std::uint32_t i = 0; i < 12; ++i)
    hand.move({kOnPet + Point{i % 2 == 0 ? 8 : -8, 0}, 20 + 30 * i}, kPet);
  EXPECT_THAT(sounds(), ElementsAre(Sound::Happy));
}

TEST_F(Mouse, LettingGoOnTheMoveThrows) {
  hand.press({kOnPet, 0}, kPet);
  hand.move({{700, 600}, 50}, std::nullopt);
  hand.release({{700, 600}, 60});
  EXPECT_THAT(sounds(), ElementsAre(Sound::Lift, Sound::Throw));
}

TEST_F(Mouse, LettingGoAfterAPauseDrops) {
  hand.press({kOnPet, 0}, kPet);
  hand.move({{700, 600}, 50}, std::nullopt);
  hand.release({{700, 600}, 300});
  EXPECT_THAT(sounds(), ElementsAre(Sound::Lift));
  EXPECT_EQ(world.place(), body::Place::Air);
}

TEST_F(Mouse, CancellingPutsThePetBackAndIgnoresTheRestOfTheDrag) {
  const Point before = world.page().body().feet();
  hand.press({kOnPet, 0}, kPet);
  hand.move({{100, 100}, 50}, std::nullopt);
  hand.cancel();
  hand.move({{200, 100}, 60}, std::nullopt);
  hand.release({{200, 100}, 70});
  EXPECT_EQ(world.page().body().feet(), before);
  EXPECT_THAT(sounds(), ElementsAre(Sound::Lift));
}

}  // namespace
}  // namespace gardenling::cli
