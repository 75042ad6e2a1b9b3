#include "cli/painter.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace gardenling::cli {
namespace {

constexpr SDL_Color kPageByDay{244, 238, 224, 255};
constexpr SDL_Color kPageByNight{66, 62, 92, 255};

SDL_Rect toSdl(const Box& box) {
  const auto whole = [](double length) { return static_cast<int>(std::lround(length)); };
  return {whole(box.x), whole(box.y), whole(box.width), whole(box.height)};
}

// Fills an area of the target's own pixels with a piece of an image, whose box is in those pixels. SDL would
// place it by the renderer's larger ones, and could neither turn it crisply nor shrink it smoothly.
std::vector<std::uint8_t> pixelsOf(const render::Image& image, const OwnArt& piece, const Rect& area,
                                   bool smooth) {
  const int grid = smooth ? 4 : 1;
  std::vector<std::uint8_t> rgba;
  for (int y = area.y; y < area.bottom(); ++y) {
    for (int x = area.x; x < area.right(); ++x) {
      std::array<int, 4> sum{};
      for (int i = 0; i < grid * grid; ++i) {
        const auto [row, column] = std::div(i, grid);
        const auto from = render::pixelAt(piece, {x + (column + 0.5) / grid, y + (row + 0.5) / grid});
        if (!from) continue;
        const std::uint8_t* pixel =
            &image.rgba[4 * (static_cast<std::size_t>(from->y) * image.width + from->x)];
        for (int channel = 0; channel < 3; ++channel) sum[channel] += pixel[channel] * pixel[3];
        sum[3] += pixel[3];
      }
      for (int channel = 0; channel < 3; ++channel) rgba.push_back(sum[channel] / std::max(sum[3], 1));
      rgba.push_back(sum[3] / (grid * grid));
    }
  }
  return rgba;
}

}  // namespace

Painter::Painter(SDL_Renderer& target, const LoadedPet& pet) : target_(&target) { use(pet); }

void Painter::use(const LoadedPet& pet) { images_ = pet.images; }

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
    const Box to{place.x + (box.x - painting.box.x) * scale, place.y + (box.y - painting.box.y) * scale,
                 box.width * scale, box.height * scale};
    if (rgba.empty()) {
      // Here only the first pet can have a file.
      paint(own, to, file.sprites.at(own.sprite));
    } else {
      const SDL_Rect from = toSdl(box);
      const SDL_Rect area = toSdl(to);
      SDL_RenderCopy(target_, texture(from.w, from.h, rgba).get(), nullptr, &area);
    }
  }
  SDL_RenderSetClipRect(target_, nullptr);
}

void Painter::paint(OwnArt piece, const Box& place, const graph::Sprite& sprite) {
  const Rect& frame = sprite.frames.at(piece.frame).source;
  piece.part = piece.part.empty() ? frame
                                  : Rect{frame.x + piece.part.x, frame.y + piece.part.y, piece.part.width,
                                         piece.part.height};
  float zoom = 1;
  SDL_RenderGetScale(target_, &zoom, nullptr);
  piece.box = {place.x * zoom, place.y * zoom, place.width * zoom, place.height * zoom};
  const Rect area = render::Stamp{.corner = {}, .own = piece}.bounds();
  // SDL rounds down, after it has multiplied by the zoom.
  const auto unzoomed = [&](int length) {
    return (static_cast<float>(length) + (length < 0 ? -0.1F : 0.1F)) / zoom;
  };
  const SDL_FRect to{unzoomed(area.x), unzoomed(area.y), unzoomed(area.width), unzoomed(area.height)};
  const auto rgba = pixelsOf(images_.at(sprite.image), piece, area, sprite.smooth);
  SDL_RenderCopyF(target_, texture(area.width, area.height, rgba).get(), nullptr, &to);
}

}  // namespace gardenling::cli
