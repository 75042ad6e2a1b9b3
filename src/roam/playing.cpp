// A pet's part in a game. toys.cpp and company.cpp decide what that is.
#include <cstdlib>

#include "roam/pet.hpp"

namespace gardenling::roam {

bool Pet::mayPlay() const {
  const bool available = controller_ == Controller::Graph || controller_ == Controller::Play ||
                         controller_ == Controller::Homeward || controller_ == Controller::Intro;
  return available && place() == body::Place::Page && !sitsOut() && poseLeft("eat") == 0;
}

bool Pet::atLeisure() const {
  // The first pet's own graph may be showing the visitor something.
  const bool spokenFor =
      pinned_ || guiding_.post || outings_.homeward() || (id() == 0 && file()->hasOwnGraph);
  return controller_ == Controller::Graph && pastime() == Pastime::None && !spokenFor && reaction_ == 0 &&
         body_.ground() && !body_.makingWay();
}

void Pet::join(Pastime pastime, int toy) {
  if (part_.pastime == pastime && part_.toy == toy) return;
  // A toy is worth staying out for, so the stay begins again.
  if (toy != 0) beginVisit(outings_.ownIdea());
  runner_.stop();
  body_.halt();
  part_ = {pastime, toy};
  passExcusedTime();
}

body::Travel Pet::runTo(const body::Foothold& goal, int hurry) {
  const body::Terrain& terrain = body_.terrain();
  // A toy is worth crossing the text for, and a friend is not.
  const bool barred =
      toy() == 0 && !terrain.wayIsClear(body_.feet(), toPixels(terrain.locate(goal).value_or(Point{})));
  return barred ? body::Travel::NoWay : body_.travelTo(goal, hurry);
}

void Pet::pose(std::string_view sprite, int ticks, int across) {
  body_.halt();
  body_.face(across);
  part_ = {part_.pastime, part_.toy, sprite, ticks};
}

void Pet::finishWith(std::string_view sprite, int ticks, int across) {
  join(Pastime::Rest);
  pose(sprite, ticks, across);
}

void Pet::meet(Pet& first) {
  who_.newFor = 0;
  showHearts();
  first.showHearts();
}

void Pet::passPlayTime() {
  if (isNew()) --who_.newFor;
  if (part_.poseLeft == 0) return;
  ++part_.poseAge;
  if (--part_.poseLeft == 0 && pastime() == Pastime::Rest) stopPlaying();
}

void Pet::showPart(Figure& figure) const {
  if (pastime() == Pastime::Carry) {
    figure.sprite = "with-ball";
  } else if (part_.poseLeft > 0 && body_.atRest()) {
    figure.sprite = part_.pose;
    figure.age = part_.poseAge;
  }
}

void Pet::makeRoom(std::span<const Rect> crowd) {
  const bool free =
      controller_ == Controller::Graph && !pinned_ && !guiding_.post && (id() != 0 || !file()->hasOwnGraph);
  if (free || pastime() == Pastime::Rest) body_.makeWay(crowd);
}

void Pet::arrive() {
  if (hasHome() && (who_.grown() || !environment_->allowsOutings() || !hasRoom_)) return;
  // A step that shares no factor with the usual widths spreads any number of friends along the floor. The
  // first comes near the dock, where the pet can meet it without crossing the text.
  constexpr int kStride = 193;
  beginVisit(true);
  const body::Page& page = environment_->page;
  const int along = page.door.x - (id() - door::kFirstLentId + 1) % 10'000 * kStride;
  const Point feet{std::abs(along) % page.width, page.height};
  body_.letGo(feet, {});
  if (!readersPage().polite()) return;
  body_.springTo(roomNear(feet, true).value_or(body::Foothold{body::kViewport, {feet.x * kFine, 0}}), {});
  keepToRoom(true);
}

}  // namespace gardenling::roam
