#include "catalog/outbox.hpp"

#include <algorithm>
#include <array>

#include "catalog/pet_file_limits.hpp"

namespace gardenling {
namespace {

constexpr std::array kChatter{Sound::Happy,    Sound::Talk,   Sound::Greet,     Sound::Tag,     Sound::Hum,
                              Sound::Startled, Sound::Refuse, Sound::EmoteFood, Sound::EmoteJoy};
// In the order of Look.
constexpr std::array kCalls{Sound::Meow,   Sound::Woof, Sound::Quack,   Sound::Squeak,
                            Sound::Ribbit, Sound::Blub, Sound::Snuffle, Sound::Honk};
static_assert(kVegetables + kCalls.size() == kLookNames.size());

}  // namespace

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

void Outbox::play(Sound sound) { play(sound, voice); }

void Outbox::play(Sound sound, Look speaker) {
  const bool calls = isAnimal(speaker) && std::ranges::find(kChatter, sound) != kChatter.end();
  sounds.push_back(calls ? kCalls[static_cast<std::size_t>(speaker) - kVegetables] : sound);
}

void Outbox::say(Role speaker, std::string_view text, int ticks, int id) {
  speech.push_back({speaker, std::string(text), ticks, id});
}

void Outbox::clear() {
  records.clear();
  heard = 0;
  sounds.clear();
  speech.clear();
  counts.clear();
  saveDue = false;
}

}  // namespace gardenling
