// Takes a world's records, and prints them or their summary.
#pragma once

#include "cli/commands.hpp"
#include "cli/summary.hpp"
#include "world/world.hpp"

namespace gardenling::cli {

class Journal {
 public:
  enum class Records : bool { Drop, Print };

  // --summary overrides `records`.
  Journal(const RunOptions& options, Records records) : summarises_(options.summary), records_(records) {}

  // Empties the world's outbox.
  void take(world::World& world);
  // Runs the world as fast as it goes, in memory that does not grow with `ticks`.
  void run(world::World& world, int ticks);
  void finish(const world::World& world);

 private:
  bool summarises_;
  Records records_;
  Summary summary_;
};

}  // namespace gardenling::cli
