// What a host must show of a world now, and when to look again.
#pragma once

#include <cstdint>
#include <vector>

#include "protocol/command.hpp"
#include "protocol/pet_picture.hpp"
#include "render/renderer.hpp"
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
  OwnArt own;
  bool clickThrough = false;
  render::Portrait portrait;
  // In percent.
  int opacity = 100;
};

// A pet at home in its own art.
struct GardenFigure {
  // 0 for the first pet.
  int id = 0;
  // In the view's art pixels.
  Box box;
  OwnArt own;
  int depth = 0;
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
  render::Update garden;
  // In the view's art pixels, and empty when they are not at home.
  Box pet;
  Box magpie;
  // Back to front. The host draws them between the garden's layers.
  std::vector<GardenFigure> ownArt;
  std::vector<PageFigure> figures;
};

// What a frame is drawn with.
struct Drawing {
  render::Renderer& renderer;
  const render::Camera& camera;
  const HomeKit* homeKit;
  // The garden is drawn although it is not on screen.
  bool evenUnseen = false;
};

class Display {
 public:
  // The next picture will be whole.
  void forget() { stale_ = true; }

  const Frame& update(const world::World& world, const Drawing& drawing, bool paused);
  render::Picture draw(std::size_t figure, render::Renderer& renderer) const;

  // For the HomeKit alone to name. It and the other two return the ticks until a sprite of theirs changes.
  int showGarden(Scene& scene, const PetPicture& pet, const world::World& world, const Drawing& drawing);

 private:
  int showOwnArt(Scene& scene, const PetPicture& pet, const world::World& world, const Rect& area);
  int showPage(const Scene& scene, const PetPicture& pet, const world::World& world);

  bool stale_ = true;
  render::View view_;
  Frame frame_;
};

}  // namespace gardenling::protocol
