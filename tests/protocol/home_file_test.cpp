// A site's own gifts and scenery, in a whole world.
#include <gmock/gmock.h>

#include <cstring>
#include <set>

#include "pilot.hpp"

namespace gardenling {
namespace {

using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::IsEmpty;

// Each image is named for its size, as "14x14", and any other is missing.
Json checkHome(const Json& home) {
  protocol::Shared& shared = Pilot::shared();
  const auto check = [&](const Json& request) {
    return Json::parse(shared.petFiles.checkHome(home.dump(), request.dump(), shared.checkedHome));
  };
  Json images = Json::array();
  const Json first = check(Json::object());
  for (const std::string address : first["unmeasured"]) {
    const std::size_t cross = address.find('x');
    images.push_back(cross == std::string::npos ? Json{{"code", "http-status"}, {"message", "404"}}
                                                : Json{{"width", std::stoi(address)},
                                                       {"height", std::stoi(address.substr(cross + 1))}});
  }
  return check({{"images", images}});
}

std::vector<std::string> problemsOf(const Json& home) {
  std::vector<std::string> lines;
  const Json verdict = checkHome(home);
  for (const Json& problem : verdict["problems"]) {
    lines.push_back(problem["code"].get<std::string>() + " " + problem["path"].get<std::string>());
  }
  return lines;
}

Json gift(const std::string& id, const Json& spot = "shelf", const std::string& image = "14x14") {
  return {{"id", id}, {"spot", spot}, {"image", image}};
}

void furnish(Pilot& pilot, const Json& home) {
  checkHome(home);
  pilot.send("useHomeFile");
}

Json giftsOf(std::initializer_list<Json> gifts) { return {{"gifts", Json(std::vector<Json>(gifts))}}; }
void unlock(Pilot& pilot, const std::vector<std::string>& ids) { pilot.send("unlock", {{"gifts", ids}}); }

const Json kBare{{"view", "whole"}, {"time", "day"}, {"lent", Json::array()}};

TEST(HomeFile, NamesEachFaultAndKeepsTheRest) {
  const Json home = giftsOf({gift("mug"), gift("MUG"), gift("lost", "wall", "gone.png"), gift("two words"),
                             gift("cap", "roof"), gift("far", {999, 0}), gift("television"), gift("all")});
  EXPECT_THAT(problemsOf(home),
              testing::UnorderedElementsAre("repeated-id $.gifts[1].id", "http-status $.gifts[2].image",
                                            "bad-value $.gifts[3].id", "unknown-keyword $.gifts[4].spot",
                                            "bad-value $.gifts[5].spot[0]", "unknown-key $.gifts[6].spot",
                                            "bad-value $.gifts[7].id"));
  Pilot pilot(1, kBare);
  furnish(pilot, home);
  unlock(pilot, {"mug", "lost", "cap", "all"});
  EXPECT_EQ(pilot.send("gifts")["owned"], Json({"mug", "lost", "cap"}));
  pilot.run(kCeremonyTicks);
  EXPECT_EQ(pilot.ownArt().size(), 2U);
  EXPECT_THAT(problemsOf({{"nodes", Json::array()}}), ElementsAre("wrong-type $"));
  EXPECT_THAT(problemsOf({{"scenery", {{"day", "768x432"}, {"night", "400x400"}}}}),
              ElementsAre("scenery-shape $.scenery.night"));
}

TEST(HomeFile, ShowsTheLatestTwoDozenOfTwoHundredWithNoneOnAnother) {
  for (std::uint32_t seed = 0; seed < 8; ++seed) {
    Random random(seed, Stream::Gifts);
    Json home;
    std::vector<std::string> ids;
    for (int i = 0; i <= kMaxOwnGifts; ++i) {
      const std::string size =
          std::to_string(random.between(1, 90)) + "x" + std::to_string(random.between(1, 90));
      const std::size_t spot = seed < 4 ? seed : static_cast<std::size_t>(random.below(4));
      home["gifts"].push_back(gift(ids.emplace_back("g" + std::to_string(i)), kGiftSpotNames[spot], size));
    }
    EXPECT_THAT(problemsOf(home), ElementsAre("too-many-gifts $.gifts[200]"));
    Pilot pilot(seed, kBare);
    furnish(pilot, home);
    if (seed % 2 == 0) pilot.send("configure", {{"lent", kGiftNames}});
    unlock(pilot, {ids.begin() + 1, ids.end()});
    unlock(pilot, {"g0"});
    pilot.run(kCeremonyTicks);
    EXPECT_EQ(pilot.send("gifts")["kept"].size(), 200U);
    const auto pictures = pilot.ownArt();
    ASSERT_EQ(pictures.size(), 24U);
    EXPECT_TRUE(std::ranges::any_of(pictures, [](const auto& picture) { return picture.own.sprite == 0; }));
    for (const auto& one : pictures) {
      for (const auto& other : pictures)
        EXPECT_TRUE(&one == &other ||
                    render::overlap(render::rounded(one.box), render::rounded(other.box)).empty());
    }
  }
}

TEST(HomeFile, OwnGiftsOutlastPagesWithAnotherFileOrNone) {
  Pilot shop(1, kBare);
  furnish(shop, giftsOf({gift("mug"), gift("cap")}));
  unlock(shop, {"cap", "kite"});
  Pilot blog(2, kBare);
  ASSERT_EQ(blog.load(shop.save())["ok"], true);
  EXPECT_EQ(blog.send("gifts")["owned"], Json({"kite"}));
  furnish(blog, giftsOf({gift("pen"), gift("ink")}));
  unlock(blog, {"pen"});
  EXPECT_EQ(blog.send("gifts")["owned"], Json({"kite", "pen"}));
  ASSERT_EQ(shop.load(blog.save())["ok"], true);
  EXPECT_EQ(shop.send("gifts")["owned"], Json({"kite", "cap"}));
  shop.send("lock", {{"gifts", {"cap"}}});
  ASSERT_EQ(shop.load(shop.save())["ok"], true);
  EXPECT_EQ(shop.send("gifts")["kept"], Json({"kite", "pen"}));
}

TEST(HomeFile, NodesGiveOwnGiftsAndAskForThem) {
  const std::string graph = R"({"nodes": [{"id": "start", "type": "start", "next": "give"},
    {"id": "give", "type": "unlock", "gift": "Cap", "next": "ask"},
    {"id": "ask", "type": "if", "fact": "gift", "gift": "cap", "then": "yes", "else": "no"},
    {"id": "yes", "type": "idle", "sprite": "idle", "next": "yes"},
    {"id": "no", "type": "idle", "sprite": "idle", "next": "no"}]})";
  Pilot pilot(1, kBare);
  EXPECT_ANY_THROW(pilot.use(graph));
  pilot.use(graph, "page", R"({"homeIsMissing": true})");
  EXPECT_THAT(pilot.send("gifts")["owned"], IsEmpty());
  EXPECT_THAT(pilot.records("gift"), IsEmpty());
  Pilot furnished(1, kBare);
  furnish(furnished, giftsOf({gift("mug"), gift("cap")}));
  furnished.use(graph, "page", R"({"gifts": ["mug", "cap"]})");
  EXPECT_EQ(furnished.records("gift").at(0)["gift"], "cap");
  EXPECT_TRUE(furnished.runUntil("node", "yes"));
}

