// What the pet and its visitor have been through together: its age, their bond, its favourites, and what it
// says of them. A visit begins after an absence, and lasts through any number of page loads.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "door/home.hpp"
#include "garden/collection.hpp"
#include "garden/garden.hpp"
#include "home/diary.hpp"
#include "home/lines.hpp"
#include "home/nursery.hpp"
#include "home/tricks.hpp"

namespace gardenling::home {

class History {
 public:
  // What the rules read and write.
  struct Turn {
    const Environment& environment;
    const door::PetFacts& pet;
    const garden::Collection& gifts;
    const garden::Garden& garden;
    const Nursery& nursery;
    Diary& diary;
    Outbox& outbox;
  };

  explicit History(std::uint32_t seed) : taste_(static_cast<int>(seed % kForever)) {}

  // Takes in the date, and the records that are new. True if the pet has begun on one of its favourites.
  bool hear(const Turn& turn);
  // A visit begins. The greeting waits a moment, for a site that has something of its own to say.
  void welcomeBack() { untilGreeting_ = kGreetingDelay; }
  // One tick that the visitor watches. True as its birthday begins.
  bool step(const Turn& turn);
  // A click, or else a stroke.
  void touch(bool click, const Turn& turn);
  void play(const Turn& turn) { earn(Attention::Play, turn); }
  // A new pet has a birthday and favourites of its own. The bond is the visitor's, and stays.
  void startOver(const Turn& turn);

  // In days.
  [[nodiscard]] int age(const Environment& environment) const;
  [[nodiscard]] int bond() const { return bond_; }
  // A line is up, or about to be, and other news should wait its turn.
  [[nodiscard]] bool speaking() const { return untilGreeting_ > 0 || hush_ > kHush - kLineTicks; }
  [[nodiscard]] int ticksUntilChange(const Environment& environment) const;

  // Writes the object `history` into an open object.
  void report(JsonWriter& json) const;
  // Call before loading. A save that has no history is given one, which ends with a visit on this day.
  void forget(int lastVisit);
  void describe(Archive& archive);

 private:
  enum class Attention : std::uint8_t { Visit, Stroke, Play };
  enum class Food : std::uint8_t {};

  static constexpr int kGreetingDelay = seconds(1);
  // For so long the host shows a line, and fades it.
  static constexpr int kLineTicks = seconds(11) / 2;
  // After a line, no click is answered for so long.
  static constexpr int kHush = seconds(12);

  void begin(const Turn& turn);
  bool watch(const StateRecord& activity, const Turn& turn);
  void earn(Attention attention, const Turn& turn);
  void grow(int points, const Turn& turn);
  void greet(const Turn& turn);
  // Says a line about what is true, or about one of these.
  void speak(std::string_view action, Topics besides, const Turn& turn);
  [[nodiscard]] Topics topics(const Turn& turn) const;
  // The same for the same pet and the same `salt`.
  [[nodiscard]] Random dice(Tick salt) const;

  // Decides its favourites.
  int taste_;
  // Days since 1970, and for `lastSeen_` hours; -1 until the date is known.
  int born_ = -1;
  int latestDay_ = -1;
  int lastSeen_ = -1;
  int bond_ = 0;
  // Today's points, for each kind of attention.
  std::array<int, 3> earned_{};
  // Once they have been found out.
  std::optional<Food> food_;
  std::optional<Gift> toy_;
  Lines lines_;
  int untilGreeting_ = 0;
  int hush_ = 0;
};

}  // namespace gardenling::home
