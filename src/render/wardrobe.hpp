// Redraws Pim's animations in other looks. They are composed of parts, so a look needs only a body and its
// colours to do all that Pim does.
#pragma once

#include "catalog/art.hpp"
#include "catalog/outfit.hpp"

namespace gardenling::render {

// Whether it is composed around Pim's body.
bool showsPim(const art::Sprite& sprite);

// The animation in the outfit's look, and without its costume if the outfit has a hat. It has the same steps
// and place. A sprite that does not show the pet comes back as it is. The result is kept for good.
const art::Sprite& dressed(const art::Sprite& sprite, Outfit outfit);

// What grows from the look's head. Null for Pim, whose leaf goes by its mood, and for those with nothing.
const art::Sprite* topOf(Look look);

// Null for no hat.
const art::Sprite* spriteOf(Hat hat);

}  // namespace gardenling::render
