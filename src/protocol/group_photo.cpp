#include "protocol/group_photo.hpp"

#include <array>

namespace gardenling::protocol {
namespace {

// In art pixels. The middle of each row. The first is on the stepping stones, where it hides the least. Four
// rows hold the most that there can be: a pet, 37 friends and 6 birds.
constexpr int kSpacing = 20;
constexpr int kInARow = 11;
constexpr auto kRows = std::to_array<Point>({{260, 183}, {260, 213}, {270, 198}, {270, 168}});

}  // namespace

void lineUp(Scene& scene) {
  int placed = 0;
  // From the middle outward, to each side in turn.
  const auto place = [&](Figure& figure) {
    const int turn = placed % kInARow;
    figure.flipped = turn % 2 == 1;
    figure.at = kRows[static_cast<std::size_t>(placed++ / kInARow) % kRows.size()];
    figure.at.x += (turn + 1) / 2 * (figure.flipped ? kSpacing : -kSpacing);
    figure.age = 0;
    figure.onPage = false;
  };
  // One that has passed away has no sprite.
  if (!scene.pet.figure.sprite.empty()) {
    scene.pet.figure.sprite = "wave";
    scene.pet.carried = {};
    place(scene.pet.figure);
  }
  for (const Role role : {Role::Friend, Role::Bird}) {
    for (Actor& actor : scene.actors) {
      if (actor.role != role) continue;
      if (role == Role::Friend) actor.figure.sprite = "idle-happy";
      place(actor.figure);
    }
  }
  // Nobody is left at the gifts.
  scene.inUse.reset();
  scene.telescope.reset();
  scene.usedByFriends = {};
}

}  // namespace gardenling::protocol
