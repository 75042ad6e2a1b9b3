// What a host must show of a world now, and when to look again. Nothing is painted until the host asks.
#pragma once

#include <cstdint>

#include "base/list.hpp"
#include "protocol/command.hpp"
#include "render/camera.hpp"
#include "render/layout.hpp"
#include "world/world.hpp"

namespace gardenling::protocol {

// The pet or an actor, out on the page.
struct PageFigure {
  Role role = Role::Pet;
  int id = 0;
  // In viewport pixels.
  Box box;
  // Differs whenever the picture does.
  std::uint32_t key = 0;
  bool clickThrough = false;
  render::Portrait portrait;
  // In percent.
  int opacity = 100;
};

struct Frame {
  // Ticks until something changes; kForever if nothing will.
  int wake = kForever;
  // The same for the garden, if it is shown, and for what is out on the page.
  int gardenWake = kForever;
  int pageWake = kForever;
  // Something moves on every tick.
  bool smooth = false;
  bool needsPage = false;
  bool playing = false;
  render::GardenView garden;
  // In the view's art pixels, and empty when they are not at home.
  Box pet;
  Box magpie;
  List<PageFigure> figures;
};

// With a null kit, the garden is left out.
Frame frameOf(const world::World& world, const render::Camera& camera, const HomeKit* kit, bool paused,
              bool posed = false);

// For the HomeKit alone to name.
void showGarden(Frame& frame, Scene& scene, const render::Camera& camera);

// The window on the garden moves when the world does, whether or not anything is drawn. With a null kit it
// stays.
void moveCamera(world::World& world, render::Camera& camera, const HomeKit* kit);
// It moves on each beat, so its way is the same however seldom the host wakes.
void runWithCamera(world::World& world, render::Camera& camera, const HomeKit* kit, int ticks);

}  // namespace gardenling::protocol
