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
  // `view` is how much of the garden shows, in art pixels.
  Painter(SDL_Renderer& target, const LoadedPet& pet, Point view = {kSceneWidth, kSceneHeight});

  // Takes the art of another pet file.
  void use(const LoadedPet& pet);
  // The frame is good until the next one.
  const protocol::Frame& paint(protocol::Session& session);

 private:
  Owned<SDL_Texture> texture(int width, int height, std::span<const std::uint8_t> rgba = {});
  void paintGarden(const protocol::Frame& frame, const Rect& box, const graph::PetFile& file);
  void paintOwnArt(const protocol::OwnArt& art, const protocol::Box& box, const graph::PetFile& file);

  SDL_Renderer* target_;
  Point view_;
  Owned<SDL_Texture> back_;
  Owned<SDL_Texture> front_;
  // The pet file's.
  std::vector<Owned<SDL_Texture>> images_;
};

}  // namespace gardenling::cli
