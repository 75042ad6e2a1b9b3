#include "cli/journal.hpp"

#include <algorithm>
#include <cstdio>

#include "cli/failure.hpp"

namespace gardenling::cli {

void Journal::add(const Outbox& outbox) {
  for (const Record& record : outbox.records) {
    if (summarises_) {
      summary_.add(record);
    } else if (records_ == Records::Print && std::puts(record.json().c_str()) == EOF) {
      throw Failure("cannot write to standard output");
    }
  }
}

void Journal::run(Run& started, int ticks) {
  constexpr int kSlice = seconds(10);
  add(started.session().takeOutbox());
  for (int left = ticks; left > 0; left -= kSlice) {
    started.advance(std::min(left, kSlice));
    add(started.session().takeOutbox());
  }
}

void Journal::finish(const world::World& world) {
  if (summarises_) std::fputs(summary_.table(world.tick()).c_str(), stdout);
}

}  // namespace gardenling::cli
