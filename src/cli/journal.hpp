// Takes a world's records, and prints them or their summary.
#pragma once

#include "cli/commands.hpp"
#include "cli/run.hpp"
#include "cli/summary.hpp"

namespace gardenling::cli {

class Journal {
 public:
  enum class Records : bool { Drop, Print };

  // --summary overrides `records`.
  Journal(const RunOptions& options, Records records) : summarises_(options.summary), records_(records) {}

  void add(const Outbox& outbox);
  // Runs the world as fast as it goes, in memory that does not grow with `ticks`.
  void run(Run& started, int ticks);
  void finish(const world::World& world);

 private:
  bool summarises_;
  Records records_;
  Summary summary_;
};

}  // namespace gardenling::cli
