#include "fair/fair.hpp"

#include <algorithm>
#include <utility>

#include "base/archive.hpp"

namespace gardenling::fair {
namespace {

// A good player wins back the price of a token, and a beginner comes close enough to try again.
constexpr int kPointsPerTicket = 3;
constexpr int kPerfectTickets = 5;

constexpr Outcome kPlaying = refused("playing");
constexpr Outcome kNoGame = refused("no-game");

}  // namespace

Fair::Fair(std::uint32_t seed) : random_(seed, Stream::Fair) {}

Intents Fair::step(const Surroundings& around, Outbox& outbox) {
  sinceBeat_ = static_cast<int>(outbox.now % kBeat);
  if (playing() && (around.absent || !around.hasGarden)) finish(outbox);
  if (playing()) {
    // The start of the clock is a moment too, or the magpie would boo before any fruit could be caught.
    const bool counting = round_.countingDown();
    const bool caught = round_.step(random_, outbox);
    if (caught || (counting && !round_.countingDown())) magpie_.excite(Game::Round);
    if (round_.timeIsUp()) finish(outbox);
  }
  if (sinceBeat_ != 0) return {.tickets = std::exchange(winnings_, 0)};
  Magpie::Turn turn{around, random_, outbox, {}};
  magpie_.beat(turn);
  turn.pay.tickets += std::exchange(winnings_, 0);
  return turn.pay;
}

Outcome Fair::play(bool hasToken, const Surroundings& around, Outbox& outbox) {
  if (playing()) return kPlaying;
  if (!around.hasGarden) return refused("no-garden");
  if (!hasToken) return refused("no-token");
  round_.start(around.pet.onPage ? (kLaneLeft + kLaneRight) / 2 : toPixels(around.pet.at.x));
  outbox.record(FairRecord{"play"});
  outbox.play(Sound::GameStart);
  magpie_.watch(Game::Round);
  return magpie_.present() ? kAccepted : invite(around, outbox);
}

void Fair::finish(Outbox& outbox) {
  round_.stop();
  const int score = round_.score();
  const bool good = round_.timeIsUp() && score >= kGoodScore;
  const int tickets =
      (score + kPointsPerTicket - 1) / kPointsPerTicket + (round_.perfect() ? kPerfectTickets : 0);
  winnings_ = std::min(winnings_ + tickets, kForever);
  outbox.record(FairRecord{.action = round_.timeIsUp() ? "finish" : "abandon",
                           .score = score,
                           .tickets = tickets,
                           .good = good,
                           .newBest = score > best_});
  outbox.play(Sound::GameOver);
  outbox.saveDue = true;
  best_ = std::max(best_, score);
  magpie_.conclude(Game::Round, good);
}

Outcome Fair::abandon(Outbox& outbox) {
  if (!playing()) return kNoGame;
  finish(outbox);
  return kAccepted;
}

Outcome Fair::invite(const Surroundings& around, Outbox& outbox) {
  Magpie::Turn turn{around, random_, outbox, {}};
  magpie_.invite(turn);
  return kAccepted;
}

Outcome Fair::give(Item item, Outbox& outbox) { return magpie_.give(item, random_, outbox); }

Outcome Fair::begin(const Surroundings& around, Outbox& outbox) {
  if (playing()) return kPlaying;
  quiz_ = true;
  outbox.record(FairRecord{"begin"});
  magpie_.watch(Game::Quiz);
  return magpie_.present() ? kAccepted : invite(around, outbox);
}

Outcome Fair::excite() {
  if (playing()) return kPlaying;
  if (!quiz_) return kNoGame;
  magpie_.excite(Game::Quiz);
  return kAccepted;
}

Outcome Fair::end(std::optional<bool> good, Outbox& outbox) {
  if (playing()) return kPlaying;
  if (!quiz_) return kNoGame;
  quiz_ = false;
  outbox.record(FairRecord{"end"});
  magpie_.conclude(Game::Quiz, good.value_or(false));
  return kAccepted;
}

void Fair::scuffleAt(const Spot& spot, const Surroundings& around, Outbox& outbox) {
  Magpie::Turn turn{around, random_, outbox, {}};
  magpie_.scuffleAt(spot, turn);
}

void Fair::show(Scene& scene) const {
  magpie_.show(scene, sinceBeat_);
  round_.show(scene);
}

int Fair::ticksUntilChange() const {
  if (playing() || winnings_ > 0) return 1;
  return std::max((magpie_.ticksUntilChange() + kBeat - 1) / kBeat, 1) * kBeat - sinceBeat_;
}

void Fair::report(JsonWriter& json) const {
  round_.report(json.object("game"));
  json.number("best", best_).close();
  magpie_.report(json.object("magpie"));
  json.close();
}

void Fair::describe(Archive& archive) {
  archive.object("random", random_);
  archive.number("sinceBeat", sinceBeat_, 0, kBeat - 1);
  archive.object("round", round_);
  archive.number("best", best_, 0, kMostPoints);
  archive.number("winnings", winnings_, 0, kForever);
  archive.flag("quiz", quiz_);
  archive.object("magpie", magpie_);
}

}  // namespace gardenling::fair
