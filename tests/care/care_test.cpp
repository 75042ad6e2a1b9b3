#include "care/care.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "catalog/art.hpp"
#include "edit_archive.hpp"
#include "record_fields.hpp"

namespace gardenling::care {
namespace {

using ::testing::ElementsAre;

constexpr int kPetDay = minutes(60);

// Care by itself: the garden's stats stay as they are set, and nothing is done unless the test says so.
struct Ward {
  explicit Ward(int health = 100, int hygiene = 100, CareMode mode = CareMode::Manual) {
    facts.mode = mode;
    testing::edit(care, {{"health", health * kPoint}, {"hygiene", hygiene * kPoint}});
  }

  Intents run(int ticks) {
    Intents intents;
    for (int i = 0; i < ticks; ++i) {
      ++out.now;
      if (care.step(facts.stats, facts.mode, out)) intents = care.attend(facts, out);
      if (intents.accident) facts.stats.poop = 0;
    }
    return intents;
  }

  void haveAccident() {
    facts.stats.poop = 1500;
    run(1);
  }

  [[nodiscard]] Scene scene(std::string_view sprite = "idle") const {
    Scene scene;
    scene.pet.figure.sprite = sprite;
    care.show(scene, false);
    if (!care.dead()) {
      EXPECT_NE(art::find(scene.pet.figure.sprite), nullptr) << scene.pet.figure.sprite;
    }
    for (const Actor& actor : scene.actors)
      EXPECT_NE(art::find(actor.figure.sprite), nullptr) << actor.figure.sprite;
    return scene;
  }

  [[nodiscard]] std::string task() const {
    const std::optional<Task> task = care.task();
    return task ? std::string(nameOf(task->action)) + " " + std::string(nameOf(task->reason)) : "";
  }

  [[nodiscard]] std::vector<std::string> actions() const {
    std::vector<std::string> actions;
    for (const std::string& record : testing::recordsOf(out)) {
      if (testing::textField(record, "type") == "care")
        actions.emplace_back(testing::textField(record, "action"));
    }
    return actions;
  }

