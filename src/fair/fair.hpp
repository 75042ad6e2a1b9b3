// The fair: the catching game, and the magpie that watches it or a site's own quiz.
#pragma once

#include <cstdint>
#include <optional>

#include "base/outcome.hpp"
#include "base/random.hpp"
#include "catalog/items.hpp"
#include "catalog/outbox.hpp"
#include "catalog/surroundings.hpp"
#include "fair/magpie.hpp"
#include "fair/round.hpp"

namespace gardenling::fair {

// A round with this many points ends well.
constexpr int kGoodScore = 6;

class Fair {
 public:
  explicit Fair(std::uint32_t seed);

  // Call on every tick. An absence, or the loss of the garden, abandons a round.
  Intents step(const Surroundings& around, Outbox& outbox);
  // During a round this also sets the pet's figure.
  void show(Scene& scene) const;
  // Ticks until what is shown or emitted may next change, while the surroundings do not.
  [[nodiscard]] int ticksUntilChange() const;
  // Writes the objects `game` {playing, score, best, secondsLeft, ready, streak, perfect} and `magpie`
  // {present, snack, state} into an open object. `ready` counts 3, 2, 1 before the clock starts and is 0
  // after.
  void report(JsonWriter& json) const;
  void describe(Archive& archive);

  // If accepted, the world takes a token and lends the pet while `playing`. Refusals: playing, no-garden,
  // no-token.
  Outcome play(bool hasToken, const Surroundings& around, Outbox& outbox);
  [[nodiscard]] bool playing() const { return round_.playing(); }
  // The pet's feet in art pixels, during a round and after it.
  [[nodiscard]] Point petAt() const { return round_.petAt(); }
  // The size of the view in which a round is played, in art pixels.
  void fit(Point window) { round_.fit(window); }
  // The pet runs to this x in art pixels; any value will do.
  void steerTo(int x) { round_.steerTo(x); }
  // The pet runs left (negative) or right (positive) until it is told 0.
  void steerBy(int direction) { round_.steerBy(direction); }
  // Ends the round with no result; points so far are paid by the next step. Refusal: no-game.
  Outcome abandon(Outbox& outbox);

  // Calls the magpie, or keeps it longer.
  Outcome invite(const Surroundings& around, Outbox& outbox);
  // If accepted, the world uses up the item. Refusals: no-magpie, not-a-snack, has-snack.
  Outcome give(Item item, Outbox& outbox);
  // A site's own game. All three are refused with `playing` during a round; the last two with no-game before
  // `begin`.
  Outcome begin(const Surroundings& around, Outbox& outbox);
  Outcome excite();
  Outcome end(std::optional<bool> good, Outbox& outbox);
  // The magpie flies off if this is near.
  void scuffleAt(const Spot& spot, const Surroundings& around, Outbox& outbox);

 private:
  void finish(Outbox& outbox);

  Random random_;
  int sinceBeat_ = 0;
  Round round_;
  int best_ = 0;
  // Tickets won and not yet handed over.
  int winnings_ = 0;
  // A site's own game has begun and not ended.
  bool quiz_ = false;
  Magpie magpie_;
};

}  // namespace gardenling::fair
