// Friends that the visitor grows: a seed is planted, sprouts at once, and is pulled up on a later day.
#pragma once

#include <bit>
#include <optional>
#include <string_view>

#include "base/list.hpp"
#include "base/outcome.hpp"
#include "base/random.hpp"
#include "catalog/outbox.hpp"
#include "door/friend.hpp"

namespace gardenling::home {

// Where the seed grows, in art pixels.
constexpr Point kSeedbed{362, 211};

// A seed ripens with a new day, so its news waits for the greeting and the day's gift.
constexpr int kRipeNewsWait = seconds(14);

class Nursery {
 public:
  explicit Nursery(std::uint32_t seed) : random_(seed, Stream::Nursery) {}

  // The visitor's date, in days since 1970.
  void setDay(int day);
  // One tick that the visitor watches, with the garden `inSight` or not.
  void step(bool inSight, Outbox& outbox);

  // Every visitor is given one seed, which is planted before any that was bought.
  [[nodiscard]] bool hasFreeSeed() const { return freeSeed_; }
  [[nodiscard]] bool ripe() const { return planted_ && ripe_; }
  [[nodiscard]] bool hasSpotlight() const { return spotlight_ > 0; }
  // The bed is bare, and there is a look left to grow.
  [[nodiscard]] bool hasRoom(Look own) const { return !planted_ && lacking(own) != 0; }
  // How many bought seeds it would take to grow every look.
  [[nodiscard]] int seedsWanted(Look own) const {
    return std::popcount(lacking(own)) - (freeSeed_ ? 1 : 0) - (planted_ ? 1 : 0);
  }
  // `own` is the first pet's look. Refusals: already-planted, all-grown, no-seed.
  Outcome plant(bool hasBoughtSeed, Look own, Outbox& outbox);
  // Gives the new friend's id, or 0 if nothing is ripe.
  int pull(Look own, Outbox& outbox);
  // An empty name brings back the one that it came with. Refusal: unknown-friend.
  Outcome rename(int id, std::string_view name, Outbox& outbox);
  // A friend that rests is only in the album. Refusals: unknown-friend, too-many-friends.
  Outcome rest(int id, bool resting, Outbox& outbox);

  [[nodiscard]] List<door::Friend> residents() const;
  void show(Scene& scene) const;
  [[nodiscard]] int ticksUntilChange() const;
  // Writes the object `nursery` into an open object.
  void report(JsonWriter& json, int boughtSeeds) const;
  void describe(Archive& archive);

 private:
  struct Grown {
    door::Friend who;
    bool resting = false;

    void rename(std::string_view name);
    void describe(Archive& archive);
  };

  // A bit for each vegetable that is neither the first pet nor grown.
  [[nodiscard]] unsigned lacking(Look own) const;
  [[nodiscard]] bool houseIsFull() const;
  [[nodiscard]] int stage() const;

  Random random_;
  bool freeSeed_ = true;
  bool planted_ = false;
  bool ripe_ = false;
  // Ticks of watching until the visitor is told, just once, that the seed is ripe.
  int untilTold_ = kRipeNewsWait;
  // Ticks watched since the planting, counted until the last stage that watching brings.
  int age_ = 0;
  int latestDay_ = -1;
  List<Grown> grown_;
  // Ticks for which the window will show the seedbed, counted while the garden is in sight.
  int spotlight_ = 0;
};

}  // namespace gardenling::home