  Care care;
  Facts facts;
  Outbox out;
};

TEST(Bands, HealthShowsOnThePet) {
  const std::vector<std::pair<int, std::string>> edges{{70, "healthy"}, {69, "okay"}, {30, "okay"},
                                                       {29, "sick"},    {20, "sick"}, {19, "critical"}};
  for (const auto& [health, band] : edges) {
    const Ward ward(health);
    EXPECT_EQ(nameOf(ward.care.healthBand()), band);
    const PetLook pet = ward.scene().pet;
    EXPECT_EQ(pet.pale, health < 30);
    EXPECT_EQ(pet.mood, health >= 70 ? Mood::Happy : health >= 30 ? Mood::Content : Mood::Low);
    EXPECT_EQ(pet.figure.sprite, health < 30 ? "sick-idle" : "idle");
    EXPECT_EQ(ward.scene("walk").pet.figure.sprite, health < 30 ? "sick-walk" : "walk");
  }
}

TEST(Bands, HygieneShowsOnThePet) {
  const std::vector<std::tuple<int, std::string, Grime>> edges{
      {70, "clean", Grime::Clean},   {69, "okay", Grime::Clean},    {30, "okay", Grime::Clean},
      {29, "dirty", Grime::Smudged}, {15, "dirty", Grime::Smudged}, {14, "filthy", Grime::Flies}};
  for (const auto& [hygiene, band, grime] : edges) {
    const Ward ward(100, hygiene);
    EXPECT_EQ(nameOf(ward.care.hygieneBand()), band);
    EXPECT_EQ(ward.scene().pet.grime, grime);
  }
}

int healthChange(Ward ward, Stats stats, int ticks = kPetDay) {
  const int before = ward.care.health();
  ward.facts.stats = stats;
  ward.run(ticks);
  return ward.care.health() - before;
}

TEST(Health, EachHarmHasItsRateAndGoodCareOffsetsAgeing) {
  EXPECT_EQ(healthChange(Ward(40), {.hunger = 1699, .fatigue = 1699}, kPetDay / 2), 30);
  EXPECT_EQ(healthChange(Ward(), {.hunger = 1700}), -29);
  EXPECT_EQ(healthChange(Ward(), {.fatigue = 1700}), -19);
  EXPECT_EQ(healthChange(Ward(29), {}), -4) << "only medicine cures";
}

TEST(Health, DirtHarmsOnlyOnceItLasts) {
  Ward ward(100, 29);
  ward.run(minutes(5) - 1);
  EXPECT_EQ(ward.care.health(), 100);
  EXPECT_EQ(healthChange(ward, {}), -19);
}

TEST(Health, FallingSickIsReportedOnce) {
  Ward ward(30);
  ward.facts.stats.hunger = 2000;
  ward.run(minutes(10));
  EXPECT_THAT(ward.actions(), ElementsAre("sick"));
}

TEST(Health, MedicineCures) {
  Ward ward(20);
  EXPECT_EQ(ward.care.tend(Action::Medicine, false).reason, "no-medicine");
  EXPECT_EQ(ward.task(), "");
  EXPECT_TRUE(ward.care.tend(Action::Medicine, true).ok());
  EXPECT_EQ(ward.care.health(), 20);
  ward.care.notice(Deed::TookMedicine, CareMode::Manual, ward.out);
  EXPECT_EQ(ward.care.health(), 80);
  EXPECT_THAT(ward.actions(), ElementsAre("medicine"));
}

TEST(Health, MedicineIsNotWastedAtFullHealth) {
  EXPECT_EQ(Ward(100).care.tend(Action::Medicine, true).reason, "full-health");
  EXPECT_EQ(Ward(100).care.tend(Action::Medicine, false).reason, "full-health");
  EXPECT_TRUE(Ward(99).care.tend(Action::Medicine, true).ok());
}

TEST(Hygiene, FallsWithTimePlayWorkAccidentsAndMess) {
  Ward ward;
  ward.run(kPetDay);
  EXPECT_EQ(ward.care.hygiene(), 45);
  ward.care.notice(Deed::Played, CareMode::Manual, ward.out);
  ward.care.notice(Deed::Worked, CareMode::Manual, ward.out);
  EXPECT_EQ(ward.care.hygiene(), 44);
  ward.haveAccident();
  EXPECT_EQ(ward.care.hygiene(), 24);
  ward.run(kPetDay / 5);
  EXPECT_EQ(ward.care.hygiene(), 1);
  ward.care.notice(Deed::Bathed, CareMode::Manual, ward.out);
  EXPECT_EQ(ward.care.hygiene(), 76);
  EXPECT_THAT(ward.actions(), ElementsAre("accident", "bathe"));
}

TEST(Vitals, AreRecordedEachMinute) {
  Ward ward(50, 60);
  ward.run(minutes(2));
  EXPECT_THAT(testing::recordsOf(ward.out),
              ElementsAre(R"({"tick":3600,"type":"vitals","health":51,"hygiene":60})",
                          R"({"tick":7200,"type":"vitals","health":52,"hygiene":59})"));
}

TEST(Accident, WaitsForPoop1500AndFirmGround) {
  Ward ward;
  ward.facts.stats.poop = 1499;
  ward.run(minutes(1));
  ward.facts.grounded = false;
  ward.haveAccident();
  EXPECT_EQ(ward.care.messes(), 0);
  ward.facts.grounded = true;
  EXPECT_TRUE(ward.run(1).accident);
  EXPECT_EQ(ward.scene().actors.at(0).role, Role::Mess);
}

TEST(Mess, AtMostThreeLieAboutAndOneRequestWipesThemAllInSeconds) {
  Ward ward;
  EXPECT_EQ(ward.care.tend(Action::Clean, false).reason, "no-mess");
  for (const Waypoint place : {Waypoint::Lake, Waypoint::Office, Waypoint::Tree, Waypoint::Bedroom}) {
    ward.facts.position = positionOf(place);
    ward.haveAccident();
  }
  ward.out.clear();
  EXPECT_TRUE(ward.care.tend(Action::Clean, false).ok());
  for (int left = 3; left > 0; --left) {
    EXPECT_EQ(ward.care.messes(), left);
    EXPECT_EQ(ward.care.errand(false), Errand{});
    ward.run(seconds(2));
  }
  EXPECT_EQ(ward.care.messes(), 0);
  EXPECT_THAT(ward.actions(), ElementsAre("clean"));
}

TEST(Mess, OnThePageIsWipedWhereItLies) {
  Ward ward;
  ward.facts.onPage = true;
  ward.haveAccident();
  EXPECT_EQ(ward.care.messes(), 0) << "the host is asleep until the calm ends";
  ward.run(ward.care.ticksUntilChange(CareMode::Manual));
  const Figure mess = ward.scene().actors.at(0).figure;
  EXPECT_TRUE(mess.onPage);
  ward.care.tend(Action::Clean, false);
  ward.run(seconds(1));
  EXPECT_EQ(ward.care.errand(false), Errand{});
  EXPECT_NE(ward.scene().actors.at(0).figure.sprite, mess.sprite);
  ward.run(seconds(1));
  EXPECT_THAT(ward.actions(), ElementsAre("accident", "clean"));
}

TEST(Collapse, ItFaintsAndComesRoundSick) {
  Ward ward(0);
  ward.run(seconds(2));
  EXPECT_EQ(ward.scene().pet.figure.sprite, "faint");
  EXPECT_EQ(ward.care.adopt().reason, "alive");
  ward.run(seconds(12));
  EXPECT_FALSE(ward.care.fainted());
  EXPECT_EQ(ward.care.healthBand(), HealthBand::Sick);
  EXPECT_THAT(ward.actions(), ElementsAre("faint"));
}

TEST(Collapse, AMortalPetDiesAndLeavesAMemorial) {
  Ward ward(0);
  ward.facts.mortal = true;
  ward.run(minutes(2));
  EXPECT_THAT(ward.actions(), ElementsAre("death"));
  EXPECT_EQ(ward.scene().pet.figure.sprite, "");
  EXPECT_EQ(ward.care.tend(Action::Feed, true).reason, "dead");
  EXPECT_TRUE(ward.care.adopt().ok());
  EXPECT_EQ(ward.care.health(), 100);
  EXPECT_EQ(ward.scene().actors.at(0).figure.sprite, "memorial");
}

TEST(Collapse, NothingDiesWhileTheVisitorIsAway) {
  Ward ward(0);
  ward.facts.mortal = ward.facts.absent = true;
  ward.run(seconds(2));
  EXPECT_THAT(ward.actions(), ElementsAre("faint"));
}

TEST(Off, UndoesEveryHarm) {
  for (const bool mortal : {false, true}) {
    Ward ward(1, 5);
    ward.facts.mortal = mortal;
    ward.haveAccident();
    while (!ward.care.fainted() && !ward.care.dead()) ward.run(1);
    ward.out.clear();
    ward.facts.mode = CareMode::Off;
    ward.facts.stats = {2000, 2000, 2000};
    ward.run(kPetDay);
    ward.care.notice(Deed::Played, CareMode::Off, ward.out);
    EXPECT_EQ(ward.care.health() + ward.care.hygiene(), 200);
    EXPECT_EQ(ward.scene().pet.figure.sprite, "idle");
    EXPECT_TRUE(ward.scene().actors.empty());
    EXPECT_THAT(ward.actions(), ElementsAre());
  }
}

std::vector<std::string> tasksInOrder(Ward& ward) {
  constexpr std::array kDeeds{Deed::TookMedicine, Deed::Swept, Deed::Pooped, Deed::Ate, Deed::Bathed};
  std::vector<std::string> tasks;
  ward.run(kPulse);
  while (const std::optional<Task> task = ward.care.task()) {
    tasks.push_back(ward.task());
    ward.care.notice(kDeeds[static_cast<std::size_t>(task->action)], CareMode::Auto, ward.out);
  }
  return tasks;
}

TEST(Caretaker, SeesToTheMostPressingFirst) {
  Ward desperate(5, 5, CareMode::Auto);
  desperate.haveAccident();
  desperate.facts.stats = {.hunger = 1700, .poop = 1050};
  EXPECT_THAT(tasksInOrder(desperate), ElementsAre("medicine critical", "feed starving", "clean mess",
                                                   "toilet bladder", "bathe dirty"));

  Ward poorly(25, 5, CareMode::Auto);
  poorly.facts.hasMedicine = true;
  poorly.facts.stats = {.hunger = 1250, .poop = 1050};
  EXPECT_THAT(tasksInOrder(poorly),
              ElementsAre("toilet bladder", "feed hungry", "medicine sick", "bathe dirty"));
}

TEST(Caretaker, LeavesAloneASleeperAndAPetThatIsGettingItsOwnFood) {
  Ward sleeper(25, 25, CareMode::Auto);
  sleeper.facts.stats = {.hunger = 1250, .poop = 1050};
  sleeper.facts.asleep = sleeper.facts.busy = sleeper.facts.hasMedicine = true;
  EXPECT_THAT(tasksInOrder(sleeper), ElementsAre());

  Ward angler(100, 100, CareMode::Auto);
  angler.facts.stats.hunger = 1250;
  angler.facts.aboutToEat = true;
  EXPECT_THAT(tasksInOrder(angler), ElementsAre());
}

TEST(Caretaker, BuysMedicineOnlyForASickPetAndUsesCreditOnlyWhenCritical) {
  for (const int health : {100, 25, 19}) {
    Ward ward(health, 100, CareMode::Auto);
    const Intents intents = ward.run(kPulse);
    EXPECT_EQ(intents.buyMedicine, health < 30);
    EXPECT_EQ(intents.onCredit, health == 19);
    ward.facts.hasMedicine = true;
    EXPECT_FALSE(ward.run(kPulse).buyMedicine);
  }
}

TEST(Caretaker, StandsInForAManualVisitorOnlyInALongAbsenceAndBuysNothing) {
  Ward ward(5, 5);
  ward.facts.absent = true;
  EXPECT_FALSE(ward.run(kPulse).buyMedicine);
  EXPECT_EQ(ward.task(), "");
  ward.facts.standIn = true;
  EXPECT_FALSE(ward.run(kPulse).buyMedicine);
  EXPECT_EQ(ward.task(), "medicine critical");
  ward.facts.absent = ward.facts.standIn = false;
  ward.run(kPulse);
  EXPECT_EQ(ward.task(), "");
}

}  // namespace
}  // namespace gardenling::care
