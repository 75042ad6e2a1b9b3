// What a site or a visitor may ask of the world.
#include <algorithm>
#include <utility>

#include "world/world.hpp"

namespace gardenling::world {

void World::notice(std::optional<Point> pointer) {
  page_.notice(pointer);
  follow();
}

void World::use(std::shared_ptr<const graph::PetFile> file, bool atStart) {
  page_.use(std::move(file), environment_);
  if (atStart && !gone()) page_.beginAtStart();
  follow();
}

Outcome World::grab(std::optional<Point> grip) {
  if (gone()) return refused("dead");
  if (place_ != body::Place::Held) {
    liftedAtHome_ = place_ == body::Place::Garden;
    liftedAt_ = feet();
  }
  // At home it may be drawn smaller, or beside its feet (in the tub), so it comes up held by the middle.
  const Point middle{0, page_.body().page().petSize.y / 2};
  page_.hold(grip && liftedAtHome_ ? *grip + middle : feet(), grip.value_or(feet()));
  outbox_.play(Sound::Lift);
  follow();
  return kAccepted;
}

void World::drop(Point speed) {
  if (place_ != body::Place::Held) return;
  if (speed != Point{}) outbox_.play(Sound::Throw);
  page_.letGo(feet(), speed, environment_);
  follow();
}

void World::putBack() {
  if (place_ != body::Place::Held) return;
  if (!liftedAtHome_ || !environment_.hasGarden) {
    page_.release(liftedAt_, {});
  } else {
    page_.putHome(home_.garden().node());
  }
  follow();
}

void World::moveTo(Point feet) {
  if (gone()) return;
  page_.letGo(feet, {}, environment_);
  follow();
}

void World::goHome() {
  if (!environment_.hasGarden || place_ == body::Place::Garden) return;
  drop({});
  page_.callHome();
}

void World::touch(graph::Event event) {
  if (place_ == body::Place::Garden) {
    if (!playing_) home_.poke(outbox_);
    return;
  }
  page_.touch(event, outbox_);
  follow();
}

void World::signal(std::string_view name) {
  // The graph runs only on the page, so a pet at home comes out to answer.
  const bool atHome = place_ == body::Place::Garden;
  if ((atHome && (playing_ || home_.down())) || !page_.raise(graph::Event::Signal, name)) return;
  if (atHome) page_.leapOut(feet(), true);
  follow();
}

void World::press(Role role, int id) {
  if (role == Role::Bird) birds_.poke(id, surroundings(), outbox_);
  if (role == Role::Mess) tend(care::Action::Clean);
  if (role == Role::Magpie) fair_.invite(surroundings(), outbox_);
  if (role == Role::Feather && birds_.collectFeather(id, outbox_).ok()) home_.market().add(Item::Feather);
}

void World::unlock(GiftSet gifts, garden::GiftSource source) {
  const bool news = !(gifts - gifts_.owned()).empty() && source != garden::GiftSource::Quiet;
  gifts_.unlock(gifts, source, outbox_);
  if (news && place_ == body::Place::Page) page_.raise(graph::Event::Gift);
  follow();
}

Outcome World::adopt() {
  const Outcome outcome = home_.adopt(homeFacts());
  outbox_.saveDue = outbox_.saveDue || outcome.ok();
  return outcome;
}

Outcome World::feedBird(int id, Item item) {
  if (home_.market().count(item) == 0) return refused("not-in-inventory");
  const Outcome outcome = birds_.feed(id, item, outbox_);
  return outcome.ok() ? spend(item) : outcome;
}

Outcome World::giveSnack(Item item) {
  if (home_.market().count(item) == 0) return refused("not-in-inventory");
  const Outcome outcome = fair_.give(item, outbox_);
  return outcome.ok() ? spend(item) : outcome;
}

Outcome World::play() {
  if (environment_.hasGarden && !home_.mayPlay().ok()) return home_.mayPlay();
  if (place_ == body::Place::Held) return refused("held");
  const Outcome outcome = fair_.play(home_.market().count(Item::Token) > 0, surroundings(), outbox_);
  if (!outcome.ok()) return outcome;
  page_.putHome(kFrontGarden);
  notePlace();
  home_.leave(outbox_);
  playing_ = true;
  return spend(Item::Token);
}

Outcome World::quitGame() {
  const Outcome outcome = fair_.abandon(outbox_);
  if (playing_) endGame();
  return outcome;
}

Outcome World::spend(Item item) {
  outbox_.saveDue = true;
  return home_.market().take(item);
}

}  // namespace gardenling::world
