#include "pet.hpp"

namespace gardenling::garden {
namespace {

TEST(Seasons, EachGivesThePetAPastimeThatNeedsNoGift) {
  const std::vector<std::pair<Weather, std::string>> pastimes{
      {{Season::Spring}, "sniff-flowers"},       {{Season::Summer}, "eat-melon"},
      {{Season::Autumn}, "jump-leaves"},         {{Season::Winter}, "build-snowman"},
      {{Season::Autumn, true}, "splash-puddle"},
  };
  for (const auto& [weather, sprite] : pastimes) {
    Pet pet(1, {}, Pace::Lively);
    pet.facts.weather = weather;
    EXPECT_EQ(pet.until("seasonal").node, "out-front-door");
    const Film film = pet.film();
    EXPECT_THAT(film.sprites, ElementsAre(sprite));
    EXPECT_FALSE(film.sounds.empty());
    EXPECT_NE(pet.decision().state, "seasonal");
  }
}

}  // namespace
}  // namespace gardenling::garden
