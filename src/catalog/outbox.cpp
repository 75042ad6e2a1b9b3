#include "catalog/outbox.hpp"

namespace gardenling {

JsonWriter& Outbox::record(std::string_view type) {
  return records.emplace_back().object().number("tick", now).text("type", type);
}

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
