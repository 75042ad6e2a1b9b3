// Checking should take time in proportion to a file's size.
#include <benchmark/benchmark.h>

#include "graph/reader.hpp"

namespace gardenling {
namespace {

void checkAChainOfNodes(benchmark::State& state) {
  const std::int64_t nodes = state.range(0);
  std::string text = R"({"nodes": [{"id": 0, "type": "start", "next": 1})";
  for (std::int64_t id = 1; id < nodes; ++id) {
    text += R"(, {"type": "walk", "sprite": "walk", "id": )" + std::to_string(id) + R"(, "next": )" +
            std::to_string((id + 1) % nodes) + '}';
  }
  text += "]}";
  graph::ReaderHost host;
  for ([[maybe_unused]] auto round : state) {
    if (!graph::readPetFile(text, host).file) state.SkipWithError("The file was refused.");
  }
  state.SetComplexityN(nodes);
}
BENCHMARK(checkAChainOfNodes)
    ->RangeMultiplier(10)
    ->Range(100, 10'000)
    ->Unit(benchmark::kMillisecond)
    ->Complexity();

}  // namespace
}  // namespace gardenling
