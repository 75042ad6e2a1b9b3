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
  if (atStart) introLeft_ = 0;
  if (atStart && !gone()) page_.beginAtStart();
  follow();
}

Outcome World::grab(std::optional<Point> grip) {
  if (gone()) return refused("dead");
  introLeft_ = 0;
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
  const Point size = page_.body().page().petSize;
  const Point at = feet();
  const Rect button = environment_.button.value_or(Rect{});
  // Its middle may be a little outside the button, since the viewport's edges keep it from the very corner.
  const Rect target{button.x - size.x / 4, button.y - size.y / 4, button.width + size.x / 2,
                    button.height + size.y / 2};
  page_.letGo(at, speed, environment_);
  if (environment_.hasGarden && !button.empty() && target.contains(at - Point{0, size.y / 2})) {
    page_.outings().keepIn();
    page_.leapHome({button.x + button.width / 2, button.bottom()});
  } else if (!page_.outings().homeward()) {
    page_.outings().letOut();
  }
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
  introLeft_ = 0;
  page_.letGo(feet, {}, environment_);
  page_.pin();
  if (!page_.outings().homeward()) page_.outings().letOut();
  follow();
}

void World::goHome() {
  if (!environment_.hasGarden) return;
  introLeft_ = 0;
  drop({});
  page_.outings().keepIn();
  if (place_ != body::Place::Garden) page_.callHome();
}

Outcome World::goOut() {
  if (gone()) return refused("dead");
  if (environment_.hasGarden && home_.down()) return refused("fainted");
  if (playing_) return refused("playing");
  if (place_ == body::Place::Held) return refused("held");
  introLeft_ = 0;
  page_.outings().letOut();
  if (place_ == body::Place::Garden) {
    page_.leapOut(feet(), false);
  } else {
    page_.turnBack();
  }
  follow();
  return kAccepted;
}

void World::introduce() {
  if (playing_ || place_ == body::Place::Held || (environment_.hasGarden && home_.down())) return;
  introLeft_ = kIntroTicks;
  waved_ = 0;
  if (place_ != body::Place::Garden || environment_.allowsOutings()) {
    page_.takeTheFloor(feet(), environment_);
  } else {
    home_.leave(outbox_);
  }
  follow();
}

void World::touch(graph::Event event) {
  introLeft_ = 0;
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
  introLeft_ = 0;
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
  introLeft_ = 0;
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
