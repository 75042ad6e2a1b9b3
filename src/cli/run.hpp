// What the options say of a run. simulate, shot and play all begin here, so they agree.
#pragma once

#include <string>

#include "cli/commands.hpp"
#include "cli/pet_loader.hpp"
#include "world/world.hpp"

namespace gardenling::cli {

// Its problems go to standard error. It has no `file` if one of them is an error.
LoadedPet loadAndReport(const std::string& path);

// The pet of --graph, or the built-in one.
LoadedPet petFor(const RunOptions& options);

world::Environment environmentFor(const RunOptions& options);

// The length of --seconds.
int ticksToRun(const RunOptions& options, int otherwise = minutes(60));

// Tells the environment the local hour.
void readClock(world::Environment& environment);

}  // namespace gardenling::cli
