// How fast the world runs with a full flock. The counter `realTimes` is simulated seconds for each real one.
#include <benchmark/benchmark.h>

#include "home_protocol/kit.hpp"

namespace gardenling {
namespace {

// Six chicks are the dearest flock, since all of them follow the pet, and none grows up within the hour.
void sixChicks(benchmark::State& state) {
  while (state.KeepRunning()) {
    world::World world(1, {.lent = kAllGifts}, graph::builtIn(), home::makeHome);
    for (std::size_t i = 0; i < birds::kMostBirds; ++i) {
      const auto change = world.change();
      home::Home& home = home_protocol::homeOf(change);
      home.birds().spawn(birds::Stage::Chick, false, home.surroundings(world.petFacts()), world.outbox());
    }
    world.run(minutes(60));
  }
  state.counters["realTimes"] = {3600.0, benchmark::Counter::kIsIterationInvariantRate};
}

BENCHMARK(sixChicks)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace gardenling
