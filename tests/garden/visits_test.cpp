// Sending the pet to a gift.
#include "garden/collection.hpp"
#include "pet.hpp"

namespace gardenling::garden {
namespace {

TEST(Visits, FromAnyMomentItRunsToEachGiftAndUsesOrAdmiresIt) {
  for (const Gift gift : kAllGifts) {
    Pet pet(static_cast<int>(gift), kAllGifts, Pace::Lively);
    pet.run(seconds(7) * static_cast<int>(gift));
    if (pet.scene().inUse == gift) continue;
    const Tick sent = pet.out.now;
    pet.garden.sendTo(gift, true, pet.out);
    EXPECT_EQ(pet.activity().gift, nameOf(gift));
    EXPECT_LT(pet.out.now - sent, seconds(35)) << nameOf(gift);
    EXPECT_EQ(pet.sprite() == "emote-joy", isScenery(gift)) << nameOf(gift);
    EXPECT_FALSE(pet.garden.sentTo());
  }
}

TEST(Visits, SceneryIsAdmiredFromItsOwnFloorOrFromTheLawn) {
  for (const auto& [gift, start] : {std::pair{Gift::Kite, "out-"},
                                    {Gift::WeatherVane, "out-"},
                                    {Gift::RubberDuck, "out-"},
                                    {Gift::WallClock, "in-"}}) {
    Pet pet(1, kAllGifts, Waypoint::Living);
    pet.garden.sendTo(gift, true, pet.out);
    EXPECT_THAT(pet.activity().node, ::testing::StartsWith(start));
  }
}

TEST(Visits, AnErrandComesFirstAndALockCallsItOff) {
  Pet pet(1, {Gift::Easel}, Waypoint::Tree);
  pet.facts.errand = {Chore::EatMeal};
  pet.tick();
  pet.garden.sendTo(Gift::Easel, true, pet.out);
  while (pet.tick() != Deed::AteMeal) ASSERT_EQ(pet.garden.node(), Waypoint::Tree);
  EXPECT_EQ(pet.garden.sentTo(), Gift::Easel);
  pet.facts = {};
  pet.run(seconds(1));
  EXPECT_FALSE(pet.garden.sentTo());
}

TEST(Visits, WorkPaysOnlyWhenTheGiftWasReady) {
  Pet pet(1, {Gift::Computer}, Waypoint::Office);
  for (const Deed expected : {Deed::Worked, Deed::Played}) {
    pet.garden.sendTo(Gift::Computer, true, pet.out);
    Deed deed = Deed::None;
    while (deed == Deed::None) deed = pet.tick();
    EXPECT_EQ(deed, expected);
  }
}

TEST(Collection, TheNestIsAmongTheFirstThreeSurprises) {
  std::array<int, 3> cameAs{};
  for (std::uint32_t seed = 0; seed < 60; ++seed) {
    Collection gifts(seed);
    Outbox out;
    gifts.setDay(0);
    for (std::size_t day = 0; day < cameAs.size() && !gifts.owned().has(Gift::Nest); ++day) {
      gifts.setDay(static_cast<int>(day) + 1);
      gifts.step(true, out);
      cameAs[day] += gifts.owned().has(Gift::Nest) ? 1 : 0;
    }
    EXPECT_TRUE(gifts.owned().has(Gift::Nest));
  }
  EXPECT_THAT(cameAs, ::testing::Each(Ge(10)));
}

TEST(Collection, TheMarketHasThreeMissingGiftsADay) {
  Collection gifts(1);
  Outbox out;
  const GiftSet album = paddedTo(30, {Gift::Bed});
  gifts.offer({Gift::Bed}, album);
  gifts.setDay(100);
  const GiftSet today = gifts.forSale();
  EXPECT_EQ(today.size(), 3);
  EXPECT_TRUE((today - (album - gifts.owned())).empty());
  const GiftSet bought{*today.begin()};
  gifts.unlock(bought, GiftSource::Bought, out);
  EXPECT_EQ(gifts.forSale(), today - bought);
  gifts.setDay(101);
  EXPECT_EQ(gifts.forSale().size(), 3);
  EXPECT_FALSE((today - bought - gifts.forSale()).empty());
}

}  // namespace
}  // namespace gardenling::garden
