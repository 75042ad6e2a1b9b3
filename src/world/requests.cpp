// What a site or a visitor may ask of the world. Each request goes to whichever side of the door it is for.
#include <utility>

#include "world/world.hpp"

namespace gardenling::world {

void World::senseVisitor(std::optional<Point> pointer) {
  if (pointer) environment_->page.pointer = pointer;
  if (visitor_.stir() && place() == body::Place::Page) first().raise(graph::Event::Back);
  finishRequest();
}

void World::use(std::shared_ptr<const graph::PetFile> file, bool atStart) {
  first().use(std::move(file));
  if (atStart && !dead()) first().beginOnThePage();
  finishRequest();
}

Outcome World::grab(std::optional<Point> grip) {
  if (dead()) return refused("dead");
  first().grab(feet(), grip, outbox_);
  finishRequest();
  return kAccepted;
}

void World::drop(Point speed) {
  first().drop(speed, outbox_);
  finishRequest();
}

void World::putBack() {
  first().putBack(home_ ? home_->waypoint() : kFrontGarden);
  finishRequest();
}

void World::moveTo(Point feet) {
  if (dead()) return;
  first().moveTo(feet);
  finishRequest();
}

void World::goHome() {
  first().sendHome(outbox_);
  finishRequest();
}

Outcome World::goOut() {
  const Outcome outcome = dead() ? refused("dead") : first().sendOut(feet());
  finishRequest();
  return outcome;
}

Outcome World::goTo(const std::optional<Rect>& target, bool cut) {
  const Outcome outcome = dead() ? refused("dead") : first().goTo(target, cut, feet());
  finishRequest();
  return outcome;
}

Outcome World::perform(std::string_view sprite, int ticks) {
  const Outcome outcome = dead() ? refused("dead") : first().perform(sprite, ticks, feet());
  finishRequest();
  return outcome;
}

void World::aim(const Rect& target, bool cut) {
  first().aim(target, cut);
  finishRequest();
}

void World::release() {
  first().release();
  finishRequest();
}

void World::leadTo(int node) {
  first().leadTo(node, feet());
  finishRequest();
}

void World::introduce() {
  first().introduce(feet());
  finishRequest();
}

void World::touch(graph::Event event) {
  first().touch(event, outbox_);
  if (pet().atHome() && pet().controller() != Controller::Game) home_->touchPet(outbox_);
  finishRequest();
}

void World::signal(std::string_view name) {
  first().signal(name, feet());
  finishRequest();
}

void World::press(Role role, int id) {
  if (home_) home_->press(role, id, petFacts(), outbox_);
}

void World::bringPetHome() {
  first().putHome(kFrontGarden);
  handOver();
}

void World::giftsChanged(bool news) {
  if (news && place() == body::Place::Page) first().raise(graph::Event::Gift);
  finishRequest();
}

}  // namespace gardenling::world
