// How the magpie comes, gets about and goes.
#include <algorithm>

#include "fair/magpie.hpp"

namespace gardenling::fair {
namespace {

// The front of the lawn, clear of the campfire and the other gifts. Lengths here are in art pixels.
constexpr Rect kPromenade{152, 211, 212, 2};
constexpr int kBesidePet = 28;
constexpr int kShortestStroll = 12;
constexpr int kLongestStroll = 64;
// Any further and it runs.
constexpr int kLongestAmble = 44;
constexpr int kOutOfSight = 24;
constexpr int kSwoop = 120;
constexpr int kScareRange = 64;
constexpr int kLongestExit = seconds(4);
constexpr int kShyTicks = seconds(8);

// The nearest place for it to stand: the promenade, or the viewport's bottom edge.
Spot footing(const Spot& near, const Surroundings& around) {
  if (const auto& perch = around.perch; near.onPage && perch)
    return {{std::clamp(near.at.x, perch->x * kFine, perch->right() * kFine), perch->y * kFine}, true};
  if (near.onPage) return {{around.inView(near).at.x, around.viewport.y * kFine}, true};
  return {{std::clamp(near.at.x, kPromenade.x * kFine, kPromenade.right() * kFine),
           std::clamp(near.at.y, kPromenade.y * kFine, kPromenade.bottom() * kFine)},
          false};
}

// Clear of a dock in either corner of all but a narrow window.
Spot pageSeat(const Surroundings& around) { return footing(onPage({around.viewport.x * 2 / 5, 0}), around); }

// Where a flight to or from that place leaves the picture: over the garden's top, or by the page's left edge.
Point offstage(const Spot& place, const Surroundings& around) {
  const int margin = around.length(-kOutOfSight, place);
  const int swoop = around.length(kSwoop, place);
  return place.onPage ? Point{margin, std::max(place.at.y, 0) - swoop}
                      : Point{std::max(place.at.x, 0) - swoop, margin};
}

}  // namespace

Spot Magpie::seat(const Surroundings& around) const {
  if (game_ == Game::Round && around.hasGarden) return kRingside;
  if (present() && spot_.onPage) return footing(spot_, around);
  if (game_ == Game::Quiz || !around.hasGarden || (verdict_ && spot_.onPage)) return pageSeat(around);
  const int petX = around.pet.onPage ? kSceneWidth / 2 * kFine : around.pet.at.x;
  return footing({{petX + kBesidePet * kFine, 0}, false}, around);
}

void Magpie::awaitVisit(Turn& turn) {
  if (game_ != Game::None || verdict_) {
    if (shy_ == 0) arrive(turn);
  } else if (pose_ == Pose::Away && ticks_ == 0) {
    ticks_ = turn.random.between(minutes(10), minutes(20));
    // It never lands on a site's page unasked.
    if (turn.around.hasGarden && !turn.around.absent && !turn.around.reducedMotion) arrive(turn);
  }
}

void Magpie::arrive(Turn& turn) {
  if (!verdict_) stay_ = turn.random.between(seconds(60), seconds(120));
  if (!verdict_ && game_ == Game::None) topic_ = Topic::Hello;
  glideTo(seat(turn.around), turn);
  turn.outbox.record(FairRecord{"arrive"});
}

void Magpie::invite(Turn& turn) {
  if (game_ == Game::None) spotlight_ = kSpotlightTicks;
  if (!present()) return arrive(turn);
  stay_ = std::max(stay_, seconds(60));
  if (game_ != Game::None) return;
  if (!topic_) topic_ = Topic::Chat;
  interrupt(kBusy | kFlying | kGameOver | kTalking);
}

void Magpie::leave(Turn& turn) {
  snack_.reset();
  topic_.reset();
  goal_ = offstage(spot_, turn.around);
  begin(Pose::Leave, turn.random.between(minutes(10), minutes(20)), turn);
  turn.outbox.record(FairRecord{"leave"});
}

void Magpie::scuffleAt(const Spot& spot, Turn& turn) {
  if (!present() || !turn.around.within(spot_, spot, kScareRange)) return;
  shy_ = kShyTicks;
  leave(turn);
}

void Magpie::glideTo(const Spot& goal, Turn& turn) {
  if (pose_ == Pose::Away || goal.onPage != spot_.onPage) spot_ = {offstage(goal, turn.around), goal.onPage};
  goal_ = goal.at;
  begin(Pose::Glide, 0, turn);
}

void Magpie::goTo(const Spot& goal, Turn& turn) {
  if (footing(spot_, turn.around) != spot_) return glideTo(goal, turn);
  goal_ = goal.at;
  begin(turn.around.within(spot_, goal, kLongestAmble) ? Pose::Walk : Pose::Run, 0, turn);
}

void Magpie::stroll(Turn& turn) {
  Random& random = turn.random;
  const int side = random.chance(1, 2) ? 1 : -1;
  const int across = turn.around.length(side * random.between(kShortestStroll, kLongestStroll), spot_);
  const int y = random.between(kPromenade.y, kPromenade.bottom()) * kFine;
  goTo(footing({{spot_.at.x + across, y}, spot_.onPage}, turn.around), turn);
}

void Magpie::keepFooting(Turn& turn) {
  if (!present()) return;
  if (!spot_.onPage) {
    if (!turn.around.hasGarden) glideTo(pageSeat(turn.around), turn);
    return;
  }
  // The window may have changed its size.
  goal_ = footing({goal_, true}, turn.around).at;
  if (!tagged(kFlying)) spot_ = footing(spot_, turn.around);
}

void Magpie::travel(Turn& turn) {
  const Surroundings& around = turn.around;
  // Art pixels in a beat. It slows as it lands, and gathers speed as it leaves.
  int step = around.length(pose_ == Pose::Walk ? 1 : 3, spot_);
  if (pose_ == Pose::Glide) step += distance(spot_.at, goal_) / 10;
  if (pose_ == Pose::Leave) step += around.length(std::min(age_, kLongestExit) / 4, spot_);
  if (goal_.x != spot_.at.x) flipped_ = goal_.x < spot_.at.x;
  spot_.at = around.reducedMotion ? goal_ : toward(spot_.at, goal_, step);

  if (pose_ != Pose::Leave) {
    if (spot_.at == goal_) rest(turn);
  } else if (spot_.at == goal_ || age_ >= kLongestExit || (!spot_.onPage && !around.hasGarden)) {
    pose_ = Pose::Away;
  }
}

}  // namespace gardenling::fair
