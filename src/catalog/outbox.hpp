// What happened while the world ran. Modules add to it, and the host empties it.
#pragma once

#include <string>
#include <string_view>

#include "base/list.hpp"
#include "base/ticks.hpp"
#include "catalog/records.hpp"
#include "catalog/scene.hpp"
#include "catalog/sounds.hpp"

namespace gardenling {

struct Speech {
  Role speaker = Role::Pet;
  // The pet says its author's own words. Anyone else's text is the key of a label, for the host to translate.
  std::string text;
  int ticks = 0;
  // Which friend.
  int id = 0;
};

// The speaker of the pet's built-in remarks, whose text is a label's key like that of any speaker but the
// pet.
constexpr Role kPetByLabel = Role::Prop;
constexpr int kRemarkTicks = seconds(4);

// What the graph did to a saved number. The host logs it, so that it can be done again to another tab's
// world.
struct CountChange {
  std::string name;
  int amount = 0;
  // Or else it adds.
  bool sets = false;
};

struct Outbox {
  // The tick being run.
  Tick now = 0;
  List<Record> records;
  List<Sound> sounds;
  List<Speech> speech;
  // One for each name, however often it changed.
  List<CountChange> counts;
  // Something happened that the visitor would hate to lose.
  bool saveDue = false;
  // So many of the records have been heard by the home.
  std::size_t heard = 0;
  // Whose voice is heard, unless `play` is told.
  Look voice = Look::Pim;

  template <typename Content>
  void record(const Content& content, std::string_view name = {}) {
    add(content, Content::write, name);
  }
  void count(const CountChange& change);
  void play(Sound sound);
  // An animal makes its own call where Pim would chatter.
  void play(Sound sound, Look speaker);
  void say(Role speaker, std::string_view text, int ticks, int id = 0);

  [[nodiscard]] bool empty() const { return records.empty() && sounds.empty() && speech.empty() && !saveDue; }
  void clear();

 private:
  void add(const Record::Content& content, Record::Write write, std::string_view name);
};

}  // namespace gardenling
