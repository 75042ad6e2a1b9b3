// A garden to run in a test, seen only through its records, sounds and scene.
#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <string>
#include <vector>

#include "edit_archive.hpp"
#include "garden/garden.hpp"
#include "record_fields.hpp"

namespace gardenling::garden {

using ::testing::AllOf;
using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::Ge;
using ::testing::Le;

inline auto within(int least, int most) { return AllOf(Ge(least), Le(most)); }

// One `state` record.
struct Entry {
  int tick = 0;
  std::string state;
  std::string node;
  std::string gift;
  std::string need;
  Stats stats;
};

// What was seen and heard from one record to the next.
struct Film {
  std::vector<std::string> sprites;
  // For each of the sprites.
  std::vector<int> ticks;
  std::vector<std::string> sounds;
  // One for each tick.
  std::vector<Scene> scenes;

  [[nodiscard]] int length() const { return static_cast<int>(scenes.size()); }
  // The first scene that shows the sprite at this index.
  [[nodiscard]] std::size_t startOf(int index) const {
    return static_cast<std::size_t>(std::accumulate(ticks.begin(), ticks.begin() + index, 0));
  }
};

class Pet {
 public:
  // A new pet, just as it comes.
  Pet(int seed, GiftSet owned, Pace pace) : garden(static_cast<std::uint32_t>(seed), pace) {
    facts.owned = owned;
    facts.pace = pace;
  }

  // A classic pet at `place` that wants for nothing, but for `edits`.
  Pet(int seed, GiftSet owned, Waypoint place, testing::Edits edits = {}) : Pet(seed, owned, Pace::Classic) {
    garden.resume(place);
    edits.insert({{"hunger", 0}, {"fatigue", 0}, {"poop", 0}});
    testing::edit(garden, std::move(edits));
  }

  // It has walked to `place` for a need, and is about to meet it.
  static Pet arriving(int seed, GiftSet owned, Waypoint place, std::string_view need,
                      testing::Edits edits = {}) {
    edits.insert({{"need", need}, {"destination", nameOf(place)}});
    return {seed, owned, place, std::move(edits)};
  }

  // Afterwards `out` holds this tick's output alone.
  Deed tick() {
    out.clear();
    unread_ = 0;
    ++out.now;
    return garden.step(facts, out);
  }

  void run(int ticks) {
    for (int i = 0; i < ticks; ++i) tick();
    unread_ = out.records.size();
  }

  Entry next() {
    while (unread_ >= out.records.size()) tick();
    const std::string record = out.records[unread_++].json();
    const auto text = [&](std::string_view key) { return std::string(testing::textField(record, key)); };
    const auto number = [&](std::string_view key) { return testing::numberField(record, key); };
    return {number("tick"), text("state"), text("node"),
            text("gift"),   text("need"),  {number("hunger"), number("fatigue"), number("poop")}};
  }

  Entry until(std::string_view state) {
    return untilOne([&](const Entry& entry) { return entry.state == state; });
  }
  // The next walk or activity.
  Entry decision() {
    return untilOne([](const Entry& entry) { return entry.state != "think"; });
  }
  Entry activity() {
    return untilOne([](const Entry& entry) { return entry.state != "think" && entry.state != "walk"; });
  }

  // Runs to the tick of the next record.
  Film film() {
    Film film;
    const auto listen = [&] {
      for (const Sound sound : out.sounds) film.sounds.emplace_back(nameOf(sound));
    };
    listen();
    while (unread_ >= out.records.size()) {
      const std::string_view sprite = film.scenes.emplace_back(scene()).pet.figure.sprite;
      if (film.sprites.empty() || film.sprites.back() != sprite) {
        film.sprites.emplace_back(sprite);
        film.ticks.push_back(0);
      }
      ++film.ticks.back();
      tick();
      listen();
    }
    return film;
  }

  // How long it is until the next record.
  int wait() {
    const Tick start = out.now;
    while (unread_ >= out.records.size()) tick();
    return static_cast<int>(out.now - start);
  }

  [[nodiscard]] Scene scene() const {
    Scene scene;
    scene.owned = facts.owned;
    garden.show(scene, true);
    return scene;
  }
  [[nodiscard]] std::string sprite() const { return std::string(scene().pet.figure.sprite); }

  Garden garden;
  Facts facts;
  Outbox out;

 private:
  template <typename Wanted>
  Entry untilOne(Wanted wanted) {
    const Tick deadline = out.now + minutes(120);
    Entry entry = next();
    while (!wanted(entry) && out.now < deadline) entry = next();
    EXPECT_TRUE(wanted(entry)) << "it did not happen in two hours";
    return entry;
  }

  std::size_t unread_ = 0;
};

using Shares = std::map<std::string, double>;

// Draws an outcome for each of many seeds. Each share must be within four standard errors, and no other may
// occur.
template <typename Draw>
void expectShares(const Shares& expected, Draw draw, int seeds = 1000) {
  std::map<std::string, int> counts;
  for (int seed = 0; seed < seeds; ++seed) ++counts[std::string(draw(seed))];
  for (const auto& [outcome, count] : counts)
    EXPECT_TRUE(expected.contains(outcome)) << "unexpected: " << outcome;
  for (const auto& [outcome, share] : expected) {
    EXPECT_NEAR(counts[outcome] / static_cast<double>(seeds), share,
                4 * std::sqrt(share * (1 - share) / seeds))
        << outcome;
  }
}

// The draws must keep to the range, and come near both of its ends.
template <typename Draw>
void expectRange(int least, int most, Draw draw, int seeds = 60) {
  std::vector<int> values;
  values.reserve(static_cast<std::size_t>(seeds));
  for (int seed = 0; seed < seeds; ++seed) values.push_back(draw(seed));
  const int near = (most - least) / 6;
  EXPECT_THAT(std::ranges::min(values), within(least, least + near));
  EXPECT_THAT(std::ranges::max(values), within(most - near, most));
}

// `gifts`, filled up to `count` with scenery that the pet has no use for.
inline GiftSet paddedTo(int count, GiftSet gifts) {
  for (const Gift gift : kAllGifts) {
    if (gift > Gift::Tree && gifts.size() < count) gifts.add(gift);
  }
  return gifts;
}

}  // namespace gardenling::garden
