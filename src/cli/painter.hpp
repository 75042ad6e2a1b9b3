// Puts a world on an SDL renderer, a window's or a picture's: the page, the garden, and whoever is out of it.
#pragma once

#include <span>
#include <vector>

#include "cli/pet_loader.hpp"
#include "cli/sdl.hpp"
#include "protocol/display.hpp"

namespace gardenling::cli {

// The size of a sight of the garden, in art pixels.
Rect areaOf(protocol::Sight sight);

class Painter {
 public:
  Painter(SDL_Renderer& target, const LoadedPet& pet, protocol::Sight sight = protocol::Sight::Whole);

  // Takes the art of another pet file.
  void use(const LoadedPet& pet);
  // The garden goes in the environment's gardenBox. The frame is good until the next one.
  const protocol::Frame& paint(world::World& world, bool paused = false);

 private:
  Owned<SDL_Texture> texture(int width, int height, std::span<const std::uint8_t> rgba = {});
  void paintGarden(const protocol::Frame& frame, const Rect& box, const graph::PetFile& file);
  void paintOwnArt(const protocol::OwnArt& art, const protocol::Box& box, const graph::PetFile& file);

  SDL_Renderer* target_;
  protocol::Sight sight_;
  render::Renderer renderer_;
  protocol::Display display_;
  Owned<SDL_Texture> back_;
  Owned<SDL_Texture> front_;
  // The pet file's.
  std::vector<Owned<SDL_Texture>> images_;
};

}  // namespace gardenling::cli
