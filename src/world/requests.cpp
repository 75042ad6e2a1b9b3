// What a site or a visitor may ask of the world. Each request goes to whichever side of the door it is for.
#include <utility>

#include "world/world.hpp"

namespace gardenling::world {

void World::senseVisitor(std::optional<Point> pointer) {
  const Change change(*this);
  if (pointer) environment_->page.pointer = pointer;
  if (visitor_.stir()) raise(graph::Event::Back);
}

void World::use(std::shared_ptr<const graph::PetFile> file, bool atStart) {
  const Change change(*this);
  change.pet().use(std::move(file));
  if (atStart && !dead(pet())) change.pet().beginOnThePage();
}

Outcome World::grab(Target target, std::optional<Point> grip) {
  roam::Pet* lifted = petOf(target);
  if (lifted != nullptr && dead(*lifted)) return refused("dead");
  if (lifted == nullptr && !(target.isToy() && toys_.grab(target.id, grip))) return refused("no-target");
  const Change change(*this);
  // The hand holds one thing at a time.
  if (lifted != nullptr) toys_.putBack();
  putPetsBack(lifted);
  if (lifted != nullptr) lifted->grab(feetOf(*lifted), grip, outbox_);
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
  const Change change(*this);
  for (roam::Pet& each : change.pets()) each.drop(speed.value_or(Point{}), outbox_);
  toys_.drop(speed, byMouse, outbox_);
}

void World::putBack() {
  const Change change(*this);
  putPetsBack(nullptr);
  toys_.putBack();
}

void World::putPetsBack(const roam::Pet* except) {
  for (roam::Pet& each : pets_) {
    if (&each != except) each.putBack(home_->waypoint(each.id()));
  }
}

void World::moveTo(Point feet) {
  if (!dead(pet())) change().pet().moveTo(feet);
}

void World::goHome() { change().pet().sendHome(outbox_); }

Outcome World::goOut() { return dead(pet()) ? refused("dead") : change().pet().sendOut(feetOf(pet())); }

Outcome World::goTo(const std::optional<Rect>& target, bool cut) {
  return dead(pet()) ? refused("dead") : change().pet().goTo(target, cut, feetOf(pet()));
}

Outcome World::perform(std::string_view sprite, int ticks) {
  return dead(pet()) ? refused("dead") : change().pet().perform(sprite, ticks, feetOf(pet()));
}

void World::aim(const Rect& target, bool cut) { change().pet().aim(target, cut); }

void World::release() { change().pet().release(); }

void World::leadTo(int node) { change().pet().leadTo(node, feetOf(pet())); }

void World::introduce() { change().pet().introduce(feetOf(pet())); }

void World::touch(Target target, graph::Event event) {
  roam::Pet* touched = petOf(target);
  if (touched == nullptr) return;
  const Change change(*this);
  touched->touch(event, outbox_);
  if (kHomesExist && touched->id() == 0)
    change.home().fuss(event == graph::Event::Click, petFacts(), outbox_);
  if (touched->atHome() && touched->controller() != Controller::Game)
    change.home().touchPet(touched->id(), outbox_);
}

void World::signal(std::string_view name) {
  const Change change(*this);
  for (roam::Pet& each : change.pets()) each.signal(name, feetOf(each));
}

void World::press(Role role, int id) { change().home().press(role, id, petFacts(), outbox_); }

}  // namespace gardenling::world
