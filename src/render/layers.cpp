#include "render/layers.hpp"

#include <algorithm>
#include <optional>
#include <vector>

namespace gardenling::render {

// A stamp goes to the front layer if it lies on something that the host draws, or on a stamp that has gone
// there. One that is between two such things cannot be right for both, and then a pet counts for most.
void splitLayers(Layout& layout, std::span<const HomeStamp> pictures) {
  const std::optional<Rect>& pet = layout.scene().pet.figure.ownArt;
  std::vector<const Figure*> friends;
  for (const Actor& actor : layout.scene().actors) {
    if (actor.figure.ownArt) friends.push_back(&actor.figure);
  }
  std::vector<Rect> covered;
  auto next = pictures.begin();
  for (std::size_t i = 0; i < layout.stamps().size(); ++i) {
    const int depth = layout.depthAt(i);
    for (; next != pictures.end() && next->depth < depth; ++next) {
      const auto [x, y, width, height] = next->box;
      if (!next->isScenery) covered.push_back({layout.area().x + x, layout.area().y + y, width, height});
    }
    Stamp& stamp = layout.stamps()[i];
    const Rect box = stamp.bounds();
    const auto touches = [&](const std::optional<Rect>& other) {
      return other && !overlap(box, *other).empty();
    };
    const auto hides = [&](const Figure* who) { return depthOf(who->at) < depth && touches(who->ownArt); };
    const auto backs = [&](const Figure* who) { return depthOf(who->at) >= depth && touches(who->ownArt); };
    // The layout has already said on which side of the first pet it lies.
    if (!touches(pet)) {
      stamp.inFront = std::ranges::none_of(friends, backs) &&
                      (std::ranges::any_of(friends, hides) || std::ranges::any_of(covered, touches));
    }
    if (stamp.inFront) covered.push_back(box);
  }
}

}  // namespace gardenling::render
