// Puts a world on an SDL renderer, a window's or a picture's: the page, the garden, and whoever is out of it.
#pragma once

#include <span>
#include <vector>

#include "cli/pet_loader.hpp"
#include "cli/sdl.hpp"
#include "protocol/session.hpp"

namespace gardenling::cli {

class Painter {
 public:
  Painter(SDL_Renderer& target, const LoadedPet& pet);

  // Takes the art of another pet file.
  void use(const LoadedPet& pet);
  // The frame is good until the next one.
  const protocol::Frame& paint(protocol::Session& session);

 private:
  Owned<SDL_Texture> texture(int width, int height, std::span<const std::uint8_t> rgba);
  // It fills `place`.
  void paint(const render::Painting& painting, const Box& place, const graph::PetFile& file);
  void paint(OwnArt piece, const Box& place, const graph::Sprite& sprite);

  SDL_Renderer* target_;
  // The pet file's.
  std::vector<render::Image> images_;
};

}  // namespace gardenling::cli
