#include "birds/bird.hpp"

#include <algorithm>

namespace gardenling::birds {
namespace {

// A quarrel that nothing renews is forgotten after this long.
constexpr int kQuarrelSeconds = 10;
// Long enough for a visitor to do something with a bird that they woke.
constexpr int kWakefulSeconds = 30;
constexpr int kEatTicks = 90;

}  // namespace

BirdRecord& Bird::tell(const char* action, Outbox& outbox) const {
  outbox.record(BirdRecord{id, action}, kBirdNames[name]);
  return *std::get_if<BirdRecord>(&outbox.records.back().content);
}

void Bird::wake(Outbox& outbox) {
  if (act != Act::Sleep) return;
  begin(Act::Idle, seconds(4));
  tell("wake", outbox);
}

void Bird::rouse(Outbox& outbox) {
  wake(outbox);
  wakefulSeconds = kWakefulSeconds;
}

void Bird::turnOn(Party foe, Outbox& outbox) {
  if (truce > 0 || foe == id) return;
  wake(outbox);
  if (foe != target) tell("quarrel", outbox).target = someone(foe);
  target = foe;
  quarrelSeconds = kQuarrelSeconds;
}

void Bird::makePeace() {
  target = kNobody;
  quarrelSeconds = 0;
  betrayed = false;
}

void Bird::eat(int bellySeconds) {
  belly = std::min(belly + bellySeconds, kFullBelly);
  starvedSeconds = 0;
  begin(Act::Eat, kEatTicks);
}

Someone someone(Party party) {
  static constexpr auto kPartyNames = std::to_array<std::string_view>({"", "pet", "pointer", "beetle"});
  if (party > 0) return {.bird = party};
  return {.name = kPartyNames[static_cast<std::size_t>(-party)]};
}

}  // namespace gardenling::birds
