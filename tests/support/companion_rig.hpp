// Runs the birds or the fair alone, in surroundings that a test controls, and keeps what they emit.
#pragma once

#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "base/json_value.hpp"
#include "base/random.hpp"
#include "catalog/art.hpp"
#include "catalog/outbox.hpp"
#include "catalog/surroundings.hpp"
#include "memory_archive.hpp"

namespace gardenling::testing {

inline int whole(const JsonValue& value) { return static_cast<int>(value.integer().value()); }

template <typename Module>
class CompanionRig {
 public:
  explicit CompanionRig(std::uint32_t seed) : module(seed) { around.pet = inGarden({260, 184}); }

  // The records with this action since the last `forget`.
  std::vector<JsonValue> records(std::string_view action) {
    while (parsed_.size() < outbox.records.size()) {
      parsed_.push_back(parseJson(outbox.records[parsed_.size()].json()).root);
    }
    std::vector<JsonValue> found;
    for (const JsonValue& record : parsed_) {
      if (record["action"].text == action) found.push_back(record);
    }
    return found;
  }
  int count(std::string_view action) { return static_cast<int>(records(action).size()); }
  void forget() {
    outbox.clear();
    parsed_.clear();
  }

  [[nodiscard]] std::string reportText() const {
    JsonWriter json;
    module.report(json.object());
    return json.json();
  }
  [[nodiscard]] JsonValue report() const { return parseJson(reportText()).root; }

  [[nodiscard]] Scene scene() const {
    Scene scene;
    scene.tick = outbox.now;
    module.show(scene);
    return scene;
  }
  // Has no sprite if there is no such actor.
  [[nodiscard]] Figure figure(Role role, int id = 0) const {
    for (const Actor& actor : scene().actors) {
      if (actor.role == role && actor.id == id) return actor.figure;
    }
    return {};
  }

  // What is drawn where, with or without the frames. Fails the test for a sprite that the art lacks.
  [[nodiscard]] std::string picture(bool withFrames = true) const {
    Scene shown = scene();
    if (!shown.pet.figure.sprite.empty()) shown.actors.push_back({shown.pet.figure});
    std::string text;
    for (const Actor& actor : shown.actors) {
      const Figure& figure = actor.figure;
      const art::Sprite* sprite = art::find(figure.sprite);
      if (sprite == nullptr) {
        ADD_FAILURE() << "no sprite is named " << figure.sprite;
        continue;
      }
      const auto frame = withFrames ? &sprite->frameAt(figure.age) - sprite->frames.data() : 0;
      text += std::string(figure.sprite) + (figure.flipped ? "<" : ">") + std::to_string(figure.at.x) + "," +
              std::to_string(figure.at.y) + "#" + std::to_string(frame) + (figure.onPage ? "p " : " ");
    }
    return text;
  }

  // Everything emitted since the last `forget`.
  [[nodiscard]] std::string transcript() const {
    std::string text;
    for (const Record& record : outbox.records) text += record.json();
    for (const Sound sound : outbox.sounds) text += nameOf(sound);
    for (const Speech& speech : outbox.speech) text += speech.text;
    return text;
  }

  // Passes the module through a save, into one made with another seed.
  void reload() {
    Module fresh(987'654);
    saveAndRestore(module, fresh);
    module = fresh;
  }

  Module module;
  Surroundings around;
  Outbox outbox;

 private:
  std::vector<JsonValue> parsed_;
};

// Changes one thing about the surroundings, as a visitor, a site or the clock might.
inline void disturb(Surroundings& around, Random& random) {
  const Point inWindow{random.between(0, around.viewport.x), random.between(0, around.viewport.y)};
  const Spot atHome = inGarden({random.between(40, 336), random.chance(1, 3) ? 120 : 184});
  switch (random.below(9)) {
    case 0: around.night = !around.night; break;
    case 1: around.absent = random.chance(1, 5); break;
    case 2: around.reducedMotion = random.chance(1, 5); break;
    case 3: around.hasGarden = !random.chance(1, 5); break;
    case 4: around.pet = random.chance(1, 3) ? onPage(inWindow) : atHome; break;
    case 5: around.pointer = random.chance(1, 2) ? onPage(inWindow) : atHome; break;
    case 6: around.viewport = {random.between(0, 1600), random.between(0, 900)}; break;
    case 7: around.owned = random.chance(3, 4) ? kAllGifts : GiftSet{}; break;
    default: around.foraging = !around.foraging;
  }
}

}  // namespace gardenling::testing
