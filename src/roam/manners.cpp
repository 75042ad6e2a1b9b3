// How a pet keeps out of a reader's way.
#include <algorithm>

#include "roam/pet.hpp"

namespace gardenling::roam {
namespace {

// In art pixels: the least of a peeking pet that is seen.
constexpr int kLeastPeek = 7;

}  // namespace

body::Manners Pet::manners() const {
  using body::Manners;
  // A site's own graph decides for itself where the pet goes.
  if (file()->hasOwnGraph) return id() == 0 ? Manners::None : Manners::OffControls;
  const bool excused = excused_ > 0 || introLeft_ > 0 || guiding_.stay > 0;
  if (!environment_->polite || excused) return Manners::OffControls;
  return id() == 0 ? Manners::OffContent : Manners::InMargins;
}

body::Terrain Pet::readersPage() const {
  body::Terrain terrain = body_.terrain();
  const bool asWritten = id() == 0 && file()->hasOwnGraph;
  if (environment_->polite && !asWritten) terrain.manners = body::Manners::OffContent;
  return terrain;
}

std::optional<body::Foothold> Pet::roomNear(Point feet, bool marginOnly) const {
  const body::Terrain terrain = readersPage();
  const auto margin = terrain.marginNear(feet.x);
  if (!margin) return marginOnly ? std::nullopt : terrain.freeSpotNear(feet);
  return body::Foothold{body::kViewport, {margin->nearest(feet.x) * kFine, 0}};
}

void Pet::comeOut(Point feet, int excusedTicks) {
  const bool polite = readersPage().polite();
  // Friends share out the margins on both sides.
  const Point near{id() % 2 == 0 ? feet.x : environment_->page.width - feet.x, feet.y};
  const auto room = polite ? roomNear(near, id() != 0) : std::nullopt;
  if (room) return body_.springTo(*room, feet);
  if (polite) excused_ = excusedTicks;
  body_.leapOut(feet);
}

void Pet::passExcusedTime() {
  if (toy() != 0) excused_ = std::max(excused_, kCalledOutTicks);
  if (excused_ > 0 && place() == body::Place::Page) --excused_;
  body_.mind(manners());
}

bool Pet::keepToRoom(bool cut) {
  // The place that the visitor chose has scrolled away.
  if (body_.slipped() && putDown_) excused_ = 0;
  body_.mind(manners());
  const body::Terrain& terrain = body_.terrain();
  const bool free =
      controller_ == Controller::Graph || controller_ == Controller::Play || body_.slipped() || cut;
  if (!free || toy() != 0 || (body_.inFlight() && !body_.slipped())) return false;
  const Point feet = body_.feet();
  const bool unwanted = id() != 0 && hasHome() && !hasRoom_ && excused_ == 0;
  if (!unwanted && !(terrain.polite() && (body_.slipped() || terrain.covers(feet)))) return false;

  // Another gap in the text would soon scroll away too, so it tries one only after a wait.
  const bool waiting = peeks() && !cut;
  if (waiting && (outings_.keptIn() || !hasRoom_)) return false;
  const std::optional<Point> from = cut ? std::nullopt : std::optional{feet};
  stopPlaying();
  pinned_ = false;
  if (const auto room = roomNear(feet, id() != 0 || !(waiting || cut))) {
    body_.springTo(*room, from);
    return true;
  }
  outings_.waitForRoom();
  if (hasHome()) {
    outings_.callHome();
    arrival_ = kFrontGarden;
    body_.leapHome(environment_->toVisible(positionOf(arrival_)));
  } else {
    const int width = environment_->page.width;
    const int side = 2 * environment_->page.door.x < width ? width : 0;
    body_.springTo({body::kViewport, {terrain.keepInView({side * kFine, 0}).x, 0}}, from);
  }
  return true;
}

bool Pet::peeks() const {
  return !hasHome() && body_.terrain().polite() && body_.atRest() && !body_.onLedge() &&
         body_.touches(Surface::Wall) && body_.terrain().covers(body_.feet());
}

void Pet::showPeeking(Figure& figure) const {
  const body::Page& page = environment_->page;
  const Point size = body_.terrain().size;
  const bool onRight = 2 * figure.at.x > page.width;
  // Only the first pet is seen there.
  int seen = id() == 0 ? size.x : -size.x;
  const auto reaches = [&] {
    const Rect shown{onRight ? page.width - seen : 0, page.height / 2, seen, page.height / 2};
    return body::firstIn(page.content, shown) != nullptr || body::firstIn(page.avoid, shown) != nullptr;
  };
  while (seen > kLeastPeek * page.scale && reaches()) seen -= page.scale;
  figure.at.x += (onRight ? 1 : -1) * (size.x - seen);
  figure.flipped = onRight;
}

}  // namespace gardenling::roam
