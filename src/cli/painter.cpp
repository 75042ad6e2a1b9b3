#include "cli/painter.hpp"

#include <cmath>

namespace gardenling::cli {
namespace {

constexpr SDL_Color kPageByDay{244, 238, 224, 255};
constexpr SDL_Color kPageByNight{66, 62, 92, 255};

SDL_Rect toSdl(const Rect& rect) { return {rect.x, rect.y, rect.width, rect.height}; }

SDL_Rect toSdl(const protocol::Box& box) {
  const auto whole = [](double length) { return static_cast<int>(std::lround(length)); };
  return {whole(box.x), whole(box.y), whole(box.width), whole(box.height)};
}

}  // namespace

Painter::Painter(SDL_Renderer& target, const LoadedPet& pet, Point view)
    : target_(&target), view_(view), back_(texture(view.x, view.y)), front_(texture(view.x, view.y)) {
  use(pet);
}

void Painter::use(const LoadedPet& pet) {
  images_.clear();
  for (const render::Image& image : pet.images)
    images_.push_back(texture(image.width, image.height, image.rgba));
}

const protocol::Frame& Painter::paint(protocol::Session& session) {
  const Environment& environment = session.world().environment();
  const graph::PetFile& file = *session.world().pet().file();
  const protocol::Frame& frame = session.frame(false);

  const SDL_Color page = environment.night() ? kPageByNight : kPageByDay;
  SDL_SetRenderDrawColor(target_, page.r, page.g, page.b, page.a);
  SDL_RenderClear(target_);
  if (environment.page.garden) paintGarden(frame, *environment.page.garden, file);
  for (std::size_t i = 0; i < frame.figures.size(); ++i) {
    const protocol::PageFigure& figure = frame.figures[i];
    if (figure.own.sprite != graph::kBuiltInArt) {
      paintOwnArt(figure.own, figure.box, file);
      continue;
    }
    const render::Picture picture = session.figurePixels(i);
    const SDL_Rect place = toSdl(figure.box);
    SDL_RenderCopy(target_, texture(picture.area.width, picture.area.height, picture.rgba).get(), nullptr,
                   &place);
  }
  return frame;
}

Owned<SDL_Texture> Painter::texture(int width, int height, std::span<const std::uint8_t> rgba) {
  auto made = own(SDL_CreateTexture(target_, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STATIC, width, height),
                  "draw");
  SDL_SetTextureBlendMode(made.get(), SDL_BLENDMODE_BLEND);
  if (!rgba.empty()) SDL_UpdateTexture(made.get(), nullptr, rgba.data(), 4 * width);
  return made;
}

void Painter::paintGarden(const protocol::Frame& frame, const Rect& box, const graph::PetFile& file) {
  const auto& [changed, rgba] = frame.garden.picture;
  if (!changed.empty()) {
    const SDL_Rect area = toSdl(changed);
    if (!rgba.empty()) SDL_UpdateTexture(back_.get(), &area, rgba.data(), 4 * area.w);
    if (!frame.garden.front.empty())
      SDL_UpdateTexture(front_.get(), &area, frame.garden.front.data(), 4 * area.w);
  }
  const SDL_Rect place = toSdl(box);
  SDL_RenderCopy(target_, back_.get(), nullptr, &place);
  if (file.sprites.empty()) return;

  // Here only the first pet can have a file.
  const double scale = 1.0 * box.width / view_.x;
  SDL_RenderSetClipRect(target_, &place);
  for (const protocol::GardenFigure& figure : frame.ownArt) {
    const protocol::Box& pet = figure.box;
    paintOwnArt(figure.own,
                {box.x + pet.x * scale, box.y + pet.y * scale, pet.width * scale, pet.height * scale}, file);
  }
  SDL_RenderSetClipRect(target_, nullptr);
  SDL_RenderCopy(target_, front_.get(), nullptr, &place);
}

void Painter::paintOwnArt(const protocol::OwnArt& art, const protocol::Box& box, const graph::PetFile& file) {
  const graph::Sprite& sprite = file.sprites.at(art.sprite);
  SDL_Texture* image = images_.at(sprite.image).get();
  const SDL_Rect source = toSdl(sprite.frames.at(art.frame).source);
  const SDL_Rect place = toSdl(box);
  SDL_SetTextureScaleMode(image, sprite.smooth ? SDL_ScaleModeLinear : SDL_ScaleModeNearest);
  SDL_RenderCopyEx(target_, image, &source, &place, 0, nullptr,
                   art.mirrored ? SDL_FLIP_HORIZONTAL : SDL_FLIP_NONE);
}

}  // namespace gardenling::cli
