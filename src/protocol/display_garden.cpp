// The garden's part of a frame.
#include "protocol/display.hpp"
#include "render/garden.hpp"

namespace gardenling::protocol {

void showGarden(Frame& frame, Scene& scene, const render::Camera& camera) {
  const Rect area = camera.area();
  const auto inView = [&](const PetLook& look) {
    return placed(render::Portrait(scene, look).box(), look.figure.at - Point{area.x, area.y});
  };
  if (!scene.pet.figure.onPage) frame.pet = inView(scene.pet);
  for (const Actor& actor : scene.actors) {
    // Out of the window it has no box, and so no bubble.
    if (actor.role == Role::Magpie && !actor.figure.onPage && area.contains(actor.figure.at))
      frame.magpie = inView({actor.figure});
  }
  frame.garden = render::layOutGarden(scene, camera);
}

}  // namespace gardenling::protocol
