// What a site or a visitor may ask of the world. Each request goes to whichever side of the door it is for.
#include <utility>

#include "world/world.hpp"

namespace gardenling::world {

void World::senseVisitor(std::optional<Point> pointer) {
  if (pointer) environment_->page.pointer = pointer;
  const bool back = visitor_.stir();
  for (roam::Pet& each : pets_) {
    if (back && each.place() == body::Place::Page) each.raise(graph::Event::Back);
  }
  finishRequest();
}

void World::use(std::shared_ptr<const graph::PetFile> file, bool atStart) {
  first().use(std::move(file));
  if (atStart && !dead()) first().beginOnThePage();
  finishRequest();
}

Outcome World::grab(Target target, std::optional<Point> grip) {
  roam::Pet* lifted = petOf(target);
  if (lifted == &pet() && dead()) return refused("dead");
  if (lifted == nullptr && !(target.isToy() && toys_.grab(target.id, grip))) return refused("no-target");
  // The hand holds one thing at a time.
  if (lifted != nullptr) toys_.putBack();
  putPetsBack(lifted);
  if (lifted != nullptr) lifted->grab(feetOf(*lifted), grip, outbox_);
  finishRequest();
  return kAccepted;
}

Target World::takeToy(Role kind, std::optional<Point> at) {
  putBack();
  return {kind, toys_.take(kind, at)};
}

void World::drag(Point grip) {
  for (roam::Pet& each : pets_) each.drag(grip);
  toys_.drag(grip);
}

void World::drop(std::optional<Point> speed, bool byMouse) {
  for (roam::Pet& each : pets_) each.drop(speed.value_or(Point{}), outbox_);
  toys_.drop(speed, byMouse, outbox_);
  finishRequest();
}

void World::putBack() {
  putPetsBack(nullptr);
  toys_.putBack();
  finishRequest();
}

void World::putPetsBack(const roam::Pet* except) {
  for (roam::Pet& each : pets_) {
    if (&each != except) each.putBack(home_ && each.id() == 0 ? home_->waypoint() : kFrontGarden);
  }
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

void World::touch(Target target, graph::Event event) {
  if (target.role == Role::Friend) {
    roam::Pet* touched = petOf(target);
    if (touched == nullptr) return;
    touched->touch(event, outbox_);
    if (touched->atHome()) press(target.role, target.id);
    return finishRequest();
  }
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
  if (role == Role::Seedling) gatherResidents();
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