TEST(HomeFile, ThePetStopsToAdmireOwnGiftsOrUsesThem) {
  Json drum = gift("drum", "floor");
  drum["use"] = "dance";
  Json odd = gift("odd", "lawn");
  odd["use"] = "no-such-sprite";
  Pilot pilot(1, kBare);
  furnish(pilot, giftsOf({gift("mug"), drum, odd}));
  unlock(pilot, {"mug", "drum", "odd"});
  std::set<std::string> seen;
  for (int second = 0; second < 4 * 3600 && seen.size() < 3; ++second) {
    pilot.run(seconds(1));
    for (const Record& record : pilot.session.takeOutbox().records) {
      if (record.as<StateRecord>() == nullptr || record.name.empty()) continue;
      seen.insert(record.name + " " + std::string(pilot.session.world().scene().pet.figure.sprite));
    }
  }
  EXPECT_THAT(seen, ElementsAre("drum dance", "mug emote-joy", "odd emote-joy"));
}

// Of the built-in art alone, which may leave it clear.
std::uint32_t pixelAt(Pilot& pilot, Point at) {
  for (const render::Layer& layer : pilot.session.snapshot().layers) {
    const Rect box = render::rounded(layer.box);
    if (layer.rgba.empty() || !box.contains(at)) continue;
    std::uint32_t pixel = 0;
    std::memcpy(&pixel, &layer.rgba[static_cast<std::size_t>((at.y - box.y) * box.width + at.x - box.x) * 4],
                4);
    return pixel;
  }
  return 0;
}

TEST(HomeFile, SceneryAndRepaintsTakeThePlaceOfTheBuiltInPictures) {
  const auto inkOf = [](Pilot& pilot, Point at) { return pixelAt(pilot, at) >> 24U; };
  Pilot pilot(1, {{"view", "whole"}, {"time", "day"}, {"lent", {"tree"}}});
  furnish(pilot, {{"scenery", {{"day", "384x216"}}}});
  EXPECT_EQ(inkOf(pilot, {10, 10}), 0) << "the sky";
  EXPECT_EQ(inkOf(pilot, {88, 110}), 255) << "the tree";
  furnish(pilot, {{"scenery", {{"day", "384x216"}}}, {"gifts", {{{"id", "tree"}, {"image", "400x400"}}}}});
  pilot.send("configure", {{"time", "night"}});
  EXPECT_EQ(inkOf(pilot, {88, 110}), 0);
  const auto pictures = pilot.ownArt();
  ASSERT_EQ(pictures.size(), 2U);
  EXPECT_TRUE(pictures[0].box.width == kSceneWidth && pictures[0].own.dark && pictures[1].own.dark);
  EXPECT_TRUE(render::rounded(pictures[1].box).contains({88, 110}) && pictures[1].box.width < 100);
}

TEST(HomeFile, GiftsInOwnSceneryKeepTheirSummerLook) {
  const auto treeIn = [](const char* season, const Json& home) {
    Pilot pilot(1, {{"view", "whole"},
                    {"time", "day"},
                    {"reducedMotion", true},
                    {"lent", {"tree"}},
                    {"season", season}});
    furnish(pilot, home);
    return pixelAt(pilot, {88, 100});
  };
  const Json repainted{{"scenery", {{"day", "384x216"}}}};
  const Json builtIn{{"gifts", Json::array()}};
  for (const char* season : {"autumn", "winter"}) {
    EXPECT_EQ(treeIn(season, repainted), treeIn("summer", repainted)) << season;
    EXPECT_NE(treeIn(season, builtIn), treeIn("summer", builtIn)) << season;
  }
}

}  // namespace
}  // namespace gardenling
