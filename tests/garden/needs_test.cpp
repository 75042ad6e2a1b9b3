// The states that meet a need: food, the toilet and sleep.
#include "pet.hpp"

namespace gardenling::garden::needs_test {

TEST(GetFood, FishingCastsUntilAFishIsLanded) {
  std::vector<int> waits;
  const auto firstCast = [&](int seed) {
    Pet pet = Pet::arriving(seed, {}, Waypoint::Lake, "food");
    pet.until("get-food");
    const Film film = pet.film();
    EXPECT_EQ(film.sprites.size() % 3, 0U);
    for (std::size_t i = 0; i + 2 < film.sprites.size(); i += 3) {
      const bool last = i + 3 == film.sprites.size();
      EXPECT_EQ(film.sprites[i] + " " + film.sprites[i + 1], "fish-wait fish-tug");
      EXPECT_EQ(film.sprites[i + 2] == "fish-catch", last);
      EXPECT_EQ(film.sounds[i] + " " + film.sounds[i + 1], "fish-cast fish-tug");
      EXPECT_EQ(film.sounds[i + 2], last ? "fish-catch" : "fish-fail");
      EXPECT_EQ(film.ticks[i + 1], seconds(2));
      EXPECT_EQ(film.ticks[i + 2], seconds(2));
      waits.push_back(film.ticks[i]);
    }
    EXPECT_EQ(pet.scene().pet.carried, "item-fish");
    return film.sprites[2];
  };
  expectShares({{"fish-catch", .5}, {"fish-boot", .25}, {"fish-snap", .25}}, firstCast, 300);
  expectRange(
      seconds(4), seconds(10), [&](int index) { return waits.at(static_cast<std::size_t>(index)); }, 300);
}

TEST(GetFood, TheOtherSourcesGiveTheirFoodToCarry) {
  struct Source {
    Gift gift;
    Waypoint place;
    std::vector<std::string> sprites;
    int firstTicks;
    std::vector<std::string> sounds;
    std::string carried;
  };
  const std::vector<Source> sources{
      {Gift::VeggiePatch, Waypoint::Right, {"harvest"}, 240, {"harvest", "pick-up"}, "item-carrot"},
      {Gift::Refrigerator,
       Waypoint::KitchenLeft,
       {"fridge-look", "pick-up"},
       240,
       {"fridge-open", "pick-up", "fridge-shut"},
       "item-grapes"},
      {Gift::Fruit, Waypoint::MidLeft, {"pick-up"}, 30, {"pick-up"}, "item-fruit"},
  };
  for (const Source& source : sources) {
    Pet pet = Pet::arriving(1, {source.gift}, source.place, "food");
    EXPECT_EQ(pet.until("get-food").gift, nameOf(source.gift));
    const Film film = pet.film();
    EXPECT_EQ(film.sprites, source.sprites);
    EXPECT_EQ(film.ticks[0], source.firstTicks);
    EXPECT_EQ(film.sounds, source.sounds);
    EXPECT_EQ(pet.sprite(), "carry");
    EXPECT_EQ(pet.scene().pet.carried, source.carried);
    EXPECT_EQ(pet.scene().away.has(source.gift), source.gift != Gift::Refrigerator);
  }
}

TEST(GetFood, AnywhereElseTheNeedIsDropped) {
  Pet pet = Pet::arriving(1, {}, Waypoint::Office, "food");
  EXPECT_EQ(pet.next().need, "food");
  EXPECT_EQ(pet.next().need, "none");
}

TEST(GetFood, HalfOfWhatHasAToolIsPrepared) {
  const auto expectNeeds = [](GiftSet owned, Waypoint place, const Shares& shares) {
    const auto need = [&](int seed) {
      Pet pet = Pet::arriving(seed, owned, place, "food");
      pet.until("get-food");
      return pet.next().need;
    };
    expectShares(shares, need, 300);
  };
  const Shares half{{"prep-food", .5}, {"eat", .5}};
  expectNeeds({Gift::Stove}, Waypoint::Lake, half);
  expectNeeds({Gift::Blender}, Waypoint::Lake, {{"eat", 1}});
  expectNeeds({Gift::Fruit, Gift::Blender}, Waypoint::MidLeft, half);
  expectNeeds({Gift::Fruit, Gift::Stove}, Waypoint::MidLeft, {{"eat", 1}});
  expectNeeds({Gift::Refrigerator, Gift::Blender}, Waypoint::KitchenLeft, half);
  expectNeeds({Gift::VeggiePatch, Gift::Stove}, Waypoint::Right, half);
}

TEST(PrepFood, EachApplianceMakesItsDish) {
  const std::vector<std::tuple<const char*, Gift, std::string>> recipes{
      {"fish", Gift::Stove, "cooked-fish"},  {"carrot", Gift::Stove, "cooked-carrot"},
      {"carrot", Gift::Blender, "smoothie"}, {"fruit", Gift::Blender, "smoothie"},
      {"grapes", Gift::Blender, "smoothie"},
  };
  for (const auto& [food, tool, dish] : recipes) {
    const bool stove = tool == Gift::Stove;
    Pet pet = Pet::arriving(1, {tool}, Waypoint::KitchenRight, "prep-food", {{"load", food}});
    EXPECT_EQ(pet.until("prep-food").gift, nameOf(tool));
    const Film film = pet.film();
    EXPECT_EQ(film.length(), stove ? 400 : 160);
    EXPECT_EQ(film.sounds[0], stove ? "sizzle" : "blend");
    EXPECT_EQ(film.scenes[0].inUse, tool);
    EXPECT_EQ(pet.scene().pet.carried, "item-" + dish);
    pet.until("eat");
    const Film meal = pet.film();
    EXPECT_THAT(meal.sprites, ElementsAre("eat-" + dish));
    EXPECT_EQ(meal.sounds[0], stove ? "munch" : "slurp");
  }
}

TEST(PrepFood, ACarrotGoesToEitherEvenly) {
  expectShares({{"stove", .5}, {"blender", .5}}, [](int seed) {
    return Pet::arriving(seed, kAllGifts, Waypoint::KitchenRight, "prep-food", {{"load", "carrot"}})
        .activity()
        .gift;
  });
}

TEST(Eat, TakesThreeSecondsAndNeitherNeedsNorStartsTheCouchsCooldown) {
  for (const int cooldown : {0, 5}) {
    Pet pet =
        Pet::arriving(1, {Gift::Couch}, Waypoint::Living, "eat",
                      {{"hunger", 900}, {"fatigue", 300}, {"load", "fish"}, {"cooldowns.couch", cooldown}});
    EXPECT_EQ(pet.until("eat").gift, "couch");
    EXPECT_EQ(pet.wait(), seconds(3));
    EXPECT_EQ(pet.next().stats, (Stats{100, 400, 100}));
    EXPECT_EQ(pet.decision().state, cooldown == 0 ? "sleep" : "walk");
  }
}

TEST(Eat, APicnicEndsInANapFromFatigue400) {
  for (const int fatigue : {299, 300}) {
    Pet pet = Pet::arriving(1, {Gift::Tree}, Waypoint::Tree, "eat", {{"fatigue", fatigue}});
    pet.until("eat");
    const Entry after = pet.next();
    EXPECT_EQ(after.state, fatigue == 300 ? "sleep" : "think");
    EXPECT_EQ(after.stats.hunger, 0);
  }
}

TEST(Poop, EmptiesItAndLeavesADroppingForAWhile) {
  for (const bool indoors : {false, true}) {
    Pet pet = Pet::arriving(1, {Gift::Toilet}, indoors ? Waypoint::Toilet : Waypoint::SideHouse, "poop",
                            {{"poop", 750}});
    pet.until("poop");
    const Film film = pet.film();
    EXPECT_EQ(film.length(), seconds(4));
    EXPECT_THAT(film.sounds, Contains("plop"));
    EXPECT_EQ(pet.next().stats.poop, 0);
    pet.run(indoors ? 199 : 1799);
    EXPECT_EQ(pet.scene().actors.at(0).figure.sprite, "dropping");
    pet.tick();
    EXPECT_TRUE(pet.scene().actors.empty());
    EXPECT_EQ(std::ranges::count(pet.out.sounds, Sound::Flush), indoors ? 1 : 0);
  }
}

Pet fallingAsleep(int seed, GiftSet owned, Waypoint place, Pace pace = Pace::Classic) {
  Pet pet = Pet::arriving(seed, owned, place, "sleep", {{"fatigue", 900}});
  pet.facts.pace = pace;
  pet.until("sleep");
  return pet;
}

TEST(Sleep, EachPlaceHasItsLengthAndEffectAndLivelyIsAQuarter) {
  const std::vector<std::tuple<GiftSet, Waypoint, std::string>> places{
      {{Gift::Bed}, Waypoint::Bedroom, "sleep-bed"},
      {{}, Waypoint::Bedroom, "sleep"},
      {{Gift::Couch}, Waypoint::Living, "sleep-couch"},
      {{Gift::PicnicMat}, Waypoint::Tree, "sleep-mat"},
      {{}, Waypoint::Tree, "sleep"},
  };
  for (const auto& row : places) {
    for (const Pace pace : {Pace::Classic, Pace::Lively}) {
      const bool nap = std::get<Waypoint>(row) != Waypoint::Bedroom;
      const int divisor = (nap ? 2 : 1) * (pace == Pace::Lively ? 4 : 1);
      expectRange(seconds(60) / divisor, seconds(300) / divisor, [&](int seed) {
        Pet pet = fallingAsleep(seed, std::get<GiftSet>(row), std::get<Waypoint>(row), pace);
        EXPECT_EQ(pet.sprite(), std::get<std::string>(row));
        EXPECT_THAT(pet.out.sounds, Contains(Sound::Snore));
        const int length = pet.wait();
        EXPECT_EQ(pet.next().stats, (nap ? Stats{20, 500, 0} : Stats{50, 100, 0}));
        // Still drowsy after a nap, it would lie down again but for the cooldown.
        EXPECT_EQ(pet.decision().state, "walk");
        return length;
      });
    }
  }
}

TEST(Sleep, WokenEarlyItGetsThatShareAndStaysUpAMinute) {
  const int whole = fallingAsleep(1, {}, Waypoint::Bedroom).wait();
  Pet pet = fallingAsleep(1, {}, Waypoint::Bedroom);
  pet.run(whole / 10);
  pet.garden.react(Reaction::Happy, pet.out);
  const Tick woken = pet.out.now;
  EXPECT_NEAR(pet.garden.stats().fatigue, 820, 1);
  EXPECT_NEAR(pet.garden.stats().hunger, 5, 1);
  EXPECT_GE(pet.until("sleep").tick - woken, minutes(1));
}

}  // namespace gardenling::garden::needs_test
