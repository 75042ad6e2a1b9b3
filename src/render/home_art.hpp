// The pictures of a site's home file. The host draws them, so the renderer only says which and where.
#pragma once

#include <span>
#include <vector>

#include "render/layout.hpp"

namespace gardenling::render {

struct HomeStamp {
  int sprite = 0;
  int frame = 0;
  // In the view's art pixels.
  Rect box;
  // It is under the night sky.
  bool dark = false;
  // It lies under the back layer. All others lie between the layers.
  bool isScenery = false;
  int depth = 0;
};

// Those in view, back to front.
std::vector<HomeStamp> layOutHomeArt(Layout& layout);

}  // namespace gardenling::render
