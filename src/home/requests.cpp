// What a site or a visitor may ask of the home, where more than one feature has a say.
#include "garden/gift_places.hpp"
#include "home/home.hpp"

namespace gardenling::home {

void Home::touchPet(int id, Outbox& outbox) {
  id == 0 ? household_.react(garden::Reaction::Happy, outbox) : seating_.poke(id, outbox);
}

void Home::press(Role role, int id, const door::PetFacts& pet, Outbox& outbox) {
  if (role == Role::Bird) birds_.poke(id, surroundings(pet), outbox);
  if (role == Role::Seedling) pull(outbox);
  if (role == Role::Mess) household_.wipe(id);
  if (role == Role::Gift) pressGift(id, pet, outbox);
  if (role == Role::Magpie) fair_.invite(surroundings(pet), outbox);
  if (role == Role::Feather && birds_.collectFeather(id, outbox).ok()) market().add(Item::Feather);
}

std::optional<Gift> Home::giftAt(Point point, int margin) const {
  for (const Exhibit& exhibit : gifts_.exhibits()) {
    if (isOwn(exhibit.gift->gift) && exhibit.box.contains(point)) return exhibit.gift->gift;
  }
  return garden::giftAt(gifts_.owned(), point, margin);
}

void Home::pressGift(int id, const door::PetFacts& pet, Outbox& outbox) {
  for (const Gift gift : gifts_.owned()) {
    if (static_cast<int>(gift) != id) continue;
    const Outcome outcome = use(gift, pet, outbox);
    outbox.play(outcome.ok() ? Sound::Talk : Sound::Refuse);
    if (!outcome.ok()) outbox.say(kPetByLabel, std::string("refusal.").append(outcome.reason), kRemarkTicks);
  }
}

Outcome Home::use(Gift gift, const door::PetFacts& pet, Outbox& outbox) {
  if (!environment_.hasGarden) return refused("no-garden");
  if (!gifts_.owned().has(gift)) return refused("not-owned");
  if (!household_.mayPlay().ok()) return household_.mayPlay();
  if (pet.controller == Controller::Hand) return refused("held");
  if (pet.controller == Controller::Game) return refused("playing");
  household_.sendTo(gift, factsOf(pet), outbox);
  return kAccepted;
}

Outcome Home::askForTrick(std::string_view id, const door::PetFacts& pet, Outbox& outbox) {
  if (pet.controller == Controller::Faint) return household_.mayPlay();
  if (pet.controller == Controller::Hand) return refused("held");
  if (pet.controller == Controller::Game) return refused("playing");
  for (const Trick& trick : tricks()) {
    if (trick.id != id || trick.bond > history_.bond()) continue;
    trick_.begin(&trick);
    outbox.record(HistoryRecord{"trick"}, id);
    history_.play(turnOf(pet, outbox));
    return kAccepted;
  }
  return refused("not-learned");
}

Outcome Home::buy(Gift gift, Outbox& outbox) {
  if (!giftsForSale().has(gift)) return refused("not-for-sale");
  const Outcome outcome = market().pay(market::priceOf(gift), outbox);
  if (outcome.ok()) gifts_.unlock({gift}, garden::GiftSource::Bought, outbox);
  return outcome;
}

Outcome Home::adopt(const door::PetFacts& pet, Outbox& outbox) {
  const Outcome outcome = household_.adopt(factsOf(pet));
  if (outcome.ok()) history_.startOver(turnOf(pet, outbox));
  outbox.saveDue = outbox.saveDue || outcome.ok();
  return outcome;
}

Outcome Home::feedBird(int id, Item item, Outbox& outbox) {
  if (market().count(item) == 0) return refused("not-in-inventory");
  const Outcome outcome = birds_.feed(id, item, outbox);
  return outcome.ok() ? spend(item, outbox) : outcome;
}

Outcome Home::giveSnack(Item item, Outbox& outbox) {
  if (market().count(item) == 0) return refused("not-in-inventory");
  const Outcome outcome = fair_.give(item, outbox);
  return outcome.ok() ? spend(item, outbox) : outcome;
}

Outcome Home::startGame(const door::PetFacts& pet, Outbox& outbox) {
  if (environment_.hasGarden && !household_.mayPlay().ok()) return household_.mayPlay();
  if (pet.controller == Controller::Hand) return refused("held");
  const Outcome outcome = fair_.play(market().count(Item::Token) > 0, surroundings(pet), outbox);
  return outcome.ok() ? spend(Item::Token, outbox) : outcome;
}

Outcome Home::plant(Outbox& outbox) {
  if (!environment_.hasGarden) return refused("no-garden");
  const bool free = nursery_.hasFreeSeed();
  const Outcome outcome =
      nursery_.plant(market().count(Item::FriendSeed) > 0, environment_.outfit.look, outbox);
  return outcome.ok() && !free ? spend(Item::FriendSeed, outbox) : outcome;
}

Outcome Home::pull(Outbox& outbox) {
  if (!environment_.hasGarden) return refused("no-garden");
  pulled_ = nursery_.pull(environment_.outfit.look, outbox);
  if (pulled_ == 0) return refused("not-ripe");
  // It would not want to sleep through this.
  if (household_.garden().state() == garden::State::Sleep) household_.react(garden::Reaction::Happy, outbox);
  return kAccepted;
}

Outcome Home::spend(Item item, Outbox& outbox) {
  outbox.saveDue = true;
  return market().take(item);
}

}  // namespace gardenling::home
