// Ownership and errors for SDL's C interface.
#pragma once

#include <SDL.h>

#include <memory>
#include <string>

#include "cli/failure.hpp"

namespace gardenling::cli {

struct SdlRelease {
  void operator()(SDL_Window* window) const { SDL_DestroyWindow(window); }
  void operator()(SDL_Renderer* renderer) const { SDL_DestroyRenderer(renderer); }
  void operator()(SDL_Texture* texture) const { SDL_DestroyTexture(texture); }
  void operator()(SDL_Surface* surface) const { SDL_FreeSurface(surface); }
  void operator()(SDL_Cursor* cursor) const { SDL_FreeCursor(cursor); }
};

template <typename Thing>
using Owned = std::unique_ptr<Thing, SdlRelease>;

// `attempt` completes "cannot ...", for when SDL made nothing.
template <typename Thing>
Owned<Thing> own(Thing* made, const char* attempt) {
  if (made == nullptr) throw Failure(std::string{"cannot "} + attempt + ": " + SDL_GetError());
  return Owned<Thing>{made};
}

}  // namespace gardenling::cli
