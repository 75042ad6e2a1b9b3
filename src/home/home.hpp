// Everything that stays behind when the pet goes out: the garden, care, the market, gifts, the birds and the
// fair. It passes facts and intents between them.
#pragma once

#include "birds/birds.hpp"
#include "door/home.hpp"
#include "fair/fair.hpp"
#include "garden/collection.hpp"
#include "home/diary.hpp"
#include "home/history.hpp"
#include "home/household.hpp"
#include "home/nursery.hpp"
#include "home/seating.hpp"
#include "home/sights.hpp"

namespace gardenling::home {

class Home final : public door::Home {
 public:
  Home(std::uint32_t seed, const Environment& environment);
  [[nodiscard]] std::unique_ptr<door::Home> clone() const override { return std::make_unique<Home>(*this); }

  void sense() override;
  void notice(const door::PetFacts& pet) override { birds_.rideLedge(surroundings(pet)); }
  void stepGifts(bool absent, Outbox& outbox) override;
  void stepPets(const door::PetFacts& pet, Outbox& outbox) override;
  bool stepCompanions(const door::PetFacts& pet, Outbox& outbox) override;
  bool takeNewGift() override { return gifts_.takeNewGift(); }

  bool hear(const door::PetFacts& pet, Outbox& outbox) override { return history_.hear(turnOf(pet, outbox)); }

  void beginAbsence(bool isLong) override { household_.beginAbsence(isLong); }
  void welcomeBack(bool afterLong) override {
    household_.endAbsence(environment_.care);
    if (afterLong) history_.welcomeBack();
  }

  [[nodiscard]] Controller claim(int id) const override;
  // With no garden there is no care, and so no death.
  [[nodiscard]] bool dead(int id) const override {
    return id == 0 && environment_.hasGarden && household_.care().dead();
  }
  [[nodiscard]] door::Needs needs(int id, bool livesOut) const override;
  [[nodiscard]] bool freeToLeave(int id, bool livesOut, bool firstOuting) const override;

  void release(int id, Outbox& outbox) override;
  void receive(const door::Friend& who, Waypoint place, bool livesOut) override;
  void endGame(const door::PetFacts& pet, Outbox& outbox) override;
  [[nodiscard]] Point position(int id) const override;
  [[nodiscard]] Waypoint waypoint(int id) const override {
    return id == 0 ? household_.garden().node() : kFrontGarden;
  }

  [[nodiscard]] std::optional<Gift> giftAt(Point point, int margin) const override;
  [[nodiscard]] bool partyDue() const override { return gifts_.completed(); }
  bool beginParty(bool inGarden, Outbox& outbox) override;

  void fuss(bool click, const door::PetFacts& pet, Outbox& outbox) override {
    if (!dead(0)) history_.touch(click, turnOf(pet, outbox));
  }
  void touchPet(int id, Outbox& outbox) override;
  void press(Role role, int id, const door::PetFacts& pet, Outbox& outbox) override;
  void unlockByGraph(const GiftSet& gifts, Outbox& outbox) override {
    gifts_.unlock(gifts, garden::GiftSource::Graph, outbox);
  }

  void treatEaten() override { household_.eatTreat(); }

  [[nodiscard]] List<door::Friend> residents() const override;
  bool welcome(int id) override { return seating_.welcome(id); }
  void keepFriendsOf(const door::Home& replaced) override;

  void show(const door::PetFacts& pet, Scene& scene) const override;
  [[nodiscard]] int ticksUntilChange(const door::PetFacts& pet) const override;
  [[nodiscard]] std::string_view activity(int id) const override {
    return id == 0 ? nameOf(household_.garden().state()) : "visit";
  }
  [[nodiscard]] door::Status status() const override;
  void reportBirds(JsonWriter& json) const override { birds_.report(json); }
  void describe(Archive& archive) override;
  void resume(const door::Home& replaced) override;

