// How a pet goes out and comes home.
#include "roam/pet.hpp"

namespace gardenling::roam {

// Whatever it was doing is over, and a new visit to the page begins.
void Pet::beginVisit(bool outing) {
  outings_.leave(outing);
  endGuiding();
  runner_.stop();
  reaction_ = introLeft_ = excused_ = 0;
  pinned_ = putDown_ = false;
  stopPlaying();
}

void Pet::beginOnThePage() {
  beginVisit(false);
  if (place() != body::Place::Garden && !body_.boundForHome()) return;
  body_.standOnFloor();
  keepToRoom(true);
}

void Pet::takeOuting(Point feet) {
  beginVisit(true);
  comeOut(feet, kCalledOutTicks);
}

void Pet::sendHome(Outbox& outbox) {
  if (!hasHome()) return;
  endGuiding();
  drop({}, outbox);
  introLeft_ = excused_ = 0;
  stopPlaying();
  sitsOut_ = true;
  outings_.keepIn();
  if (!atHome()) outings_.callHome();
}

Outcome Pet::availability() const {
  if (controller_ == Controller::Faint) return refused("fainted");
  if (controller_ == Controller::Game) return refused("playing");
  if (controller_ == Controller::Hand) return refused("held");
  return kAccepted;
}

Outcome Pet::sendOut(Point feet) {
  if (const Outcome outcome = availability(); !outcome.ok()) return outcome;
  introLeft_ = 0;
  endGuiding();
  outings_.letOut();
  if (atHome()) {
    beginVisit(false);
    comeOut(feet, kPutDownTicks);
  } else {
    turnBack();
  }
  return kAccepted;
}

void Pet::putHome(Waypoint arrival) {
  beginVisit(false);
  arrival_ = arrival;
  body_.stayHome();
}

void Pet::headHome() {
  if (runner_.node() != nullptr && !body_.finishEarly()) return;
  runner_.stop();
  const Point door = environment_->toVisible(positionOf(kFrontGarden));
  arrival_ = nearestWaypoint(environment_->toGarden(door));
  body_.headFor(environment_->toVisible(positionOf(arrival_)));
}

void Pet::turnBack() {
  if (!kHomesExist || !outings_.homeward()) return;
  beginVisit(false);
  if (body_.boundForHome()) body_.leapOut(body_.feet());
}

void Pet::introduce(Point feet) {
  if (controller_ == Controller::Game || controller_ == Controller::Hand || controller_ == Controller::Faint)
    return;
  runner_.stop();
  reaction_ = waved_ = 0;
  if (!atHome()) {
    turnBack();
    if (place() == body::Place::Page && body_.finishEarly()) body_.begin(Motion::Stand);
  } else if (environment_->allowsOutings()) {
    outings_.leaveBriefly();
    const body::Page& page = environment_->page;
    const Rect dock = page.garden.value_or(page.button.value_or(Rect{feet.x, feet.y, 0, 0}));
    const int gap = body_.terrain().size.x * 3 / 2;
    const int x = dock.x + dock.width / 2 > page.width / 2 ? dock.x - gap : dock.right() + gap;
    body_.leapOutTo(feet, {x, dock.bottom()});
  }
  introLeft_ = kIntroTicks;
}

}  // namespace gardenling::roam
