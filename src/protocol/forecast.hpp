// What will be seen if nobody interferes, so that a host can play it and sleep. It is found by running a copy
// of the world, and so is right whatever the rules are.
#pragma once

#include "base/list.hpp"
#include "protocol/display.hpp"

namespace gardenling::protocol {

struct Plan {
  // A tick, counted from now, at which the picture may change.
  struct Moment {
    int tick = 0;
    // By then there are records or words for the host to pass on, or there are sounds.
    bool tells = false;
    bool sounds = false;
  };
  struct Step {
    int tick = 0;
    // Into `figures`.
    std::size_t figure = 0;
  };
  struct GardenStep {
    int tick = 0;
    std::uint32_t key = 0;
    render::GardenView view;
  };

  // The first is now, and at the last the host must look again.
  List<Moment> moments;
  // One for each figure of the present frame: how it looks now, and each change.
  List<List<Step>> tracks;
  List<PageFigure> figures;
  // How the garden looks now, and each change, if that was asked for.
  List<GardenStep> garden;
};

// It ends where a figure comes or goes, where all is at rest, at the last of so many pictures of the garden,
// and after a few seconds at the latest. With room for none, the garden is left out.
Plan forecast(const world::World& world, render::Camera camera, const HomeKit* kit, std::size_t mostGardens);

}  // namespace gardenling::protocol
