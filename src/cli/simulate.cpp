#include "cli/commands.hpp"
#include "cli/journal.hpp"
#include "cli/run.hpp"

namespace gardenling::cli {

void simulate(const RunOptions& run) {
  Run started(run);
  Journal journal(run, Journal::Records::Print);
  started.addFriends();
  journal.run(started, ticksToRun(run));
  journal.finish(started.world());
}

}  // namespace gardenling::cli