  // Requests that join two features. The features take all others directly.
  Outcome tend(care::Action action, const door::PetFacts& pet) {
    return household_.tend(action, factsOf(pet));
  }
  Outcome adopt(const door::PetFacts& pet, Outbox& outbox);
  // Sends the pet to a gift. Refusals: no-garden, not-owned, dead, fainted, mess, held, playing.
  Outcome use(Gift gift, const door::PetFacts& pet, Outbox& outbox);
  // It does the trick where it is, once it stands still. Refusals: not-learned, dead, fainted, held, playing.
  Outcome askForTrick(std::string_view id, const door::PetFacts& pet, Outbox& outbox);
  // Refusals: not-for-sale, not-enough-tickets.
  Outcome buy(Gift gift, Outbox& outbox);
  [[nodiscard]] GiftSet giftsForSale() const { return earning(false) ? gifts_.forSale() : GiftSet{}; }
  // Ticks of watching; nothing if no more will come that way.
  [[nodiscard]] std::optional<int> untilSurprise() const {
    return earning(false) ? gifts_.untilSurprise() : std::nullopt;
  }
  Outcome feedBird(int id, Item item, Outbox& outbox);
  Outcome giveSnack(Item item, Outbox& outbox);
  // If accepted, the game claims the pet.
  Outcome startGame(const door::PetFacts& pet, Outbox& outbox);
  Outcome plant(Outbox& outbox);
  // Refusal: not-ripe.
  Outcome pull(Outbox& outbox);
  const Surroundings& surroundings(const door::PetFacts& pet);

  // advice.cpp. They write `needs` and `todo`, and `offers` and `giftOffers`, into an open object.
  void reportCare(JsonWriter& json) const;
  void reportOffers(JsonWriter& json) const;

  [[nodiscard]] const Household& household() const { return household_; }
  [[nodiscard]] const History& history() const { return history_; }
  [[nodiscard]] const Diary& diary() const { return diary_; }
  [[nodiscard]] market::Market& market() { return household_.market(); }
  [[nodiscard]] garden::Collection& gifts() { return gifts_; }
  [[nodiscard]] birds::Birds& birds() { return birds_; }
  [[nodiscard]] fair::Fair& fair() { return fair_; }
  [[nodiscard]] Nursery& nursery() { return nursery_; }
  [[nodiscard]] const garden::Collection& gifts() const { return gifts_; }
  [[nodiscard]] const birds::Birds& birds() const { return birds_; }
  [[nodiscard]] const fair::Fair& fair() const { return fair_; }
  [[nodiscard]] const Nursery& nursery() const { return nursery_; }
  [[nodiscard]] const Sights& sights() const { return sights_; }

 private:
  [[nodiscard]] Facts factsOf(const door::PetFacts& pet) const;
  [[nodiscard]] History::Turn turnOf(const door::PetFacts& pet, Outbox& outbox) {
    return {environment_, pet, gifts_, household_.garden(), nursery_, diary_, outbox};
  }
  void stepTrick(const door::PetFacts& pet, Outbox& outbox);
  // The day's gift waits for the greeting.
  [[nodiscard]] bool giftsWait(bool absent) const {
    return absent || (environment_.chatty && history_.speaking());
  }
  [[nodiscard]] bool earning(bool absent) const {
    return environment_.earn && environment_.hasGarden && !absent;
  }
  // Whether one more would be of any use.
  [[nodiscard]] bool useful(Item item) const;
  // Returns whether a pet on the page should jump at what it saw.
  bool stepSights(const door::PetFacts& pet, Outbox& outbox);
  void pressGift(int id, const door::PetFacts& pet, Outbox& outbox);
  Outcome spend(Item item, Outbox& outbox);

  const Environment& environment_;
  Surroundings surroundings_;
  std::optional<Weather> weather_;
  garden::Collection gifts_;
  Household household_;
  birds::Birds birds_;
  fair::Fair fair_;
  Nursery nursery_;
  Sights sights_;
  Seating seating_;
  // The friend that has just been pulled up, until it comes in.
  int pulled_ = 0;
  Diary diary_;
  History history_;
  Performance trick_;
};

std::unique_ptr<door::Home> makeHome(std::uint32_t seed, const Environment& environment);

}  // namespace gardenling::home
