#include <set>

#include "pet.hpp"

namespace gardenling::garden::thinking_test {

TEST(NewPet, StartsAnywhereThinkingWithDrawnStats) {
  const auto first = [](int seed) { return Pet(seed, {}, Pace::Classic).next(); };
  expectRange(0, 800, [&](int seed) { return first(seed).stats.hunger; });
  expectRange(0, 800, [&](int seed) { return first(seed).stats.fatigue; });
  expectRange(0, 0, [](int seed) { return Pet(seed, {}, Pace::Lively).next().stats.fatigue; });
  expectShares({{"0", .5}, {"10", .25}, {"350", .25}},
               [&](int seed) { return std::to_string(first(seed).stats.poop); });
  expectShares({{"think none", 1}}, [&](int seed) { return first(seed).state + " " + first(seed).need; });
  Shares anywhere;
  for (const std::string_view name : kWaypointNames) anywhere[std::string(name)] = 1 / 30.;
  expectShares(anywhere, [&](int seed) { return first(seed).node; });
}

TEST(Records, HaveThesePinnedFields) {
  Pet pet(1, {Gift::Television}, Waypoint::Television, {{"hunger", 310}, {"fatigue", 420}, {"poop", 90}});
  pet.tick();
  EXPECT_THAT(
      testing::recordsOf(pet.out),
      ElementsAre(R"({"tick":1,"type":"state","state":"think","node":"in-tv","gift":null,"need":"none",)"
                  R"("hunger":310,"fatigue":420,"poop":90})",
                  R"({"tick":1,"type":"state","state":"use-gift","node":"in-tv","gift":"television",)"
                  R"("need":"none","hunger":310,"fatigue":420,"poop":90})"));
}

TEST(Thinking, ShowsTheFirstNeedThatHoldsForFourSeconds) {
  const std::vector<std::pair<Stats, std::string>> cases{
      {{800, 800, 700}, "poop"}, {{800, 800, 699}, "food"}, {{799, 800, 699}, "sleep"}};
  for (const auto& [stats, need] : cases) {
    Pet pet(1, kAllGifts, Waypoint::Office,
            {{"hunger", stats.hunger},
             {"fatigue", stats.fatigue},
             {"poop", stats.poop},
             {"afterglow", "stretch"}});
    pet.next();
    const Film emote = pet.film();
    EXPECT_THAT(emote.sprites, ElementsAre("emote-" + need));
    EXPECT_THAT(emote.sounds, ElementsAre("emote-" + need));
    EXPECT_EQ(emote.length(), seconds(4));
    EXPECT_EQ(pet.next().need, need);
  }
  Pet content(1, {}, Waypoint::Office, {{"hunger", 799}, {"fatigue", 799}, {"poop", 699}});
  EXPECT_EQ(content.decision().need, "none");
}

TEST(Thinking, ANeedMakesItForgetTheLastGift) {
  Pet pet(1, {}, Waypoint::SideHouse, {{"poop", 700}, {"afterglow", "stretch"}});
  pet.until("poop");
  pet.until("think");
  EXPECT_NE(pet.sprite(), "emote-stretch");
}

TEST(Thinking, ChillsOnceInEightAndNeverTwice) {
  const auto chill = [](int seed) {
    Pet pet(seed, {}, Waypoint::Office);
    pet.next();
    return pet.film();
  };
  std::vector<int> lengths;
  const auto kind = [&](int seed) {
    const Film film = chill(seed);
    if (film.sprites.empty()) return std::string("none");
    lengths.push_back(film.length());
    EXPECT_THAT(film.sounds, ElementsAre("hum"));
    return film.sprites.back();
  };
  expectShares({{"none", 7 / 8.}, {"chill-nod", 1 / 16.}, {"chill-bend", 1 / 16.}}, kind, 3000);
  expectRange(
      seconds(2), seconds(6), [&](int index) { return lengths.at(static_cast<std::size_t>(index)); }, 200);
}

void expectInterest(GiftSet owned, Waypoint place, const Shares& shares) {
  SCOPED_TRACE(owned.size());
  expectShares(shares, [&](int seed) { return Pet(seed, owned, place).decision().state; });
}

TEST(Thinking, InterestInAGiftFallsAsTheHouseFills) {
  const GiftSet guitar{Gift::Guitar};
  expectInterest(paddedTo(14, guitar), Waypoint::Stairs2Bottom, {{"use-gift", 1}});
  expectInterest(paddedTo(15, guitar), Waypoint::Stairs2Bottom, {{"use-gift", .5}, {"walk", .5}});
  expectInterest(paddedTo(24, guitar), Waypoint::Stairs2Bottom, {{"use-gift", .5}, {"walk", .5}});
  expectInterest(paddedTo(25, {Gift::Guitar, Gift::Bed}), Waypoint::Stairs2Bottom,
                 {{"use-gift", 1 / 3.}, {"walk", 2 / 3.}});
}

TEST(Thinking, GolfAndTheTrapdoorAreIrresistible) {
  expectInterest(kAllGifts, Waypoint::FarLeft, {{"golf", 1}});
  expectInterest(kAllGifts, Waypoint::AtticRight, {{"trapdoor", 1}});
}

TEST(Thinking, PicksEvenlyBetweenMirrorAndTelescope) {
  expectInterest(kAllGifts, Waypoint::Stairs3Top,
                 {{"use-gift", 1 / 6.}, {"telescope", 1 / 6.}, {"walk", 2 / 3.}});
}

TEST(Thinking, TheEndOfAWanderGivesASecondChance) {
  expectShares({{"use-gift", 5 / 9.}, {"walk", 4 / 9.}}, [](int seed) {
    return Pet(seed, kAllGifts, Waypoint::Left, {{"destination", "out-left"}}).decision().state;
  });
}

TEST(Thinking, ACouchOrMatTemptsOnlyADrowsyPet) {
  for (const Waypoint place : {Waypoint::Living, Waypoint::Tree}) {
    EXPECT_EQ(Pet(1, {Gift::Couch, Gift::PicnicMat}, place, {{"fatigue", 200}}).decision().state, "walk");
    EXPECT_EQ(Pet(1, {Gift::Couch, Gift::PicnicMat}, place, {{"fatigue", 201}}).decision().state, "sleep");
  }
}

TEST(Cooldown, AGiftIsOutOfSightForFortyHops) {
  Pet pet(1, {Gift::GolfBall}, Waypoint::FarLeft);
  pet.until("golf");
  pet.until("think");
  for (int hop = 0; hop < 40; ++hop) {
    pet.until("walk");
    ASSERT_EQ(pet.scene().away, GiftSet{Gift::GolfBall}) << hop;
  }
  pet.until("think");
  EXPECT_TRUE(pet.scene().away.empty());
}

TEST(Cooldown, AGiftThatIsNotReadyIsPassedBy) {
  EXPECT_EQ(Pet(1, {Gift::Easel}, Waypoint::Left, {{"cooldowns.easel", 1}}).decision().state, "walk");
}

TEST(Celebration, ComesBeforeTheNeedAtHandAndHappensOnce) {
  Pet pet(1, {}, Waypoint::MidLeft, {{"need", "poop"}});
  pet.garden.celebrate();
  const Entry party = pet.activity();
  EXPECT_EQ(party.state + "," + party.gift + "," + party.need, "use-gift,,express-joy");
  const Film film = pet.film();
  EXPECT_EQ(film.length(), 1100);
  EXPECT_EQ(film.scenes.back().celebration, 1099);
  EXPECT_THAT(film.sounds, Contains("celebrate"));
  EXPECT_EQ(pet.next().need, "none");
  EXPECT_NE(pet.activity().state, "use-gift");
}

TEST(Untended, ShowsEachNeedInTurnAboutOnceAMinuteAndMeetsNeither) {
  Pet pet(1, {}, Waypoint::Office, {{"hunger", 800}, {"poop", 700}});
  pet.facts.waitsToBeTended = true;
  pet.facts.pace = Pace::Lively;
  std::map<Sound, int> heard;
  std::set<State> states;
  for (int i = 0; i < minutes(30); ++i) {
    pet.tick();
    for (const Sound sound : pet.out.sounds) ++heard[sound];
    states.insert(pet.garden.state());
  }
  EXPECT_THAT(heard[Sound::EmoteFood], within(10, 15));
  EXPECT_THAT(heard[Sound::EmotePoop], within(10, 15));
  EXPECT_THAT(states, ElementsAre(State::Think, State::Walk, State::Sleep));
}

TEST(Mess, LeavesOnlyWhatThePetNeeds) {
  Pet pet(1, kAllGifts, Waypoint::AtticRight);
  pet.facts.mess = true;
  std::set<std::string> states;
  while (pet.out.now < minutes(180)) states.insert(pet.activity().state);
  EXPECT_THAT(states, ElementsAre("eat", "get-food", "poop", "sleep"));
}

}  // namespace gardenling::garden::thinking_test
