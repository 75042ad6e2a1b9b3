// How fast the world runs with no output. The counter `realTimes` is simulated seconds for each real one.
#include <benchmark/benchmark.h>

#include "home/home.hpp"
#include "world/world.hpp"

namespace gardenling {
namespace {

void simulate(benchmark::State& state, GiftSet gifts) {
  const auto hours = static_cast<int>(state.range(0));
  const auto file = graph::builtIn();
  while (state.KeepRunning()) {
    world::World world(1, {.lent = gifts}, file, home::makeHome);
    for (int minute = 0; minute < hours * 60; ++minute) {
      world.run(minutes(1));
      world.outbox().clear();
    }
  }
  state.SetComplexityN(hours);
  state.counters["realTimes"] = {3600.0 * hours, benchmark::Counter::kIsIterationInvariantRate};
}

void overHours(benchmark::internal::Benchmark* run) {
  run->Arg(1)->Arg(10)->Arg(100)->Unit(benchmark::kMillisecond)->Complexity(benchmark::oN);
}

BENCHMARK_CAPTURE(simulate, starter, kStarterGifts)->Apply(overHours);
BENCHMARK_CAPTURE(simulate, all, kAllGifts)->Apply(overHours);

}  // namespace
}  // namespace gardenling
