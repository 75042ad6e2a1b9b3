// The states that a gift starts.
#include "pet.hpp"

namespace gardenling::garden::pastimes_test {

struct Use {
  Gift gift;
  Waypoint place;
  std::string sound;
  std::string emote;
};

TEST(UseGift, EachOfTheTwelveHasItsAnimationSoundLengthAndAftermath) {
  const std::vector<Use> uses{
      {Gift::Telephone, Waypoint::Stairs2Top, "telephone", ""},
      {Gift::Computer, Waypoint::Office, "computer", ""},
      {Gift::Console, Waypoint::Playroom, "console", "emote-joy"},
      {Gift::Television, Waypoint::Television, "television", "emote-joy"},
      {Gift::Guitar, Waypoint::Stairs2Bottom, "guitar", "emote-joy"},
      {Gift::Bathtub, Waypoint::Bathroom, "splash", ""},
      {Gift::HotTub, Waypoint::HotTub, "bubbles", "emote-joy"},
      {Gift::ExerciseBike, Waypoint::AtticLeft, "bike", "emote-stretch"},
      {Gift::HatRack, Waypoint::Entryway, "hat-rack", "emote-stretch"},
      {Gift::Easel, Waypoint::Left, "easel", "emote-joy"},
      {Gift::JumpRope, Waypoint::JumpRope, "jump-rope", "emote-stretch"},
      {Gift::Mirror, Waypoint::Stairs3Top, "mirror", ""},
  };
  for (const Use& use : uses) {
    const std::string name(nameOf(use.gift));
    SCOPED_TRACE(name);
    const int divisor = use.gift == Gift::Mirror || use.gift == Gift::HatRack ? 2 : 1;
    const bool tiring = use.gift == Gift::JumpRope || use.gift == Gift::ExerciseBike;
    expectRange(seconds(8) / divisor, seconds(30) / divisor, [&](int seed) {
      Pet pet(seed, {use.gift}, use.place);
      EXPECT_EQ(pet.until("use-gift").gift, name);
      EXPECT_EQ(pet.sprite(), "use-" + name);
      EXPECT_EQ(pet.scene().inUse, use.gift);
      EXPECT_EQ(nameOf(pet.out.sounds.at(0)), use.sound);
      const int length = pet.wait();
      EXPECT_EQ(pet.next().stats.fatigue, tiring ? 100 : 0);
      EXPECT_EQ(pet.sprite().starts_with("emote") ? pet.sprite() : "", use.emote);
      const Entry after = pet.decision();
      EXPECT_EQ(after.state + " " + after.need, "walk none");
      return length;
    });
  }
}

TEST(WaterBushes, CarriesTheCanAlongTheRowAndBack) {
  Pet pet(1, {Gift::WateringCan}, Waypoint::Mid);
  pet.until("water-bushes");
  const Film film = pet.film();
  EXPECT_THAT(film.sprites, ElementsAre("pick-up", "walk-can", "water", "walk-can", "pick-up"));
  EXPECT_THAT(film.sounds, ::testing::IsSupersetOf({"pick-up", "water", "put-down"}));
  const auto start = film.startOf(2);
  EXPECT_EQ(film.scenes[start].pet.figure.at, (Point{208, 172}));
  EXPECT_TRUE(film.scenes[start].pet.figure.flipped);
  EXPECT_TRUE(film.scenes[start].away.has(Gift::WateringCan));
  EXPECT_EQ(film.scenes[start + 80].pet.figure.at, (Point{192, 172}));
  EXPECT_EQ(film.scenes[start + 280].pet.figure.at, (Point{232, 172}));
  EXPECT_EQ(film.scenes.back().pet.figure.at, positionOf(Waypoint::Mid));
  EXPECT_TRUE(pet.scene().away.empty());
}

TEST(Telescope, TheViewOpensASaucerCrossesAndItCloses) {
  const auto ticksWith = [](bool saucer, int seed) {
    Pet pet(seed, {Gift::Telescope}, Waypoint::Stairs3Top);
    pet.until("telescope");
    const Film film = pet.film();
    EXPECT_THAT(film.sounds, ElementsAre("telescope", "saucer", "emote-joy"));
    EXPECT_FALSE(pet.scene().telescope);
    return static_cast<int>(std::ranges::count_if(
        film.scenes, [&](const Scene& scene) { return (scene.telescope.value().saucerAge >= 0) == saucer; }));
  };
  expectRange(200, 420, [&](int seed) { return ticksWith(false, seed); });
  expectRange(100, 200, [&](int seed) { return ticksWith(true, seed); });
}

TEST(Trapdoor, DropsThePetIntoTheBedroom) {
  Pet pet(1, {Gift::Trapdoor}, Waypoint::AtticRight, {{"destination", "in-attic-left"}});
  pet.until("trapdoor");
  const Film film = pet.film();
  EXPECT_THAT(film.sprites, ElementsAre("trapdoor-hang", "fall", "dazed", "walk"));
  // 40 pixels at 0.2 a tick squared take 20 ticks.
  EXPECT_THAT(film.ticks, ElementsAre(16, 20, 80, 1));
  EXPECT_THAT(film.sounds, ::testing::IsSupersetOf({"trapdoor", "land"}));
  EXPECT_EQ(film.scenes[26].pet.figure.at, (Point{272, 51}));
  EXPECT_EQ(film.scenes[35].inUse, Gift::Trapdoor);
  EXPECT_FALSE(film.scenes[36].inUse);
  EXPECT_EQ(pet.next().node, "in-bedroom");
  // The old destination lay the other way.
  pet.until("walk");
  EXPECT_EQ(pet.next().node, "in-stairs-3t");
}

TEST(Trapdoor, ABedBouncesItOntoTheFloor) {
  Pet pet(1, {Gift::Trapdoor, Gift::Bed}, Waypoint::AtticRight);
  pet.until("trapdoor");
  const Film film = pet.film();
  EXPECT_THAT(film.sounds, Contains("bounce"));
  const auto impact = std::ranges::find_if(film.scenes, [](const Scene& scene) { return !scene.inUse; });
  EXPECT_EQ(impact[10].pet.figure.at.y, impact->pet.figure.at.y - 9);
  const Figure& seated = film.scenes.at(film.startOf(2)).pet.figure;
  EXPECT_EQ(seated.sprite, "dazed");
  EXPECT_EQ(seated.at.y, 80);
  EXPECT_EQ(pet.garden.position(), positionOf(Waypoint::Bedroom));
}

TEST(Golf, RaisesSwingsAndWatchesTheBallGo) {
  Pet pet(1, {Gift::GolfBall}, Waypoint::FarLeft);
  pet.until("golf");
  const Film film = pet.film();
  EXPECT_THAT(film.sprites, ElementsAre("golf-raise", "golf-swing", "golf-watch"));
  EXPECT_THAT(film.ticks, ElementsAre(140, 10, seconds(5)));
  EXPECT_THAT(film.sounds, ElementsAre("golf-raise", "golf-hit", "emote-joy"));
  EXPECT_EQ(film.scenes[155].actors.at(0).figure.at - film.scenes[150].actors.at(0).figure.at,
            (Point{-15, -15}));
}

TEST(Bookshelf, ABookIsFoundReadAndPutBack) {
  Pet pet(1, {Gift::Bookshelf}, Waypoint::Bookshelf);
  pet.until("bookshelf");
  const Film search = pet.film();
  EXPECT_EQ(search.length(), seconds(4));
  EXPECT_THAT(search.sounds, ElementsAre("rummage", "pick-up"));
  EXPECT_EQ(pet.next().need, "read-spot");
  EXPECT_EQ(pet.scene().pet.carried, "item-book");
  pet.until("read");
  EXPECT_EQ(pet.until("walk").need, "return-book");
  EXPECT_EQ(pet.scene().pet.carried, "item-book");
  EXPECT_EQ(pet.next().node, "in-bookshelf");
  EXPECT_THAT(pet.film().sounds, Contains("put-down"));
  const Entry after = pet.next();
  EXPECT_EQ(after.state + " " + after.need, "think none");
  EXPECT_EQ(pet.scene().pet.carried, "");
}

TEST(Read, EachPlaceHasItsPoseAndTheToiletEmptiesIt) {
  const std::vector<std::tuple<GiftSet, Waypoint, std::string>> places{
      {{Gift::Tree}, Waypoint::Tree, "read"},
      {{}, Waypoint::Living, "read"},
      {{Gift::Couch}, Waypoint::Living, "read-couch"},
      {{Gift::Toilet}, Waypoint::Toilet, "read-toilet"},
  };
  for (const auto& row : places) {
    const Waypoint place = std::get<Waypoint>(row);
    expectRange(seconds(30), seconds(120), [&](int seed) {
      Pet pet = Pet::arriving(seed, std::get<GiftSet>(row), place, "read-spot",
                              {{"poop", 50}, {"cooldowns.couch", 9}});
      pet.until("read");
      EXPECT_EQ(pet.sprite(), std::get<std::string>(row));
      EXPECT_THAT(pet.out.sounds, ElementsAre(Sound::PageTurn));
      const int length = pet.wait();
      EXPECT_EQ(pet.next().stats.poop, place == Waypoint::Toilet ? 0 : 50);
      return length;
    });
  }
}

TEST(Locking, EndsTheUseAndThePetWalksBackToThePath) {
  Pet pet(1, {Gift::WateringCan}, Waypoint::Mid);
  pet.until("water-bushes");
  pet.run(200);
  const Point among = pet.garden.position();
  pet.facts.owned = {};
  pet.tick();
  EXPECT_EQ(pet.sprite(), "walk");
  EXPECT_EQ(pet.garden.position(), among);
  EXPECT_EQ(pet.next().state, "think");
  EXPECT_EQ(pet.garden.position(), positionOf(Waypoint::Mid));
}

TEST(Interruption, PutsPropsBackAndDropsPlans) {
  Pet pet = Pet::arriving(1, {Gift::Fruit}, Waypoint::MidLeft, "food");
  pet.until("walk");
  ASSERT_TRUE(pet.scene().away.has(Gift::Fruit));
  pet.garden.interrupt(pet.out);
  pet.garden.resume(Waypoint::Office);
  EXPECT_TRUE(pet.scene().away.empty());
  EXPECT_EQ(pet.scene().pet.carried, "");
  const Entry back = pet.next();
  EXPECT_EQ(back.node + " " + back.need, "in-office none");
}

}  // namespace gardenling::garden::pastimes_test
