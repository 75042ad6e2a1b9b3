#include "cli/painter.hpp"

#include <cmath>

namespace gardenling::cli {
namespace {

constexpr SDL_Color kPageByDay{244, 238, 224, 255};
constexpr SDL_Color kPageByNight{66, 62, 92, 255};

SDL_Rect toSdl(const Box& box) {
  const auto whole = [](double length) { return static_cast<int>(std::lround(length)); };
  return {whole(box.x), whole(box.y), whole(box.width), whole(box.height)};
}

}  // namespace

Painter::Painter(SDL_Renderer& target, const LoadedPet& pet) : target_(&target) { use(pet); }

void Painter::use(const LoadedPet& pet) {
  images_.clear();
  for (const render::Image& image : pet.images)
    images_.push_back(texture(image.width, image.height, image.rgba));
}

const protocol::Frame& Painter::paint(protocol::Session& session) {
  const Environment& environment = session.world().environment();
  const graph::PetFile& file = *session.world().pet().file();
  const protocol::Frame& frame = session.frame();

  const SDL_Color page = environment.night() ? kPageByNight : kPageByDay;
  SDL_SetRenderDrawColor(target_, page.r, page.g, page.b, page.a);
  SDL_RenderClear(target_);
  if (environment.page.garden) paint(session.paintGarden(true), boxOf(*environment.page.garden), file);
  for (std::size_t i = 0; i < frame.figures.size(); ++i)
    paint(session.paintFigure(i), frame.figures[i].box, file);
  return frame;
}

Owned<SDL_Texture> Painter::texture(int width, int height, std::span<const std::uint8_t> rgba) {
  auto made = own(SDL_CreateTexture(target_, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STATIC, width, height),
                  "draw");
  SDL_SetTextureBlendMode(made.get(), SDL_BLENDMODE_BLEND);
  if (!rgba.empty()) SDL_UpdateTexture(made.get(), nullptr, rgba.data(), 4 * width);
  return made;
}

void Painter::paint(const render::Painting& painting, const Box& place, const graph::PetFile& file) {
  const SDL_Rect clip = toSdl(place);
  SDL_RenderSetClipRect(target_, &clip);
  for (const auto& [box, rgba, own] : painting.layers) {
    const double scale = place.width / painting.box.width;
    const SDL_Rect to =
        toSdl({place.x + (box.x - painting.box.x) * scale, place.y + (box.y - painting.box.y) * scale,
               box.width * scale, box.height * scale});
    if (!rgba.empty()) {
      const SDL_Rect from = toSdl(box);
      SDL_RenderCopy(target_, texture(from.w, from.h, rgba).get(), nullptr, &to);
      continue;
    }
    // Here only the first pet can have a file.
    const graph::Sprite& sprite = file.sprites.at(own.sprite);
    SDL_Texture* image = images_.at(sprite.image).get();
    const SDL_Rect from = toSdl(boxOf(sprite.frames.at(own.frame).source));
    SDL_SetTextureScaleMode(image, sprite.smooth ? SDL_ScaleModeLinear : SDL_ScaleModeNearest);
    SDL_RenderCopyEx(target_, image, &from, &to, 0, nullptr,
                     own.mirrored ? SDL_FLIP_HORIZONTAL : SDL_FLIP_NONE);
  }
  SDL_RenderSetClipRect(target_, nullptr);
}

}  // namespace gardenling::cli
