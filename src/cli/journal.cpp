#include "cli/journal.hpp"

#include <algorithm>
#include <cstdio>

#include "cli/failure.hpp"

namespace gardenling::cli {

void Journal::take(world::World& world) {
  for (const Record& record : world.outbox().records) {
    if (summarises_) {
      summary_.add(parseJson(record.json()).root);
    } else if (records_ == Records::Print && std::puts(record.json().c_str()) == EOF) {
      throw Failure("cannot write to standard output");
    }
  }
  world.outbox().clear();
}

void Journal::run(world::World& world, int ticks) {
  constexpr int kSlice = seconds(10);
  take(world);
  for (int left = ticks; left > 0; left -= kSlice) {
    world.run(std::min(left, kSlice));
    take(world);
  }
}

void Journal::finish(const world::World& world) {
  if (summarises_) std::fputs(summary_.table(world.tick()).c_str(), stdout);
}

}  // namespace gardenling::cli
