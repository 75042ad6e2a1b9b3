// Has any character act one of Pim's animations, with its own picture in Pim's place and Pim's props about
// it.
#pragma once

#include "base/list.hpp"
#include "catalog/scene.hpp"
#include "render/puppet.hpp"

namespace gardenling::render {

// The one of Pim's animations that a character follows for `wanted`.
const art::Sprite& animationToAct(std::string_view wanted, bool happy);

// Adds its stamps, and returns the top of its head. `picture` shows the model as it is; of a built-in one,
// the frames after the second have shut and glad eyes. `frame` is of `animation`, and neither is heeded if
// the model's casting is Real.
Point act(List<Stamp>& stamps, const Figure& figure, const OwnPose& model, const Stamp& picture,
          const art::Sprite& animation, const art::Frame& frame);

}  // namespace gardenling::render
