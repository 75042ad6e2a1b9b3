// What a host must show of a world now, and when to look again.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "protocol/pet_picture.hpp"
#include "render/renderer.hpp"
#include "world/world.hpp"

namespace gardenling::protocol {

// How much of the garden is on screen.
enum class Sight : std::uint8_t { Follow, Whole, None };
inline constexpr auto kSightNames = std::to_array<std::string_view>({"follow", "whole", "none"});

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
};

struct Frame {
  // Ticks until something changes; kForever if nothing will.
  int wake = kForever;
  // Something moves on every tick.
  bool smooth = false;
  bool needsPage = false;
  bool playing = false;
  render::Update garden;
  // In the view's art pixels, and empty when they are not at home.
  Box pet;
  Box magpie;
  OwnArt own;
  std::vector<PageFigure> figures;
};

class Display {
 public:
  void show(Sight sight);
  // The next picture will be whole.
  void forget() { stale_ = true; }

  // Also tells the world which part of the garden is in view.
  const Frame& update(world::World& world, render::Renderer& renderer, bool paused);
  render::Picture draw(std::size_t figure, render::Renderer& renderer) const;

 private:
  // Both return the ticks until a sprite of theirs changes.
  int showGarden(const Scene& scene, const PetPicture& pet, render::Renderer& renderer);
  int showPage(const Scene& scene, const PetPicture& pet, const world::World& world);

  Sight sight_ = Sight::None;
  Point window_ = kUsualWindow;
  bool stale_ = true;
  render::View view_;
  Frame frame_;
};

}  // namespace gardenling::protocol
