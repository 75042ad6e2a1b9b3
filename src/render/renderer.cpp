#include "render/renderer.hpp"

namespace gardenling::render {
namespace {

constexpr std::size_t bytesIn(const Rect& area) { return std::size_t{4} * area.width * area.height; }

// The part of `area` that these paint in built-in art.
Rect paintedBy(std::span<const Stamp> stamps, const Rect& area) {
  Rect painted;
  for (const Stamp& stamp : stamps) {
    if (!stamp.isOwn() && stamp.ink < Ink::Light) painted = around(painted, overlap(stamp.bounds(), area));
    if (painted == area) break;
  }
  return painted;
}

}  // namespace

// All the built-in art comes first. Each frame of own art goes over that, and then whatever lies in front of
// it is painted again, in its box alone. So any order of the two kinds comes out right.
List<Layer> Renderer::layersOf(std::span<const Stamp> stamps, const Rect& area, Point origin) {
  if (stamps.empty()) return {};
  // For each stamp, where to paint the built-in art from there on.
  List<Rect> patches(stamps.size());
  std::size_t bytes = 0;
  for (std::size_t i = 0; i < stamps.size(); ++i) {
    if (i > 0 && !stamps[i].isOwn()) continue;
    patches[i] = paintedBy(stamps.subspan(i), i == 0 ? area : overlap(stamps[i].bounds(), area));
    bytes += bytesIn(patches[i]);
  }
  if (rgba_.size() < bytes) rgba_ = List<std::uint8_t>(bytes);

  List<Layer> layers;
  std::uint8_t* pixels = rgba_.data();
  for (std::size_t i = 0; i < stamps.size(); ++i) {
    const Stamp& stamp = stamps[i];
    if (stamp.isOwn() && !overlap(stamp.bounds(), area).empty())
      layers.push_back({placed(stamp.own.box, stamp.corner - origin), {}, stamp.own});
    if (patches[i].empty()) continue;
    canvas_.paint(stamps.subspan(i), patches[i], pixels);
    layers.push_back({placed(boxOf(patches[i]), Point{} - origin), {pixels, bytesIn(patches[i])}});
    pixels += bytesIn(patches[i]);
  }
  return layers;
}

Painting Renderer::paint(const GardenView& view, const GardenView& before) {
  const Rect& area = view.area;
  const Rect changed = area == before.area ? overlap(difference(before.stamps, view.stamps), area) : area;
  if (changed.empty()) return {};
  const Point corner{area.x, area.y};
  // A host that scales it by a fraction would show a seam at a layer's edge, so they are a pixel larger.
  return {placed(boxOf(changed), Point{} - corner),
          layersOf(view.stamps, overlap(grown(changed), area), corner)};
}

Painting Renderer::paint(const Portrait& portrait) {
  return {portrait.box(), layersOf(portrait.stamps(), portrait.bounds(), {})};
}

}  // namespace gardenling::render
