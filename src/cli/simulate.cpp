#include <algorithm>

#include "cli/commands.hpp"
#include "cli/journal.hpp"
#include "cli/run.hpp"

namespace gardenling::cli {
namespace {

// By then the visitor has been told of a ripe seed.
constexpr int kUntilGardening = seconds(20);

void tendSeedbed(Run& started) {
  const auto ask = [&](std::string_view action) {
    return started.send("nursery", arguments().text("action", action));
  };
  ask("pull");
  if (ask("plant")["reason"].text != "no-seed") return;
  started.send("buy", arguments().text("item", "friend-seed"));
  ask("plant");
}

}  // namespace

void simulate(const RunOptions& run) {
  Run started(run);
  Journal journal(run, Journal::Records::Print);
  started.addFriends();
  for (int day = 0; day < run.days; ++day) {
    if (day > 0) started.comeBackTomorrow();
    const int early = run.grow ? std::min(ticksToRun(run), kUntilGardening) : 0;
    journal.run(started, early);
    if (run.grow) tendSeedbed(started);
    journal.run(started, ticksToRun(run) - early);
  }
  journal.finish(started.world());
}

}  // namespace gardenling::cli
