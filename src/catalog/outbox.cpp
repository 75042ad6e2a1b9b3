#include "catalog/outbox.hpp"

#include <utility>

namespace gardenling {

void Outbox::record(Record::Content content) { records.push_back({now, std::move(content)}); }

void Outbox::play(Sound sound) { sounds.push_back(sound); }

void Outbox::say(Role speaker, std::string_view text, int ticks) {
  speech.push_back({speaker, std::string(text), ticks});
}

void Outbox::clear() {
  records.clear();
  sounds.clear();
  speech.clear();
  saveDue = false;
}

}  // namespace gardenling
