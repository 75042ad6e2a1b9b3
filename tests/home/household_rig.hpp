// The garden, care and the market, run together in a test.
#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <map>
#include <string>

#include "edit_archive.hpp"
#include "home/household.hpp"
#include "record_fields.hpp"

namespace gardenling::home {

constexpr int kPetDay = minutes(60);
constexpr std::array kUsualGiftSets{GiftSet{}, kStarterGifts, kAllGifts};

struct Rig {
  Rig(int seed, GiftSet owned, CareMode mode, Pace pace = Pace::Lively)
      : life(static_cast<std::uint32_t>(seed), pace), facts{.owned = owned, .pace = pace, .care = mode} {}

  // Afterwards `out` holds this tick's output alone.
  void tick() {
    if (!out.records.empty() || !out.sounds.empty()) out.clear();
    ++out.now;
    life.step(facts, out);
    for (const Record& record : out.records) {
      const std::string json = record.json();
      if (json.find(R"("type":"care")") != std::string::npos)
        ++done[std::string(testing::textField(json, "action"))];
    }
  }

  void run(int ticks) {
    for (int i = 0; i < ticks; ++i) tick();
  }

  // False if the limit passes first.
  template <typename Condition>
  bool runUntil(Condition holds, int limit) {
    for (int i = 0; i < limit && !holds(); ++i) tick();
    return holds();
  }

  bool runUntilDone(const std::string& action, int limit = minutes(5)) {
    const int& count = done[action];
    const int before = count;
    return runUntil([&] { return count > before; }, limit);
  }

  [[nodiscard]] Scene scene() const {
    Scene scene;
    scene.owned = facts.owned;
    life.show(facts, scene);
    return scene;
  }

  Household life;
  Facts facts;
  Outbox out;
  // How often each `care` record has come.
  std::map<std::string, int> done;
};

}  // namespace gardenling::home
