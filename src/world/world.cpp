// The order of one tick, and the facts that pass between the features. Requests are in requests.cpp.
#include "world/world.hpp"

#include <algorithm>
#include <utility>

#include "base/archive.hpp"

namespace gardenling::world {

using body::Place;

World::World(std::uint32_t seed, const Environment& environment, std::shared_ptr<const graph::PetFile> file)
    : gifts_(seed), home_(seed, environment.pace), page_(seed, std::move(file)), birds_(seed), fair_(seed) {
  sense(environment);
}

void World::sense(const Environment& environment) {
  environment_ = environment;
  gifts_.offer(environment.lent, environment.album);
  if (environment.day >= 0) {
    gifts_.setDay(environment.day);
    home_.market().setDay(environment.day);
  }
  fair_.fit(environment.windowed ? environment.window : Point{kSceneWidth, kSceneHeight});
  page_.sense(environment);
  follow();
}

void World::run(int ticks) {
  for (int i = 0; i < ticks; ++i) step();
}

void World::step() {
  ++outbox_.now;
  const GiftSet before = gifts_.owned();
  gifts_.step(earning(), outbox_);
  if (gifts_.owned() != before && place_ == Place::Page) page_.raise(graph::Event::Gift);
  if (gifts_.takeCompletion()) home_.celebrate();
  stepPet();
  stepCompanions();
}

void World::stepIntro() {
  if (!introducing()) return;
  if (place_ == Place::Garden || page_.body().sprite().empty()) waved_ = std::min(waved_ + 1, kWaveTicks);
  introLeft_ = absent_ || home_.down() ? 0 : introLeft_ - 1;
  const bool cameOut = place_ != Place::Garden && environment_.allowsOutings();
  if (!introducing() && cameOut && !livesOut()) page_.callHome();
}

bool World::freeToLeave() const {
  // No pastime is worth being out of sight for, or missing a short visit for.
  const bool eager = livesOut() || (page_.outings().first() && home_.mayPlay().ok() && !home_.care().sick());
  return !introducing() && (eager ? home_.couldLeave(environment_.care) : home_.freeForOuting());
}

void World::stepPet() {
  stepIntro();
  page_.outings().passTime();
  home_.step(homeFacts(), outbox_);
  if (place_ == Place::Garden) {
    const bool mayRoam = environment_.allowsOutings() && !absent_ && !playing_;
    if (!page_.stepAtHome(mayRoam, livesOut()) || !freeToLeave()) return;
    page_.leapOut(feet(), true);
  } else if (gone()) {
    page_.putHome(kFrontGarden);
  } else {
    gifts_.unlock(page_.step(pageFacts(), outbox_), garden::GiftSource::Graph, outbox_);
  }
  notePlace();
}

void World::stepCompanions() {
  // Companions think on the beat. Between beats only the game and a ledge need fresh facts.
  const bool idle =
      outbox_.now % kBeat != 0 && !playing_ && place_ == Place::Garden && !surroundings_.pet.onPage;
  const Surroundings& around = idle ? surroundings_ : surroundings();
  const birds::Intents birds = birds_.step(around, outbox_);
  if (birds.feathers > 0) home_.market().add(Item::Feather, birds.feathers);
  if (birds.scuffle) fair_.scuffleAt(*birds.scuffle, around, outbox_);
  if (birds.startlePet && !playing_) {
    if (place_ == Place::Garden) {
      home_.startle(outbox_);
    } else {
      page_.startle(outbox_);
    }
  }
  const fair::Intents fair = fair_.step(around, outbox_);
  if (fair.tickets > 0 || fair.tokens > 0) {
    home_.market().earn(fair.tickets);
    home_.market().add(Item::Token, fair.tokens);
    outbox_.saveDue = true;
  }
  if (playing_ && !fair_.playing()) endGame();
}

void World::endGame() {
  playing_ = false;
  home_.played(homeFacts(), outbox_);
  if (place_ == Place::Garden) home_.arrive(nearestWaypoint(fair_.petAt()));
}

void World::settle(int ticks) {
  for (int i = 0; i < ticks && place_ == Place::Air; ++i) {
    gifts_.unlock(page_.settle(pageFacts(), outbox_), garden::GiftSource::Graph, outbox_);
    notePlace();
  }
}

void World::catchUp(int ticks) {
  Outbox unread = std::exchange(outbox_, Outbox{.now = tick()});
  absent_ = true;
  surroundings();
  run(std::min(ticks, kLongestAbsence));
  absent_ = false;
  page_.visitor().lookAgain();
  surroundings();
  unread.now = tick();
  outbox_ = std::move(unread);
}

void World::follow() {
  notePlace();
  gifts_.unlock(page_.proceed(pageFacts(), outbox_), garden::GiftSource::Graph, outbox_);
  birds_.rideLedge(surroundings());
}

void World::notePlace() {
  if (place() == place_) return;
  const Place left = std::exchange(place_, place());
  outbox_.record(PlaceRecord{body::kPlaceNames[static_cast<std::size_t>(place_)]});
  // Behind a folded dock nobody would see it walk there.
  if (place_ == Place::Garden) home_.arrive(livesOut() ? home_.destination(gifts_.owned()) : page_.arrival());
  if (left != Place::Garden) return;
  home_.leave(outbox_);
  if (playing_) quitGame();
}

HomeFacts World::homeFacts() const {
  Whereabouts where = Whereabouts::Taken;
  if (!environment_.hasGarden) {
    where = Whereabouts::Homeless;
  } else if (place_ == Place::Garden && !playing_) {
    where = Whereabouts::Home;
  } else if (place_ == Place::Page) {
    where = Whereabouts::Page;
  }
  return {.where = where,
          .pagePosition = where == Whereabouts::Home ? Point{} : page_.body().feet(),
          .owned = gifts_.owned(),
          .pace = environment_.pace,
          .care = environment_.care,
          .mortal = environment_.mortal,
          .absent = absent_,
          .livesOut = livesOut(),
          .posing = introducing()};
}

PageFacts World::pageFacts() const {
  const bool hasNeeds = environment_.hasGarden;
  return {.environment = environment_,
          .stats = hasNeeds ? home_.garden().stats() : Stats{},
          .health = home_.care().health(),
          .hygiene = home_.care().hygiene(),
          .owned = gifts_.owned(),
          .down = hasNeeds && home_.down(),
          .wantsHome = home_.wantsHome(),
          .needCalls = livesOut() ? home_.needsHome(environment_.care) : home_.needCalls(),
          .absent = absent_,
          .livesOut = livesOut(),
          .posing = introducing()};
}

const Surroundings& World::surroundings() {
  const body::Body& body = page_.body();
  const bool atHome = place_ == Place::Garden;
  const auto ground = body.ground();
  const auto pointer = body.page().pointer;
  Surroundings& around = surroundings_;
  around.owned = gifts_.owned();
  around.night = environment_.night();
  around.month = environment_.month;
  around.foraging = environment_.care != CareMode::Manual;
  around.absent = absent_;
  around.hasGarden = environment_.hasGarden;
  around.still = environment_.still;
  around.pet = atHome ? inGarden(playing_ ? fair_.petAt() : home_.garden().position()) : onPage(body.feet());
  around.petFlipped = atHome ? home_.garden().facesLeft() : body.flipped();
  around.petAloft = atHome ? !home_.garden().grounded() : !ground;
  around.petAsleep = atHome ? home_.garden().state() == garden::State::Sleep : page_.dozing();
  around.ledge = ground.value_or(Rect{});
  around.pointer.reset();
  if (pointer) {
    around.pointer =
        environment_.overGarden(*pointer) ? inGarden(environment_.toGarden(*pointer)) : onPage(*pointer);
  }
  around.viewport = {environment_.page.width, environment_.page.height};
  around.scale = environment_.page.scale;
  return around;
}

Point World::feet() const {
  return place_ == Place::Garden ? environment_.toVisible(home_.garden().position()) : page_.body().feet();
}

Scene World::scene() const {
  Scene scene;
  scene.tick = tick();
  scene.night = environment_.night();
  scene.still = environment_.still;
  gifts_.show(scene);
  if (place_ != Place::Garden) scene.pet.figure = page_.figure();
  birds_.show(scene);
  fair_.show(scene);
  home_.show(homeFacts(), scene);
  if (introducing() && waved_ < kWaveTicks && (place_ == Place::Garden || page_.body().sprite().empty())) {
    scene.pet.figure.sprite = "wave";
    scene.pet.figure.age = waved_;
  }
  // A mess must not hang in the air over the page's text, once its ledge has scrolled away.
  for (Actor& actor : scene.actors) {
    if (actor.role != Role::Mess || !actor.figure.onPage) continue;
    actor.figure.at = page_.body().page().restingPlace(actor.figure.at);
  }
  return scene;
}

int World::calmTicks() const {
  int untilOuting = environment_.outings && place_ == Place::Garden ? seconds(livesOut() ? 1 : 5) : kForever;
  if (introducing()) untilOuting = 1;
  return std::min({gifts_.calmTicks(earning()), home_.calmTicks(homeFacts()), page_.calmTicks(),
                   birds_.calmTicks(), fair_.calmTicks(), untilOuting});
}

void World::describe(Archive& archive) {
  archive.number("tick", outbox_.now, Tick{0}, kLastTick);
  archive.object("gifts", gifts_);
  archive.object("home", home_);
  archive.object("page", page_);
  archive.object("birds", birds_);
  archive.object("fair", fair_);
  archive.flag("liftedAtHome", liftedAtHome_);
  archive.point("liftedAt", liftedAt_, kFarthest);
  archive.number("introLeft", introLeft_, 0, kIntroTicks);
  archive.number("waved", waved_, 0, kWaveTicks);
  if (!archive.loading()) return;
  place_ = place();
  playing_ = fair_.playing();
}

void World::resume(const World& replaced) {
  outbox_.clear();
  if (const auto pointer = replaced.page_.body().page().pointer) page_.pointAt(*pointer);
  gifts_.offerAs(replaced.gifts_);
  sense(replaced.environment_);
}

}  // namespace gardenling::world
