// A pet of one drawing does all that Pim does.
#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "../graph/sized_host.hpp"
#include "graph/animation.hpp"
#include "protocol/pet_picture.hpp"
#include "render/renderer.hpp"
#include "render/wardrobe.hpp"

namespace gardenling {
namespace {

using render::Portrait;
using render::Stamp;

graph::PetFile drawn(const std::string& size, const std::string& fields = "",
                     const std::string& others = "") {
  return graph::passing(R"({"sprites": {"idle": {"image": ")" + size + '"' + fields + "}" + others + "}}");
}

const std::string kEyes = R"(, "eyes": [[3, 5, 1, 2], [7, 5, 1, 2]])";
const graph::PetFile& tall() {
  static const graph::PetFile file = drawn("12x30", kEyes);
  return file;
}

Portrait portraitOf(const graph::PetFile& file, Figure figure, bool reducedMotion = false) {
  const Scene scene{.tick = figure.age, .reducedMotion = reducedMotion};
  figure.own = protocol::ownPoseOf(scene, figure, file, 0);
  return {scene, figure};
}

Figure playing(std::string_view animation, int age = 0) { return {animation, {}, age, false, true}; }

// Each step of each of Pim's animations.
std::vector<Figure> everyStep() {
  std::vector<Figure> figures;
  for (const art::Sprite& sprite : art::sprites()) {
    if (sprite.isPart || !render::showsPim(sprite)) continue;
    // An animal's own drawings are not Pim's animations.
    const std::string_view name = sprite.name;
    const auto animals = std::span{kLookNames}.subspan(kVegetables);
    if (std::ranges::find(animals, name.substr(0, name.find('-'))) != animals.end()) continue;
    int age = 0;
    for (const art::Step& step : sprite.steps) {
      figures.push_back({sprite.name, {}, age});
      age += step.ticks;
    }
  }
  return figures;
}

// Lids, lashes and paws are single pixels, stretched.
bool isBody(const Stamp& stamp) { return stamp.isOwn() && stamp.own.part.width * stamp.own.part.height != 1; }

Rect bodyIn(const Portrait& portrait) {
  Rect body;
  for (const Stamp& stamp : portrait.stamps()) {
    if (isBody(stamp)) body = render::around(body, render::covering(stamp.box()));
  }
  return body;
}

bool hasEyesShut(const Portrait& portrait) {
  const Point lash = tall().sprites[0].frames[0].marks.lash;
  return std::ranges::any_of(portrait.stamps(), [&](const Stamp& stamp) {
    return stamp.own.part == Rect{lash.x, lash.y, 1, 1};
  });
}

std::ptrdiff_t propsIn(const Portrait& portrait) {
  return std::ranges::count_if(portrait.stamps(), [](const Stamp& stamp) { return !stamp.isOwn(); });
}

TEST(Acting, OneDrawingMovesInEveryAnimation) {
  for (const graph::PetFile& file : {tall(), drawn("15x13", kEyes), drawn("500x520", kEyes)}) {
    std::map<std::string_view, std::set<std::uint32_t>> pictures;
    for (const Figure& figure : everyStep()) {
      // Walls and ceilings are walked on, at a walk's pace.
      for (const int later : {0, 2 * kBeat}) {
        const Portrait portrait = portraitOf(file, playing(figure.sprite, figure.age + later));
        ASSERT_FALSE(bodyIn(portrait).empty()) << figure.sprite;
        pictures[figure.sprite].insert(portrait.key());
      }
    }
    for (const auto& [animation, keys] : pictures) EXPECT_GE(keys.size(), 2U) << animation;
  }
}

TEST(Acting, HasEveryPropThatPimHas) {
  for (const Figure& figure : everyStep()) {
    const auto& layers = art::find(figure.sprite)->frameAt(figure.age).layers;
    const auto props = std::ranges::count_if(layers, [](const art::Layer& layer) {
      const art::Role role = layer.sprite < 0 ? art::Role::Prop : art::sprites()[layer.sprite].role;
      return role == art::Role::Prop || role >= art::Role::Costume;
    });
    EXPECT_GE(propsIn(portraitOf(tall(), figure)), props) << figure.sprite << " at " << figure.age;
  }
}

TEST(Acting, PixelArtIsOnlyMovedByItsOwnWholePixels) {
  const graph::PetFile file = drawn("15x12", kEyes);
  for (const Figure& figure : everyStep()) {
    const Portrait portrait = portraitOf(file, figure);
    for (const Stamp& stamp : portrait.stamps()) {
      if (!isBody(stamp)) continue;
      const OwnArt& piece = stamp.own;
      const bool sideways = render::isSideways(piece.angle);
      ASSERT_EQ(piece.angle % 90, 0) << figure.sprite;
      ASSERT_EQ(piece.box, boxOf(render::rounded(piece.box))) << figure.sprite;
      ASSERT_EQ(std::fmod(sideways ? piece.box.height : piece.box.width, 2 * piece.part.width), 0)
          << figure.sprite;
      ASSERT_EQ(std::fmod(sideways ? piece.box.width : piece.box.height, 2 * piece.part.height), 0)
          << figure.sprite;
    }
  }
}

TEST(Acting, ItBreathesSquashesAndStretches) {
  const auto heightIn = [](const Figure& figure) { return bodyIn(portraitOf(tall(), figure)).height; };
  EXPECT_EQ(heightIn(playing("idle")), 30);
  EXPECT_EQ(heightIn(playing("idle", 9 * kBeat)), 29);
  EXPECT_LT(heightIn(playing("land")), 29);
  EXPECT_GT(heightIn(playing("held")), 30);
  EXPECT_EQ(bodyIn(portraitOf(tall(), playing("land"))).bottom(), 0);
  EXPECT_LT(bodyIn(portraitOf(tall(), playing("happy", 3 * kBeat))).bottom(), -2);
}

TEST(Acting, ItLiesDownToSleepWithItsEyesShut) {
  const Portrait asleep = portraitOf(tall(), playing("sleep"));
  EXPECT_EQ(bodyIn(asleep).height, 12);
  EXPECT_EQ(bodyIn(asleep).bottom(), 0);
  EXPECT_TRUE(hasEyesShut(asleep));
  EXPECT_FALSE(hasEyesShut(portraitOf(tall(), playing("idle"))));
  EXPECT_TRUE(hasEyesShut(portraitOf(tall(), playing("idle", 21 * kBeat))));
}

TEST(Acting, ItsFeetAreOnTheWallAndOnTheCeiling) {
  const Rect climbing = bodyIn(portraitOf(tall(), playing("wall")));
  EXPECT_EQ(climbing.right(), graph::reachOf(tall(), "wall", 1).x);
  EXPECT_EQ(climbing.width, 30);
  const Portrait hanging = portraitOf(tall(), playing("hang"));
  EXPECT_EQ(bodyIn(hanging).y, -graph::reachOf(tall(), "hang", 1).y);
  EXPECT_EQ(hanging.stamps()[0].own.angle, 180);
}

TEST(Acting, APropGoesToItsHandsAndAHatToItsHead) {
  const auto lastProp = [](const std::string& fields, const Figure& figure) {
    const Portrait portrait = portraitOf(drawn("20x24", fields), figure);
    const auto stamps = portrait.stamps();
    const art::Sprite* wanted =
        figure.outfit.hat == Hat::None ? art::find("ball") : render::spriteOf(Hat::Crown);
    return std::ranges::find(stamps, wanted, &Stamp::sprite)->corner;
  };
  EXPECT_EQ(lastProp(R"(, "hands": [18, 12])", playing("with-ball")) -
                lastProp(R"(, "hands": [15, 14])", playing("with-ball")),
            (Point{3, -2}));
  Figure crowned = playing("idle");
  crowned.outfit.hat = Hat::Crown;
  const Point anchor = render::spriteOf(Hat::Crown)->anchor;
  EXPECT_EQ(lastProp(R"(, "head": [14, 3])", crowned) + anchor, (Point{4, -21}));
  EXPECT_EQ(lastProp(R"(, "head": [14, 3], "flip": true)", crowned) + anchor, (Point{-4, -21}));
  // An animation of its own wears it too.
  EXPECT_EQ(lastProp(R"(, "head": [4, 3], "cell": [10, 24])", crowned) + anchor, (Point{-1, -21}));
}

TEST(Acting, ARealAnimationAlwaysWins) {
  for (const Figure& figure : everyStep()) {
    if (figure.sprite == "idle") continue;
    const graph::PetFile file =
        drawn("12x30", "", ", \"" + std::string(figure.sprite) + R"(": {"image": "20x20"})");
    const Portrait portrait = portraitOf(file, figure);
    // The basket is a load, which any art carries on its head.
    ASSERT_EQ(portrait.stamps().size(), figure.sprite.starts_with("catch-") ? 2U : 1U) << figure.sprite;
    EXPECT_EQ(portrait.stamps()[0].own, (OwnArt{.sprite = 1, .box = {-10, -20, 20, 20}})) << figure.sprite;
  }
}

TEST(Acting, ItsOwnSleepGetsTheBedclothesAndKeepsItsFrames) {
  const graph::PetFile file = drawn("12x30", "", R"(, "sleep": {"image": "40x20", "fps": 1})");
  const Portrait inBed = portraitOf(file, {"sleep-bed", {}, seconds(1)});
  EXPECT_GE(propsIn(inBed), 3) << "a pillow, a quilt and a Z";
  ASSERT_EQ(std::ranges::count_if(inBed.stamps(), &Stamp::isOwn), 1);
  const OwnArt& own = std::ranges::find_if(inBed.stamps(), &Stamp::isOwn)->own;
  EXPECT_TRUE(own.sprite == 1 && own.frame == 1 && own.angle == 0 && own.box.height == 20);
}

TEST(Acting, ItHoldsStillUnderReducedMotion) {
  for (const Figure& figure : everyStep()) {
    const Portrait portrait = portraitOf(tall(), figure, true);
    EXPECT_EQ(portrait.ticksUntilChange(), kForever) << figure.sprite;
    EXPECT_EQ(portrait.key(), portraitOf(tall(), {figure.sprite}, true).key()) << figure.sprite;
  }
}

RC_GTEST_PROP(Acting, AnyDrawingIsCutWithinItsFrameAndMirrorsExactly, ()) {
  const auto within = [](int least, int most) { return std::to_string(*rc::gen::inRange(least, most + 1)); };
  const Point size{*rc::gen::element(1, 2, 7, 24, 300), *rc::gen::element(1, 3, 11, 24, 700)};
  std::string fields = R"(, "cell": [)" + std::to_string(size.x) + "," + std::to_string(size.y) + "]";
  for (const std::string key : {"head", "hands", "anchor"}) {
    if (*rc::gen::arbitrary<bool>())
      fields += ", \"" + key + "\": [" + within(0, size.x) + "," + within(0, size.y) + "]";
  }
  fields += R"(, "eyes": [[)" + within(0, size.x - 1) + "," + within(0, size.y - 1) + ", 1, 1]]";
  fields +=
      *rc::gen::element<std::string>("", R"(, "flip": true)", R"(, "smooth": false)", R"(, "scale": 64)");
  const graph::PetFile file = drawn(std::to_string(size.x) + "x" + std::to_string(size.y), fields);
  static const std::vector<Figure> kSteps = everyStep();
  render::Renderer renderer;
  for (int i = 0; i < 10; ++i) {
    Figure figure = kSteps[*rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, kSteps.size()))];
    figure.onPage = i == 0;
    figure.outfit.hat = i % 2 == 0 ? Hat::None : Hat::Cap;
    const Portrait right = portraitOf(file, figure);
    for (const render::Layer& layer : renderer.paint(right).layers) {
      const Rect& part = layer.own.part;
      RC_ASSERT(render::overlap(part, {0, 0, size.x, size.y}) == part);
    }
    figure.flipped = true;
    const Box left = portraitOf(file, figure).box();
    RC_ASSERT(std::abs(left.x + left.width + right.box().x) < 0.001);
  }
}

}  // namespace
}  // namespace gardenling
