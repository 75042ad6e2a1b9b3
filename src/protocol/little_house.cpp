#include "protocol/little_house.hpp"

#include <algorithm>
#include <array>

#include "protocol/pet_picture.hpp"

namespace gardenling::protocol {
namespace {

// What it does that needs no furniture, and fits under the roof. The first two are shown by that very name.
constexpr auto kSeenIndoors =
    std::to_array<std::string_view>({"sleep", "read", "eat", "emote", "chill", "happy", "wave", "faint",
                                     "sick-idle", "medicine", "use-guitar", "use-telephone", "use-console"});
// In art pixels: from its middle to its side, and from the house's foot up to its floor.
constexpr int kHalfWidth = 8;
constexpr int kDoorstep = 1;
// Apart from those of the scene's own props.
constexpr int kId = -100;

std::string_view poseIndoors(std::string_view sprite) {
  for (std::size_t i = 0; i < kSeenIndoors.size(); ++i) {
    if (sprite.starts_with(kSeenIndoors[i])) return i < 2 ? kSeenIndoors[i] : sprite;
  }
  return "idle";
}

}  // namespace

std::optional<PetInHouse> petInHouse(const Scene& scene, const world::World& world) {
  const body::Page& page = world.environment().page;
  PetLook look = scene.pet;
  Figure& figure = look.figure;
  if (!kHomesExist || !world.environment().folded || !page.button || figure.onPage || figure.sprite.empty())
    return std::nullopt;

  const Rect& house = *page.button;
  const bool onRight = 2 * house.x > page.width;
  const std::string_view pose = poseIndoors(figure.sprite);
  if (pose == "idle") figure.age = static_cast<int>(scene.tick % minutes(1));
  figure.sprite = pose;
  figure.flipped = onRight;
  look.carried = {};
  figure.own = ownPoseOf(scene, figure, *world.pet().file(), 0);

  // Of a house that is tucked into the edge, only a part shows, and the pet looks out of that.
  const int inset = std::max(house.width / 2, kHalfWidth * page.scale);
  const bool tucked = house.width < house.height;
  const int middle = onRight ? house.x + inset : house.right() - inset;
  const Point feet{tucked ? middle : house.x + house.width / 2, house.bottom() - kDoorstep * page.scale};
  const render::Portrait portrait(scene, look);
  return PetInHouse{
      {Role::Prop, kId, placed(portrait.box(), feet, page.scale), portrait.key(), true, portrait},
      portrait.ticksUntilChange()};
}

}  // namespace gardenling::protocol
