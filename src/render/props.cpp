#include "render/props.hpp"

#include <array>
#include <string>

#include "render/stamp.hpp"

namespace gardenling::render {
namespace {

constexpr auto kBackdrop = std::to_array<Setting>({
    {"sky"},
    {"twinkle", {18, 14}, 0, Shown::Dry},
    {"twinkle", {96, 31}, 0, Shown::Dry},
    {"twinkle", {122, 68}, 0, Shown::Dry},
    {"twinkle", {168, 89}, 0, Shown::Dry},
    {"twinkle", {356, 22}, 0, Shown::Dry},
    {"twinkle", {370, 75}, 0, Shown::Dry},
    {"cloud-small", {110, 0}, 4},
    {"cloud-small", {420, 34}, 4},
    {"cloud-small", {270, 18}, 4},
    {"cloud-long", {190, 0}, 3},
    {"cloud-long", {430, 6}, 3},
    {"cloud-large", {124, 0}, 2},
    {"cloud-large", {350, 14}, 2},
    {"flock", {112, 0}, 1, Shown::Dry},
    {"hills"},
    {"mill"},
    {"lawn"},
    {"meadow"},
    {"puddles"},
    {"lake"},
    {"moonlight", {}, 0, Shown::Dry},
    {"glint", {30, 198}},
    {"glint", {62, 196}},
    {"glint", {94, 193}},
    {"glint", {98, 203}},
    {"shore"},
    {"smoke"},
    {"panes"},
    {"rooms"},
    {"house"},
    {"bushes"},
    {"butterfly", {112, 140}, 0, Shown::DryAndMild},
    {"butterfly", {346, 195}, 0, Shown::DryAndMild},
    {"firefly", {10, 168}, 0, Shown::DryAndMild},
    {"firefly", {40, 181}, 0, Shown::DryAndMild},
    {"firefly", {108, 175}, 0, Shown::DryAndMild},
    {"firefly", {146, 138}, 0, Shown::DryAndMild},
    {"firefly", {186, 196}, 0, Shown::DryAndMild},
    {"firefly", {228, 201}, 0, Shown::DryAndMild},
    {"firefly", {356, 195}, 0, Shown::DryAndMild},
});

Prop findProp(std::string_view prefix, std::string_view name, Weather weather = {}) {
  const auto variant = [&](std::string_view suffix) {
    const std::string usual = std::string(prefix).append(name).append(suffix);
    const auto in = [&](std::string_view time) {
      return art::find(std::string(usual).append("-").append(time));
    };
    const art::Sprite* sprite = weather.rain ? in("rain") : nullptr;
    if (sprite == nullptr) sprite = in(nameOf(weather.season));
    return sprite != nullptr ? sprite : art::find(usual);
  };
  return {variant(""),       variant("-whole"), variant("-day"),    variant("-night"),  variant("-on"),
          variant("-front"), variant("-away"),  variant("-before"), variant("-shadow"), variant("-light")};
}

bool showsIn(Shown shown, Weather weather) {
  if (weather.rain) return shown == Shown::Always;
  return weather.season != Season::Winter || shown != Shown::DryAndMild;
}

// Looked up once for each weather, as a picture uses them all.
struct Props {
  explicit Props(Weather weather) {
    for (Setting& setting : backdrop) {
      if (showsIn(setting.shown, weather)) setting.prop = findProp("", setting.name, weather);
    }
    for (std::size_t i = 0; i < gifts.size(); ++i) gifts[i] = findProp("gift-", kGiftNames[i], weather);
  }

  std::array<Setting, kBackdrop.size()> backdrop = kBackdrop;
  Prop door = findProp("", "door");
  Prop lens = findProp("", "lens");
  std::array<Prop, kGiftCount> gifts;
};

const Props& props(Weather weather = {}) {
  // Never destroyed, which spares the wasm the code to do it.
  static std::array<const Props*, 2 * kSeasonNames.size()> known{};
  const Props*& props = known[2 * static_cast<std::size_t>(weather.season) + (weather.rain ? 1 : 0)];
  if (props == nullptr) props = new Props(weather);
  return *props;
}

}  // namespace

std::span<const Setting> backdrop(Weather weather) { return props(weather).backdrop; }
const Prop& frontDoor() { return props().door; }
const Prop& telescopeLens() { return props().lens; }
const Prop& propOf(Gift gift, Weather weather) {
  return props(weather).gifts[static_cast<std::size_t>(gift)];
}

Rect boundsOf(const Scene& scene, Gift gift) {
  for (const Exhibit& exhibit : scene.exhibits) {
    if (exhibit.gift->gift == gift) return exhibit.box;
  }
  if (isOwn(gift)) return {};
  const art::Sprite* sprite = propOf(gift).usual;
  return sprite == nullptr ? Rect{} : stampOf(*sprite, sprite->at, 0).bounds();
}

}  // namespace gardenling::render
