// The things that keep their place in the garden: the backdrop, its ambient life, and the gifts.
#pragma once

#include <span>
#include <string_view>

#include "catalog/art.hpp"
#include "catalog/scene.hpp"
#include "catalog/weather.hpp"

namespace gardenling::render {

// The sprites of one thing, any of which may be missing. Each but the first has its field's name as a suffix.
// A further suffix, for the rain or the season, gives one that takes its place in that weather.
struct Prop {
  const art::Sprite* usual = nullptr;
  // Stands in the garden, if the usual one is only a sample for albums.
  const art::Sprite* whole = nullptr;
  const art::Sprite* day = nullptr;
  // Painted as drawn, where the others are darkened out of doors.
  const art::Sprite* night = nullptr;
  const art::Sprite* on = nullptr;
  // Over the pet, while in use.
  const art::Sprite* front = nullptr;
  const art::Sprite* away = nullptr;
  // What keeps a gift's place from looking bare until it is owned.
  const art::Sprite* before = nullptr;
  const art::Sprite* shadow = nullptr;
  // The pool of light that it casts by night.
  const art::Sprite* light = nullptr;
};

// In what weather a setting shows.
enum class Shown : std::uint8_t { Always, Dry, DryAndMild };

// One use of a prop in the backdrop.
struct Setting {
  std::string_view name;
  // Added to the sprite's own place.
  Point offset;
  // Slow beats for each pixel that it drifts to the right; 0 if it stays.
  int drift = 0;
  Shown shown = Shown::Always;
  Prop prop;
};

// Back to front.
std::span<const Setting> backdrop(Weather weather = {});
const Prop& frontDoor();
const Prop& telescopeLens();
const Prop& propOf(Gift gift, Weather weather = {});

// The box around a gift at rest. Empty for an own gift that is not on show.
Rect boundsOf(const Scene& scene, Gift gift);

}  // namespace gardenling::render
