// The home's part of a tick, and what it tells the world. Requests are in requests.cpp.
#include "home/home.hpp"

#include <algorithm>
#include <utility>

#include "base/archive.hpp"
#include "base/values.hpp"
#include "door/companions.hpp"
#include "garden/rules.hpp"

namespace gardenling::home {
namespace {

using body::Place;

int percentOf(int stat, int needLevel) { return std::min(stat, needLevel) * 100 / needLevel; }

}  // namespace

std::unique_ptr<door::Home> makeHome(std::uint32_t seed, const Environment& environment) {
  return std::make_unique<Home>(seed, environment);
}

Home::Home(std::uint32_t seed, const Environment& environment)
    : environment_(environment),
      gifts_(seed),
      household_(seed, environment.pace),
      birds_(seed),
      fair_(seed),
      nursery_(seed),
      sights_(seed),
      seating_(seed),
      history_(seed) {}

void Home::sense() {
  gifts_.useHomeFile(environment_.home);
  // What the visitor is to find is not lent, unless gifts come by themselves.
  const bool toBeFound = environment_.listsAlbum() && !environment_.earn;
  gifts_.offer(toBeFound ? environment_.lent - environment_.album : environment_.lent, environment_.album);
  if (environment_.day >= 0) {
    gifts_.setDay(environment_.day);
    market().setDay(environment_.day);
    nursery_.setDay(environment_.day);
    diary_.setDay(environment_.day);
  }
  weather_ = environment_.weather();
  sights_.sense(environment_);
  fair_.fit(environment_.viewSize());
  door::findRoomForCompanions(environment_, surroundings_);
}

void Home::stepGifts(bool absent, Outbox& outbox) {
  // The last gift is unwrapped, and its party held, only for a visitor who is there.
  if (!absent || !gifts_.completed()) gifts_.step(earning(giftsWait(absent)), outbox);
}

void Home::stepTrick(const door::PetFacts& pet, Outbox& outbox) {
  const Controller controller = pet.controller;
  if (pet.absent ||
      (controller != Controller::Garden && controller != Controller::Guide && controller != Controller::Fall))
    return trick_.begin(nullptr);
  const garden::Garden& garden = household_.garden();
  if (pet.place == Place::Garden && garden.state() != garden::State::Walk &&
      garden.state() != garden::State::Think)
    return household_.stopActivity(outbox);
  if (pet.place == Place::Garden ? garden.grounded() : pet.place == Place::Page) trick_.step(outbox);
}

void Home::stepPets(const door::PetFacts& pet, Outbox& outbox) {
  if (!pet.absent && history_.step(turnOf(pet, outbox)) && pet.controller == Controller::Garden)
    household_.celebrate(outbox);
  if (trick_.wanted()) stepTrick(pet, outbox);
  const int tickets = market().tickets();
  household_.step(factsOf(pet), outbox);
  if (market().tickets() > tickets) diary_.noteRoutine("tickets", market().tickets() - tickets);
  if (seating_.empty() || pet.absent) return;
  const bool about = pet.place == Place::Garden && pet.controller == Controller::Garden;
  seating_.step({gifts_.owned(), about ? &household_.garden() : nullptr, household_.freeForOuting(),
                 environment_.reducedMotion, environment_.folded},
                outbox);
}

bool Home::beginParty(bool inGarden, Outbox& outbox) {
  if (!gifts_.takeCompletion()) return false;
  if (inGarden) household_.celebrate(outbox);
  return true;
}

bool Home::stepCompanions(const door::PetFacts& pet, Outbox& outbox) {
  const bool atHome = pet.place == Place::Garden;
  const bool playing = pet.controller == Controller::Game;
  // Companions think on the beat. Between beats only the game and a ledge need fresh facts.
  const bool idle = outbox.now % kBeat != 0 && !playing && atHome && !surroundings_.pet.onPage;
  const Surroundings& around = idle ? surroundings_ : surroundings(pet);
  if (!pet.absent && environment_.hasGarden) nursery_.step(environment_.sight != Sight::None, outbox);
  const birds::Intents birds = birds_.step(around, outbox);
  if (birds.feathers > 0) market().add(Item::Feather, birds.feathers);
  if (birds.scuffle) fair_.scuffleAt(*birds.scuffle, around, outbox);
  if (birds.startlePet && atHome && !playing) household_.react(garden::Reaction::Startled, outbox);
  const fair::Intents pay = fair_.step(around, outbox);
  if (pay.tickets > 0 || pay.tokens > 0) {
    market().earn(pay.tickets);
    market().add(Item::Token, pay.tokens);
    outbox.saveDue = true;
  }
  const bool sawSight = stepSights(pet, outbox);
  return (birds.startlePet || sawSight) && !atHome;
}

bool Home::stepSights(const door::PetFacts& pet, Outbox& outbox) {
  const bool atHome = pet.place == Place::Garden;
  const bool covered = environment_.hidden || environment_.folded || environment_.page.gardenHidden;
  const auto reaction = sights_.step(
      {.present = !pet.absent,
       .watched = !nursery_.hasSpotlight() && !pet.absent && !covered && pet.controller != Controller::Game,
       .petIsBusy = trick_.wanted() || history_.speaking() || (atHome && !household_.garden().between()),
       .giftsComing = untilSurprise().has_value()},
      outbox);
  if (reaction && atHome) household_.react(*reaction, outbox);
  return reaction && reaction != garden::Reaction::Point;
}

Controller Home::claim(int id) const {
  if (id != 0) return Controller::Garden;
  if (fair_.playing()) return Controller::Game;
  return environment_.hasGarden && household_.down() ? Controller::Faint : Controller::Garden;
}

door::Needs Home::needs(int id, bool livesOut) const {
  // A friend has none, and goes in by itself unless the dock is folded.
  if (id != 0) return {.owned = gifts_.owned(), .needCalls = !livesOut};
  const Stats stats = environment_.hasGarden ? household_.garden().stats() : Stats{};
  const Stats& levels = garden::kNeedLevels;
  return {.percent = {percentOf(stats.hunger, levels.hunger), percentOf(stats.fatigue, levels.fatigue),
                      percentOf(stats.poop, levels.poop)},
          .health = household_.care().health(),
          .hygiene = household_.care().hygiene(),
          .owned = gifts_.owned(),
          .errandWaits = household_.wantsHome(),
          .needCalls = livesOut ? household_.needsHome(environment_.care) : household_.needCalls()};
}

bool Home::freeToLeave(int id, bool livesOut, bool firstOuting) const {
  if (id != 0) return true;
  if (trick_.wanted()) return false;
  // No pastime is worth being out of sight for, or missing a short visit for.
  const bool eager = livesOut || (firstOuting && household_.mayPlay().ok() && !household_.care().sick());
  return eager ? household_.couldLeave(environment_.care) : household_.freeForOuting();
}

void Home::release(int id, Outbox& outbox) { id == 0 ? household_.leave(outbox) : seating_.dismiss(id); }

void Home::receive(const door::Friend& who, Waypoint place, bool livesOut) {
  if (who.id != 0) {
    const bool justPulled = std::exchange(pulled_, 0) == who.id;
    return seating_.admit(who, place, justPulled ? std::optional{kSeedbed} : std::nullopt);
  }
  // Behind a folded dock nobody would see it walk to where it is needed.
  household_.arrive(livesOut ? household_.destination(gifts_.owned()) : place);
}

Point Home::position(int id) const {
  return id == 0 ? household_.garden().position() : seating_.position(id);
}

void Home::endGame(const door::PetFacts& pet, Outbox& outbox) {
  fair_.abandon(outbox);
  household_.played(factsOf(pet), outbox);
  if (pet.place == Place::Garden) household_.arrive(nearestWaypoint(fair_.petAt()));
}

Facts Home::factsOf(const door::PetFacts& pet) const {
  Whereabouts where = Whereabouts::Taken;
  if (!environment_.hasGarden) {
    where = Whereabouts::Homeless;
  } else if (pet.place == Place::Garden && pet.controller != Controller::Game) {
    where = Whereabouts::Home;
  } else if (pet.place == Place::Page) {
    where = Whereabouts::Page;
  }
  return {.where = where,
          .pagePosition = pet.feet,
          .owned = gifts_.owned(),
          .pace = environment_.pace,
          .care = environment_.care,
          .mortal = environment_.mortal,
          .absent = pet.absent,
          .livesOut = pet.livesOut,
          .posing = pet.controller == Controller::Intro || trick_.underWay(),
          .exhibits = gifts_.exhibits(),
          .weather = weather_};
}

const Surroundings& Home::surroundings(const door::PetFacts& pet) {
  const garden::Garden& garden = household_.garden();
  const body::Page& page = environment_.page;
  const bool atHome = pet.place == Place::Garden;
  Surroundings& around = surroundings_;
  around.owned = gifts_.owned();
  around.night = environment_.night();
  around.month = environment_.month;
  around.foraging = environment_.care != CareMode::Manual;
  around.absent = pet.absent;
  around.hasGarden = environment_.hasGarden;
  around.reducedMotion = environment_.reducedMotion;
  around.pet = atHome ? inGarden(pet.controller == Controller::Game ? fair_.petAt() : garden.position())
                      : onPage(pet.feet);
  around.petFlipped = atHome ? garden.facesLeft() : pet.flipped;
  around.petAloft = atHome ? !garden.grounded() : !pet.ground;
  around.petAsleep = atHome ? garden.state() == garden::State::Sleep : pet.asleep;
  around.ledge = pet.ground.value_or(Rect{});
  around.pointer.reset();
  if (const auto pointer = page.pointer) {
    around.pointer =
        environment_.overGarden(*pointer) ? inGarden(environment_.toGarden(*pointer)) : onPage(*pointer);
  }
  around.viewport = {page.width, page.height};
  around.scale = page.scale;
  return around;
}

void Home::show(const door::PetFacts& pet, Scene& scene) const {
  gifts_.show(scene);
  birds_.show(scene);
  fair_.show(scene);
  if (environment_.hasGarden) nursery_.show(scene);
  sights_.show(environment_, scene);
  household_.show(factsOf(pet), scene);
  seating_.show(scene);
  // A paused world has yet to notice that the trick was cut short.
  if (pet.controller >= Controller::Guide && !scene.posed) trick_.show(scene, environment_.page.scale);
}

int Home::ticksUntilChange(const door::PetFacts& pet) const {
  return std::min({trick_.wanted() ? kBeat : history_.ticksUntilChange(environment_),
                   gifts_.ticksUntilChange(earning(giftsWait(pet.absent))),
                   household_.ticksUntilChange(factsOf(pet)), birds_.ticksUntilChange(),
                   sights_.ticksUntilChange(), fair_.ticksUntilChange(), nursery_.ticksUntilChange(),
                   seating_.ticksUntilChange()});
}

door::Status Home::status() const {
  door::Status status{.stats = environment_.hasGarden ? household_.garden().stats() : Stats{},
                      .health = household_.care().health(),
                      .hygiene = household_.care().hygiene(),
                      .tickets = household_.market().tickets(),
                      .age = history_.age(environment_),
                      .bond = history_.bond()};
  for (std::size_t i = 0; i < status.items.size(); ++i) {
    status.items[i] = household_.market().count(static_cast<Item>(i));
  }
  return status;
}

void Home::describe(Archive& archive) {
  archive.object("gifts", gifts_);
  archive.object("home", household_);
  archive.object("birds", birds_);
  archive.object("fair", fair_);
  archive.object("nursery", nursery_);
  archive.object("sights", sights_);
  diary_.describe(archive, gifts_.latestDay());
  if (archive.loading()) history_.forget(gifts_.latestDay());
  archive.object("history", history_);
}

List<door::Friend> Home::residents() const {
  return environment_.hasGarden ? nursery_.residents() : List<door::Friend>{};
}

void Home::keepFriendsOf(const door::Home& replaced) {
  replace(seating_, static_cast<const Home&>(replaced).seating_);  // NOLINT(*-static-cast-downcast)
}

void Home::resume(const door::Home& replaced) {
  // A world is only ever replaced by one with the same kind of home.
  gifts_.offerAs(static_cast<const Home&>(replaced).gifts_);  // NOLINT(*-static-cast-downcast)
}

}  // namespace gardenling::home
