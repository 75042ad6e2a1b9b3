#include "render/shows.hpp"

#include <algorithm>
#include <array>

#include "render/props.hpp"
#include "render/timing.hpp"

namespace gardenling::render {
namespace {

// The age at which the ceremony's sprite has burst.
constexpr int kUnwrapTicks = 12 * kBeat;

struct Rocket {
  std::string_view sprite;
  Point at;
  int delay = 0;
  // The place is counted from the pet, so that the following window has some of the show wherever it is.
  bool nearPet = false;
};

constexpr auto kRockets = std::to_array<Rocket>({
    {"firework-gold", {-34, -34}, 0, true},
    {"firework-pink", {36, -30}, 8 * kBeat, true},
    {"firework-pink", {56, 44}, 3 * kBeat},
    {"firework-mint", {148, 30}, 6 * kBeat},
    {"firework-gold", {104, 62}, 11 * kBeat},
    {"firework-mint", {360, 40}, 14 * kBeat},
    {"firework-gold", {22, 80}, 16 * kBeat},
});

constexpr int kConfettiPieces = 90;

void showTelescope(Layout& layout, const TelescopeView& view) {
  const Prop& lens = telescopeLens();
  layout.play(layout.scene().night ? lens.night : lens.day, view.age, kTopDepth);
  if (view.saucerAge >= 0 && view.saucerAge < kSaucerTicks) {
    // Held still, it is halfway across.
    const int age = layout.scene().reducedMotion ? kSaucerTicks / 2 : view.saucerAge;
    const art::Sprite* saucer = art::find("lens-saucer");
    if (saucer != nullptr) layout.add(stampOf(*saucer, saucer->at, age), kTopDepth);
    if (!layout.scene().reducedMotion) layout.changesIn(ticksToNext(kBeat, age));
  }
  layout.play(lens.front, view.age, kTopDepth);
}

void showCeremony(Layout& layout, const Ceremony& ceremony) {
  if (ceremony.age < kUnwrapTicks && !layout.scene().reducedMotion)
    layout.changesIn(kUnwrapTicks - ceremony.age);
  for (const Gift gift : ceremony.gifts) {
    const Rect box = boundsOf(layout.scene(), gift);
    if (box.empty()) continue;
    layout.play(art::find("ceremony"), ceremony.age, kTopDepth,
                {box.x + box.width / 2, box.y + box.height / 2});
  }
}

void showConfetti(Layout& layout, int age) {
  const art::Sprite* confetti = art::find("confetti");
  if (confetti == nullptr) return;
  const int beat = age / kBeat;
  for (int piece = 0; piece < kConfettiPieces; ++piece) {
    // Steps that share no factor with the garden's size scatter the pieces evenly.
    const int fallen = beat * (2 + piece % 2) - piece * piece * 7 % kSceneHeight;
    if (fallen < 0) continue;
    const int sway = std::abs((beat + piece) % 8 - 4);
    const Point at{(piece * 149 + sway) % kSceneWidth, fallen % kSceneHeight};
    // The frames are pairs, one pair for each colour.
    layout.add(stampOf(*confetti, at, (piece * 2 + (beat + piece) / 2 % 2) * kBeat), kTopDepth);
  }
  layout.changesIn(ticksToNext(kBeat, age));
}

void showCelebration(Layout& layout, int age) {
  const Scene& scene = layout.scene();
  layout.play(art::find("bunting"), age, kTopDepth);
  for (const Rocket& rocket : kRockets) {
    Point at = rocket.at + (rocket.nearPet ? scene.pet.figure.at : Point{});
    at.y = std::max(at.y, 16);
    layout.play(art::find(rocket.sprite), age + rocket.delay, kTopDepth, at);
  }
  if (!scene.reducedMotion) showConfetti(layout, age);
}

}  // namespace

bool stillWrapped(const Scene& scene, Gift gift) {
  return scene.ceremony && !scene.reducedMotion && scene.ceremony->age < kUnwrapTicks &&
         scene.ceremony->gifts.has(gift);
}

void layOutShows(Layout& layout) {
  const Scene& scene = layout.scene();
  if (scene.celebration) showCelebration(layout, *scene.celebration);
  if (scene.ceremony) showCeremony(layout, *scene.ceremony);
  if (scene.telescope) showTelescope(layout, *scene.telescope);
}

}  // namespace gardenling::render
