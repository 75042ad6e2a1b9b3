// How fast the world runs with a full flock. The counter `realTimes` is simulated seconds for each real one.
#include <benchmark/benchmark.h>

#include "world/world.hpp"

namespace gardenling {
namespace {

// Six chicks are the dearest flock, since all of them follow the pet, and none grows up within the hour.
void sixChicks(benchmark::State& state) {
  while (state.KeepRunning()) {
    world::World world(1, {.lent = kAllGifts}, graph::builtIn());
    for (std::size_t i = 0; i < birds::kMostBirds; ++i) {
      world.birds().spawn(birds::Stage::Chick, false, world.surroundings(), world.outbox());
    }
    world.run(minutes(60));
  }
  state.counters["realTimes"] = {3600.0, benchmark::Counter::kIsIterationInvariantRate};
}

BENCHMARK(sixChicks)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace gardenling
