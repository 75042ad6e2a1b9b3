#include "cli/commands.hpp"
#include "cli/journal.hpp"
#include "cli/run.hpp"

namespace gardenling::cli {

void simulate(const RunOptions& run) {
  const world::Environment environment = environmentFor(run);
  world::World world(run.seed, environment, petFor(run).file);
  Journal journal(run, Journal::Records::Print);
  journal.run(world, ticksToRun(run));
  journal.finish(world);
}

}  // namespace gardenling::cli
