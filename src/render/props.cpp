#include "render/props.hpp"

#include <array>
#include <string>

#include "render/stamp.hpp"

namespace gardenling::render {
namespace {

constexpr auto kBackdrop = std::to_array<Setting>({
    {"sky"},
    {"twinkle", {18, 14}},
    {"twinkle", {96, 31}},
    {"twinkle", {122, 68}},
    {"twinkle", {168, 89}},
    {"twinkle", {356, 22}},
    {"twinkle", {370, 75}},
    {"cloud-small", {110, 0}, 4},
    {"cloud-small", {420, 34}, 4},
    {"cloud-small", {270, 18}, 4},
    {"cloud-long", {190, 0}, 3},
    {"cloud-long", {430, 6}, 3},
    {"cloud-large", {124, 0}, 2},
    {"cloud-large", {350, 14}, 2},
    {"flock", {112, 0}, 1},
    {"hills"},
    {"mill"},
    {"lawn"},
    {"lake"},
    {"moonlight"},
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
    {"butterfly", {112, 140}},
    {"butterfly", {346, 195}},
    {"firefly", {10, 168}},
    {"firefly", {40, 181}},
    {"firefly", {108, 175}},
    {"firefly", {146, 138}},
    {"firefly", {186, 196}},
    {"firefly", {228, 201}},
    {"firefly", {356, 195}},
});

Prop findProp(std::string_view prefix, std::string_view name) {
  const auto variant = [&](std::string_view suffix) {
    return art::find(std::string(prefix).append(name).append(suffix));
  };
  return {variant(""),       variant("-whole"), variant("-day"),    variant("-night"),  variant("-on"),
          variant("-front"), variant("-away"),  variant("-before"), variant("-shadow"), variant("-light")};
}

// Looked up once, as a picture uses them all.
struct Props {
  Props() {
    for (Setting& setting : backdrop) setting.prop = findProp("", setting.name);
    for (std::size_t i = 0; i < gifts.size(); ++i) gifts[i] = findProp("gift-", kGiftNames[i]);
  }

  std::array<Setting, kBackdrop.size()> backdrop = kBackdrop;
  Prop door = findProp("", "door");
  Prop lens = findProp("", "lens");
  std::array<Prop, kGiftCount> gifts;
};

const Props& props() {
  static const Props props;
  return props;
}

}  // namespace

std::span<const Setting> backdrop() { return props().backdrop; }
const Prop& frontDoor() { return props().door; }
const Prop& telescopeLens() { return props().lens; }
const Prop& propOf(Gift gift) { return props().gifts[static_cast<std::size_t>(gift)]; }

Rect boundsOf(Gift gift) {
  const art::Sprite* sprite = propOf(gift).usual;
  return sprite == nullptr ? Rect{} : stampOf(*sprite, sprite->at, 0).bounds();
}

}  // namespace gardenling::render
