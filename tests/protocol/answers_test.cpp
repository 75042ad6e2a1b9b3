// Whatever the visitor does gets an answer, and so does coming back.
#include <gmock/gmock.h>

#include <set>

#include "garden/gift_places.hpp"
#include "meddler.hpp"

namespace gardenling {
namespace {

const Json kWholeGarden{{"garden", {{"x", 0}, {"y", 0}, {"width", 384}, {"height", 216}}}};

Json allGiftIds() {
  Json ids = Json::array();
  for (const Gift gift : kAllGifts) ids.push_back(nameOf(gift));
  return ids;
}

void editSave(Pilot& pilot, const Json& values) {
  Json save = Json::parse(pilot.save());
  for (const auto& [pointer, value] : values.items()) save["world"][Json::json_pointer(pointer)] = value;
  ASSERT_EQ(pilot.load(save.dump())["ok"], true);
}

// What is on screen: the garden's pixels, and each figure on the page.
std::string screenOf(Pilot& pilot) {
  const protocol::Frame& frame = pilot.session.frame();
  std::string screen;
  for (const render::Layer& layer : pilot.session.paintGarden(true).layers)
    screen.append(reinterpret_cast<const char*>(layer.rgba.data()), layer.rgba.size_bytes());
  for (const auto& figure : frame.figures) screen += std::to_string(figure.key);
  return screen;
}

TEST(Answers, AStrokeShowsAtOnceWhateverThePetIsDoingAndInAPause) {
  Pilot pilot(3, {{"view", "whole"}, {"lent", allGiftIds()}, {"outings", true}});
  pilot.send("page", kWholeGarden);
  std::set<std::string> activities;
  for (int turn = 0; turn < 80; ++turn) {
    pilot.send("configure", {{"paused", false}});
    pilot.run(seconds(17));
    pilot.send("configure", {{"paused", turn % 2 == 0}});
    const std::string before = screenOf(pilot);
    activities.insert(pilot.state()["activity"]);
    pilot.send("touch", {{"kind", "stroke"}});
    EXPECT_TRUE(screenOf(pilot) != before) << pilot.state();
    pilot.run(seconds(2));
    EXPECT_FALSE(pilot.session.world().pet().heartsAge());
  }
  EXPECT_GE(activities.size(), 6U);
}

TEST(Answers, APausedPetLooksPaused) {
  for (const bool garden : {true, false}) {
    Pilot pilot(1, {{"view", garden ? "whole" : "none"}, {"garden", garden}});
    pilot.run(seconds(1));
    const std::string running = screenOf(pilot);
    pilot.send("configure", {{"paused", true}});
    EXPECT_TRUE(screenOf(pilot) != running);
    EXPECT_EQ(pilot.session.frame().wake, kForever);
  }
}

TEST(Answers, EveryGiftCanBeClickedInAFullGarden) {
  GiftSet reached;
  for (int y = 0; y < kSceneHeight; y += 3) {
    for (int x = 0; x < kSceneWidth; x += 3) {
      if (const auto gift = garden::giftAt(kAllGifts, {x, y}, 1)) reached.add(*gift);
    }
  }
  for (const Gift gift : kAllGifts - reached) ADD_FAILURE() << nameOf(gift);
}

TEST(Answers, AClickOnTheEaselBringsThePetHomeToPaint) {
  Pilot pilot(1, {{"view", "whole"}});
  pilot.send("page", kWholeGarden);
  pilot.send("moveTo", {{"x", 600}, {"y", 600}});
  pilot.run(seconds(2));
  const Point at = garden::topOf({}, Gift::Easel) + Point{0, 6};
  EXPECT_EQ(pilot.send("pointerDown", {{"x", at.x}, {"y", at.y}})["role"], "gift");
  EXPECT_TRUE(pilot.runUntil("activity", "use-gift", seconds(40), kBeat));
  EXPECT_EQ(pilot.records("state").back()["gift"], "easel");
}

TEST(Answers, UseSaysWhyNot) {
  Pilot pilot;
  const auto refusal = [&](const char* gift) {
    return pilot.send("use", {{"gift", gift}}).value("reason", "");
  };
  EXPECT_EQ(refusal("kite"), "not-owned");
  EXPECT_EQ(refusal("easel"), "");
  pilot.send("grab");
  EXPECT_EQ(refusal("easel"), "held");
  pilot.send("fair", {{"action", "play"}});
  pilot.send("cancel");
  pilot.send("fair", {{"action", "play"}});
  EXPECT_EQ(refusal("easel"), "playing");
  pilot.send("configure", {{"garden", false}});
  EXPECT_EQ(refusal("easel"), "no-garden");
}

TEST(Answers, AClickedMessGoesWhereItLiesAndNoOther) {
  Pilot pilot(1, {{"care", "manual"}});
  const auto mess = [](int x, bool onPage) {
    return Json{{"at", {{"x", x}, {"y", 160}}}, {"onPage", onPage}};
  };
  editSave(pilot, {{"/home/care/messes", {mess(100, true), mess(200, false)}}});
  pilot.send("press", {{"role", "gift"}, {"id", static_cast<int>(Gift::Easel)}});
  EXPECT_EQ(pilot.output()["speech"][0]["text"], "refusal.mess");
  pilot.send("press", {{"role", "mess"}, {"id", 0}});
  pilot.run(seconds(10));
  const Json left = Json::parse(pilot.save())["world"]["home"]["care"]["messes"];
  ASSERT_EQ(left.size(), 1U);
  EXPECT_EQ(left[0]["at"]["x"], 200);
  pilot.send("press", {{"role", "mess"}, {"id", 0}});
  pilot.run(seconds(2));
  EXPECT_EQ(pilot.records("care").at(0)["action"], "clean");
}

TEST(Answers, AMealIsNotWastedOnAFullPet) {
  Pilot pilot(1, {{"care", "manual"}});
  editSave(pilot, {{"/home/garden/hunger", 0}, {"/home/market/inventory/meal", 1}});
  EXPECT_EQ(pilot.send("tend", {{"action", "feed"}})["reason"], "not-hungry");
  pilot.run(seconds(10));
  EXPECT_EQ(pilot.state()["inventory"]["meal"], 1);
  EXPECT_EQ(pilot.state()["tickets"], 20);
}

TEST(Answers, TheMarketSellsTheDaysGiftsOnlyWhereGiftsAreEarned) {
  Pilot pilot(1, {{"earn", true}, {"album", {"kite", "hot-tub"}}});
  const auto refusal = [&](const char* gift) {
    return pilot.send("buy", {{"item", gift}}).value("reason", "");
  };
  EXPECT_EQ(pilot.send("details")["giftOffers"], (Json{{"kite", {{"price", 15}, {"possible", true}}},
                                                       {"hot-tub", {{"price", 25}, {"possible", false}}}}));
  EXPECT_EQ(refusal("hot-tub"), "not-enough-tickets");
  EXPECT_EQ(refusal("globe"), "not-for-sale");
  EXPECT_EQ(refusal("kite"), "");
  EXPECT_EQ(refusal("kite"), "not-for-sale");
  EXPECT_EQ(pilot.records("gift").at(0)["source"], "bought");
  EXPECT_EQ(pilot.state()["tickets"], 5);
  pilot.run(seconds(10));
  EXPECT_EQ(pilot.send("details")["secondsToGift"], 290);
  pilot.send("configure", {{"earn", false}});
  EXPECT_EQ(refusal("hot-tub"), "not-for-sale");
  EXPECT_FALSE(pilot.send("details").contains("secondsToGift"));
}

}  // namespace
}  // namespace gardenling
