#include "render/weather.hpp"

#include <array>

#include "render/timing.hpp"

namespace gardenling::render {
namespace {

struct Drift {
  std::string_view sprite;
  int pieces = 0;
  // Pixels for each slow beat.
  Point speed;
};

// In the order of Season.
constexpr auto kDrifts = std::to_array<Drift>({
    {"drift-spring", 22, {3, 2}},
    {},
    {"drift-autumn", 22, {2, 3}},
    {"drift-winter", 70, {1, 3}},
});
constexpr Drift kRain{"drift-rain", 130, {-9, 23}};

// The cutaway under the roof, with a piece's size to spare.
constexpr Rect kSheltered{183, 8, 156, 164};

int wrapped(Tick place, int span) { return static_cast<int>((place % span + span) % span); }

}  // namespace

void layOutWeather(Layout& layout) {
  const Scene& scene = layout.scene();
  const Drift& drift = scene.weather.rain ? kRain : kDrifts[static_cast<std::size_t>(scene.weather.season)];
  const art::Sprite* sprite = art::find(drift.sprite);
  if (sprite == nullptr) return;
  const Tick beats = slowBeats(scene);
  for (int piece = 0; piece < drift.pieces; ++piece) {
    // Steps that share no factor with the garden's size scatter the pieces evenly. Every other one falls
    // faster.
    const Point at{
        wrapped(piece * 149 + beats * drift.speed.x, kSceneWidth),
        wrapped(piece * piece * 7 + piece * 31 + beats * (drift.speed.y + piece % 2), kSceneHeight)};
    if (kSheltered.contains(at)) continue;
    Stamp stamp = stampOf(*sprite, at, static_cast<int>((beats + piece) % 2) * kSlowBeat);
    stamp.ink = scene.night ? Ink::Dark : Ink::Plain;
    layout.add(stamp, kTopDepth - 1);
  }
}

}  // namespace gardenling::render
