// Health, hygiene, messes, fainting and death, and the caretaker. Care never moves the pet or touches the
// purse: it asks for an errand or a purchase, and hears what was done.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "base/list.hpp"
#include "base/outcome.hpp"
#include "catalog/errand.hpp"
#include "catalog/living.hpp"
#include "catalog/outbox.hpp"
#include "catalog/scene.hpp"

namespace gardenling {
class Archive;
}

namespace gardenling::care {

// Among actions with one reason, the earlier is done first.
enum class Action : std::uint8_t { Medicine, Clean, Toilet, Feed, Bathe };
inline constexpr auto kActionNames =
    std::to_array<std::string_view>({"medicine", "clean", "toilet", "feed", "bathe"});

// Why an action is wanted, the most pressing first. Asked means by the visitor.
enum class Reason : std::uint8_t { Critical, Starving, Mess, Bladder, Requested, Hungry, Sick, Dirty, None };
inline constexpr auto kReasonNames = std::to_array<std::string_view>(
    {"critical", "starving", "mess", "bladder", "asked", "hungry", "sick", "dirty", "none"});

enum class HealthBand : std::uint8_t { Healthy, Okay, Sick, Critical };
inline constexpr auto kHealthBandNames =
    std::to_array<std::string_view>({"healthy", "okay", "sick", "critical"});

enum class HygieneBand : std::uint8_t { Clean, Okay, Dirty, Filthy };
inline constexpr auto kHygieneBandNames =
    std::to_array<std::string_view>({"clean", "okay", "dirty", "filthy"});

constexpr std::string_view nameOf(Action action) { return kActionNames[static_cast<std::size_t>(action)]; }
constexpr std::string_view nameOf(Reason reason) { return kReasonNames[static_cast<std::size_t>(reason)]; }
constexpr std::string_view nameOf(HealthBand band) {
  return kHealthBandNames[static_cast<std::size_t>(band)];
}
constexpr std::string_view nameOf(HygieneBand band) {
  return kHygieneBandNames[static_cast<std::size_t>(band)];
}

struct Task {
  Action action{};
  Reason reason{};
};

struct Facts {
  CareMode mode = CareMode::Auto;
  bool mortal = false;
  // Nobody is watching, so nothing dies.
  bool absent = false;
  // The visitor has been gone so long that the caretaker does manual care too, at no cost to them.
  bool standIn = false;

  Stats stats;
  bool onPage = false;
  // The pet's feet: art pixels at home, viewport pixels on the page.
  Point position;
  // On firm ground, where it could faint or leave a mess.
  bool grounded = true;
  bool asleep = false;
  // Seeing to a need or in the middle of an activity.
  bool busy = false;
  // Getting food by itself, or on a trip to the toilet that comes first.
  bool aboutToEat = false;
  bool hasMedicine = false;
};

struct Intents {
  bool buyMedicine = false;
  bool onCredit = false;
  // The bladder has just emptied itself.
  bool accident = false;
};

// How often health and hygiene change and the caretaker looks in.
constexpr int kPulse = seconds(1);

// Health and hygiene are kept in these parts of a point, so that a rate in points a pet day (an hour) is also
// the change in one pulse.
constexpr int kPoint = minutes(60) / kPulse;

class Care {
 public:
  // Runs one tick. Returns true when `attend` is due, which spares gathering the facts in between.
  [[nodiscard]] bool step(const Stats& stats, CareMode mode, Outbox& out);
  Intents attend(const Facts& facts, Outbox& out);
  void notice(Deed deed, CareMode mode, Outbox& out);

  // Asking again for what is under way changes nothing. Refusals: dead, full-health, no-medicine, no-mess.
  Outcome tend(Action action, bool hasMedicine);
  // The visitor has clicked a mess, which goes in a puff wherever it lies. `mess` is its actor's id.
  void wipe(int mess);
  // Begins again with a new pet; the memorial stays. Refusal: alive.
  Outcome adopt();

  // Forgets all that the caretaker meant to do, and keeps what the visitor has asked for.
  void dropPlans();

  [[nodiscard]] bool requested(Action action) const {
    return reasons_[static_cast<std::size_t>(action)] == Reason::Requested;
  }
  // The action under way.
  [[nodiscard]] std::optional<Task> task() const;
  [[nodiscard]] Errand errand(bool hasMeal) const;

  // From 0 to 100, and 0 only when none is left.
  [[nodiscard]] int health() const { return (health_ + kPoint - 1) / kPoint; }
  [[nodiscard]] int hygiene() const { return (hygiene_ + kPoint - 1) / kPoint; }
  [[nodiscard]] HealthBand healthBand() const;
  [[nodiscard]] HygieneBand hygieneBand() const;
  [[nodiscard]] bool sick() const { return healthBand() >= HealthBand::Sick; }
  [[nodiscard]] int messes() const { return static_cast<int>(messes_.size()); }
  [[nodiscard]] bool fainted() const { return faintLeft_ > 0; }
  [[nodiscard]] bool dead() const { return dead_; }

  // Marks the pet that is already in the scene, and adds the messes and the memorial.
  void show(Scene& scene, bool petIsTaken) const;
  [[nodiscard]] int ticksUntilChange(CareMode mode) const;
  void describe(Archive& archive);

 private:
  struct Mess {
    Point at;
    bool onPage = false;
    bool clicked = false;

    void describe(Archive& archive);
  };

  void drift(const Stats& stats);
  void collapse(bool fatal, Outbox& out);
  void haveAccident(const Facts& facts, Outbox& out);
  void removeMess(Outbox& out);
  void turnOff();
  Intents plan(const Facts& facts);
  void want(Action action, Reason reason);
  void complete(Action action, Outbox& out);
  [[nodiscard]] bool wiping() const;
  Reason& reasonFor(Action action) { return reasons_[static_cast<std::size_t>(action)]; }

  int health_ = 100 * kPoint;
  int hygiene_ = 100 * kPoint;
  // Ticks into the minute.
  int clock_ = 0;
  // How long it has been dirty, counted until the dirt starts to harm.
  int dirtyPulses_ = 0;
  int faintLeft_ = 0;
  // Ticks for which the last mess, being clicked or out of the broom's reach, has been wiped.
  int wipeAge_ = 0;
  bool dead_ = false;
  bool memorial_ = false;
  List<Mess> messes_;
  std::array<Reason, kActionNames.size()> reasons_{Reason::None, Reason::None, Reason::None, Reason::None,
                                                   Reason::None};
};

}  // namespace gardenling::care
