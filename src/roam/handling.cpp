// What the visitor's hand and the site's script do to a pet.
#include "roam/pet.hpp"

namespace gardenling::roam {

void Pet::grab(Point feet, std::optional<Point> grip, Outbox& outbox) {
  if (controller_ != Controller::Hand) {
    liftedAtHome_ = atHome();
    liftedAt_ = feet;
  }
  beginVisit(false);
  // At home it may be drawn smaller, or beside its feet (in the tub), so it comes up held by the middle.
  const Point middle{0, body_.terrain().size.y / 2};
  body_.hold(grip && liftedAtHome_ ? *grip + middle : feet, grip.value_or(feet));
  outbox.play(Sound::Lift);
}

void Pet::drop(Point speed, Outbox& outbox) {
  if (controller_ != Controller::Hand) return;
  if (speed != Point{}) outbox.play(Sound::Throw);
  const Point size = body_.terrain().size;
  const Point middle = body_.feet() - Point{0, size.y / 2};
  letGo(body_.feet(), speed);
  putDown_ = pinned_ = !file()->hasOwnGraph;

  const Rect button = environment_->page.button.value_or(Rect{});
  // Its middle may be a little outside the button, since the viewport's edges keep it from the very corner.
  const Rect target{button.x - size.x / 4, button.y - size.y / 4, button.width + size.x / 2,
                    button.height + size.y / 2};
  if (hasHome() && !button.empty() && target.contains(middle)) {
    arrival_ = kFrontGarden;
    sitsOut_ = true;
    outings_.keepIn();
    outings_.callHome();
    body_.leapHome({button.x + button.width / 2, button.bottom()});
  }
  if (!outings_.homeward() && !environment_->reducedMotion && raise(graph::Event::Drop)) body_.setCourse({});
}

void Pet::putBack(Waypoint atHome) {
  if (controller_ != Controller::Hand) return;
  if (liftedAtHome_ && hasHome()) return putHome(atHome);
  beginVisit(false);
  body_.letGo(liftedAt_, {});
}

void Pet::moveTo(Point feet) {
  letGo(feet, {});
  pinned_ = true;
}

// It falls, or, over the garden, lands at the nearest waypoint.
void Pet::letGo(Point feet, Point speed) {
  beginVisit(false);
  body_.letGo(feet, speed);
  excused_ = kPutDownTicks;
  const Point middle = feet - Point{0, body_.terrain().size.y / 2};
  const bool overGarden = environment_->overGarden(feet - Point{0, 1}) || environment_->overGarden(middle);
  if (!overGarden || !hasHome()) return outings_.letOut();
  arrival_ = nearestWaypoint(environment_->toGarden(feet));
  outings_.callHome();
  body_.leapHome(environment_->toVisible(positionOf(arrival_)));
}

void Pet::touch(graph::Event event, Outbox& outbox) {
  introLeft_ = 0;
  showHearts();
  if (atHome()) return;
  outbox.play(Sound::Happy, outfit().look);
  if (pastime() == Pastime::Company || pastime() == Pastime::Rest) stopPlaying();
  if (!free() || (!outings_.homeward() && pastime() == Pastime::None && !guiding_.inControl && raise(event)))
    return;
  reaction_ = kHappyTicks;
  startled_ = false;
  if (dozing()) runner_.finished();
}

void Pet::greet(Outbox& outbox) {
  // A site's own graph has its own words.
  if (file()->hasOwnGraph) return;
  showHearts();
  // With a home it has a history, which has more to say.
  if (!kHomesExist) outbox.say(kPetByLabel, "pet.greeting", kRemarkTicks);
  outbox.play(Sound::Happy);
}

void Pet::startle(Outbox& outbox) {
  if (!free() || reaction_ > 0) return;
  outbox.play(Sound::Startled);
  reaction_ = kStartledTicks;
  startled_ = true;
}

void Pet::signal(std::string_view name, Point feet) {
  if (detained() || !raise(graph::Event::Signal, name)) return;
  introLeft_ = 0;
  handToGraph();
  stopPlaying();
  // The graph runs only on the page, so a pet at home comes out to answer.
  if (atHome()) takeOuting(feet);
}

}  // namespace gardenling::roam
