#include "cli/commands.hpp"
#include "cli/journal.hpp"
#include "cli/run.hpp"

namespace gardenling::cli {

void simulate(const RunOptions& run) {
  Run started(run);
  Journal journal(run, Journal::Records::Print);
  started.addFriends();
  for (int day = 0; day < run.days; ++day) {
    if (day > 0) started.comeBackTomorrow();
    journal.run(started, ticksToRun(run));
  }
  journal.finish(started.world());
}

}  // namespace gardenling::cli
