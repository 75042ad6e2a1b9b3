#include "render/canvas.hpp"

#include <SDL.h>

#include <algorithm>
#include <array>

#include "catalog/scene.hpp"

namespace gardenling::render {
namespace {

// The surface's 256 colours are four versions of the palette, in the order of Ink. So night and sickness cost
// nothing to paint, and a light only has to move pixels to an earlier version.
constexpr int kVersionSize = 64;

constexpr int firstOf(Ink ink) { return static_cast<int>(ink) * kVersionSize; }

void loadPalette(SDL_Surface& surface) {
  const std::span<const art::Swatch> palette = art::palette();
  std::array<SDL_Color, 4 * kVersionSize> colors{};
  for (std::size_t color = 1; color < palette.size(); ++color) {
    const art::Swatch& plain = palette[color];
    std::size_t index = color;
    for (const art::Color version : {plain.pale, static_cast<art::Color>(color), plain.dim, plain.dark}) {
      colors[index] = {palette[version].red, palette[version].green, palette[version].blue, SDL_ALPHA_OPAQUE};
      index += kVersionSize;
    }
  }
  SDL_SetPaletteColors(surface.format->palette, colors.data(), 0, colors.size());
}

// What a pixel becomes under one pixel of a light or a shadow.
std::uint8_t relit(std::uint8_t pixel, Ink ink, art::Color full, art::Color color) {
  const int inPalette = pixel % kVersionSize;
  const int dimmed = firstOf(Ink::Dim) + inPalette;
  if (ink == Ink::Shade) return static_cast<std::uint8_t>(std::max<int>(pixel, dimmed));
  return static_cast<std::uint8_t>(
      std::min<int>(pixel, color == full ? firstOf(Ink::Plain) + inPalette : dimmed));
}

}  // namespace

void Canvas::Release::operator()(SDL_Surface* surface) const { SDL_FreeSurface(surface); }

void Canvas::paint(std::span<const Stamp> stamps, const Rect& area, std::uint8_t* rgba) {
  if (!indexed_ || indexed_->w < area.width || indexed_->h < area.height) {
    indexed_.reset(SDL_CreateRGBSurfaceWithFormat(0, std::max(area.width, kSceneWidth),
                                                  std::max(area.height, kSceneHeight), 8,
                                                  SDL_PIXELFORMAT_INDEX8));
    loadPalette(*indexed_);
  }
  area_ = area;
  for (int y = 0; y < area.height; ++y) std::fill_n(row(y), area.width, art::kClear);
  for (const Stamp& stamp : stamps) {
    if (stamp.isPlain()) {
      add(stamp);
    } else if (!stamp.isOwn()) {
      addPiece(stamp);
    }
  }
  const Surface target(SDL_CreateRGBSurfaceWithFormatFrom(rgba, area.width, area.height, 32, 4 * area.width,
                                                          SDL_PIXELFORMAT_RGBA32));
  SDL_BlitSurface(indexed_.get(), nullptr, target.get(), nullptr);
}

void Canvas::add(const Stamp& stamp) {
  const Rect box = overlap(stamp.bounds(), area_);
  const int width = stamp.sprite->width;
  const int column = box.x - stamp.corner.x;
  const int stride = stamp.flipped ? -1 : 1;
  const int version = firstOf(stamp.ink);
  const art::Color white = stamp.ink == Ink::Light ? art::colorOf('w') : art::kClear;
  for (int y = box.y; y < box.bottom(); ++y) {
    const art::Color* line = stamp.frame->pixels.data() + std::ptrdiff_t{y - stamp.corner.y} * width;
    std::uint8_t* to = row(y - area_.y) + (box.x - area_.x);
    const std::uint8_t* const end = to + box.width;
    int from = stamp.flipped ? width - 1 - column : column;
    if (stamp.ink >= Ink::Light) {
      for (; to != end; ++to, from += stride) {
        if (line[from] != art::kClear) *to = relit(*to, stamp.ink, white, line[from]);
      }
    }
    for (; to != end; ++to, from += stride) {
      if (line[from] != art::kClear) *to = static_cast<std::uint8_t>(version + line[from]);
    }
  }
}

void Canvas::addPiece(const Stamp& stamp) {
  const Rect box = overlap(stamp.bounds(), area_);
  for (int y = box.y; y < box.bottom(); ++y) {
    for (int x = box.x; x < box.right(); ++x) {
      const auto from = pixelAt(stamp.own, {x - stamp.corner.x + 0.5, y - stamp.corner.y + 0.5});
      const art::Color color =
          from ? stamp.frame->pixels[from->y * stamp.sprite->width + from->x] : art::kClear;
      if (color != art::kClear)
        row(y - area_.y)[x - area_.x] = static_cast<std::uint8_t>(firstOf(stamp.ink) + color);
    }
  }
}

std::uint8_t* Canvas::row(int y) const {
  return static_cast<std::uint8_t*>(indexed_->pixels) + std::ptrdiff_t{y} * indexed_->pitch;
}

}  // namespace gardenling::render
