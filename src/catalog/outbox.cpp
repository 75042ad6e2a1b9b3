#include "catalog/outbox.hpp"

#include <algorithm>

#include "catalog/pet_file_limits.hpp"

namespace gardenling {

void Outbox::add(const Record::Content& content, Record::Write write, std::string_view name) {
  records.push_back({now, content, write, std::string(name)});
}

void Outbox::count(const CountChange& change) {
  saveDue = true;
  for (CountChange& earlier : counts) {
    if (earlier.name != change.name) continue;
    earlier.amount =
        std::clamp(change.amount + (change.sets ? 0 : earlier.amount), -2 * kMaxCount, 2 * kMaxCount);
    earlier.sets = earlier.sets || change.sets;
    return;
  }
  counts.push_back(change);
}

void Outbox::play(Sound sound) { sounds.push_back(sound); }

void Outbox::say(Role speaker, std::string_view text, int ticks, int id) {
  speech.push_back({speaker, std::string(text), ticks, id});
}

void Outbox::clear() {
  records.clear();
  sounds.clear();
  speech.clear();
  counts.clear();
  saveDue = false;
}

}  // namespace gardenling
