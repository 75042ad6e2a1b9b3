#include "render/props.hpp"

#include <array>
#include <string>

#include "render/stamp.hpp"

namespace gardenling::render {
namespace {

constexpr auto kBackdrop = std::to_array<Setting>({
    {"sky"},
    {"stars"},
    {"cloud-small", {150, 0}, 4},
    {"cloud-long", {330, 0}, 3},
    {"cloud-large", {60, 0}, 2},
    {"smoke"},
    {"land"},
    {"glints"},
    {"house"},
    {"rooms"},
});

Prop findProp(std::string_view prefix, std::string_view name) {
  const auto variant = [&](std::string_view suffix) {
    return art::find(std::string(prefix).append(name).append(suffix));
  };
  return {variant(""),       variant("-day"),  variant("-night"), variant("-on"),
          variant("-front"), variant("-away"), variant("-light")};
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
