// How a pet goes to a target, stays by it and performs.
#include <algorithm>
#include <climits>

#include "roam/pet.hpp"

namespace gardenling::roam {
namespace {

constexpr int kLongestStay = seconds(30);
// What is left of a stay once its bubble has gone.
constexpr int kShortStay = seconds(1) / 2;
// After this it makes one leap of the rest of the way, which takes a second at most.
constexpr int kLongestRun = seconds(2);
// In art pixels: an arm that points reaches this far out of the pet's box, and a hat this far up.
constexpr int kArm = 14;
constexpr int kHat = 8;

int sharedArea(const Rect& one, const Rect& other) {
  const int width = std::min(one.right(), other.right()) - std::max(one.x, other.x);
  const int height = std::min(one.bottom(), other.bottom()) - std::max(one.y, other.y);
  return std::max(width, 0) * std::max(height, 0);
}

}  // namespace

Post postBy(const Rect& target, const body::Terrain& terrain, std::optional<Side> usual) {
  const int scale = terrain.page->scale;
  const Point size = terrain.size + Point{0, kHat * scale};
  const int aside = size.x / 2 + kArm * scale;
  // Of a long thing, it shows the beginning.
  const int x = target.x + std::min(target.width / 2, 2 * size.x);
  const int y = target.y + std::min(target.height, 2 * size.y);
  const std::array<Point, 4> places{{{x, target.y},
                                     {target.x - aside, y},
                                     {target.right() + aside, y},
                                     {x, target.bottom() + size.y + kHat * scale / 2}}};

  Post best;
  int leastCost = INT_MAX;
  for (std::size_t i = 0; i < places.size(); ++i) {
    const Post post{static_cast<Side>(i),
                    toPixels(terrain.keepInView(toFine({places[i].x, std::max(places[i].y, size.y)})))};
    const int covered = sharedArea(target, {post.feet.x - aside, post.feet.y - size.y, 2 * aside, size.y});
    if (covered == 0 && post.side == usual) return post;
    const int cost = 2 * covered + (terrain.covers(post.feet) ? 1 : 0);
    if (cost >= leastCost) continue;
    leastCost = cost;
    best = post;
  }
  return best;
}

Outcome Pet::takeUpGuiding(Point feet) {
  if (const Outcome outcome = availability(); !outcome.ok()) return outcome;
  if (guiding_.inControl) return kAccepted;
  const Guiding before = guiding_;
  const bool cameFromHome = atHome() || outings_.homeward();
  turnBack();
  if (atHome()) {
    beginVisit(false);
    body_.leapOut(feet);
  }
  runner_.stop();
  reaction_ = introLeft_ = 0;
  guiding_ = before;
  guiding_.inControl = true;
  guiding_.cameFromHome = cameFromHome;
  guiding_.stay = std::max(guiding_.stay, kShortStay);
  return kAccepted;
}

Outcome Pet::goTo(const std::optional<Rect>& target, bool cut, Point feet) {
  if (!target && atHome()) return kAccepted;
  const Outcome outcome = takeUpGuiding(feet);
  if (!outcome.ok() || !target) return outcome;
  guiding_.stay = kLongestStay;
  guiding_.length = 0;
  setOutFor(postBy(*target, body_.terrain(), std::nullopt));
  aim(*target, cut);
  return outcome;
}

void Pet::setOutFor(const Post& post) {
  body_.leavePost();
  guiding_.post = post;
  guiding_.going = 0;
}

void Pet::aim(const Rect& target, bool cut) {
  if (!guiding_.post) return;
  const Post post = postBy(target, body_.terrain(), guiding_.post->side);
  // While the graph has the pet, nothing would take it round.
  const bool goesRound = post.side != guiding_.post->side;
  if (goesRound && guiding_.inControl) setOutFor(post);
  guiding_.post = post;
  body_.movePost(post.feet);
  if (guiding_.going && (cut || environment_->reducedMotion)) body_.standOnPost();
}

Outcome Pet::perform(std::string_view sprite, int ticks, Point feet) {
  const Outcome outcome = takeUpGuiding(feet);
  if (!outcome.ok()) return outcome;
  guiding_.sprite = sprite;
  guiding_.played = 0;
  guiding_.length = ticks;
  return outcome;
}

std::optional<GuidingProgress> Pet::guidingProgress() const {
  if (guiding_.stay == 0) return std::nullopt;
  GuidingProgress progress{guiding_.going.has_value(), guiding_.performing(), guiding_.held, std::nullopt};
  if (guiding_.post) {
    // With room for a leaf or a hat.
    const Point size{body_.terrain().size.x, body_.terrain().size.y * 4 / 3};
    progress.post = {guiding_.post->feet.x - size.x / 2, guiding_.post->feet.y - size.y, size.x, size.y};
  }
  return progress;
}

void Pet::release() {
  const bool goesHome = guiding_.inControl && guiding_.cameFromHome && !livesOut();
  const bool wasGuiding = guiding_.inControl;
  endGuiding();
  if (goesHome) outings_.callHome();
  if (wasGuiding) body_.comeDown();
}

void Pet::endGuiding() {
  body_.leavePost();
  guiding_ = {};
}

void Pet::handToGraph() {
  if (guiding_.going) endGuiding();
  guiding_.inControl = false;
  guiding_.length = 0;
}

void Pet::leadTo(int node, Point feet) {
  if (detained() || !runner_.leadTo(node)) return;
  introLeft_ = 0;
  handToGraph();
  if (atHome()) takeOuting(feet);
  turnBack();
}

void Pet::passGuidingTime(bool absent) {
  if (guiding_.stay == 0 || absent) return;
  if (guiding_.going) {
    ++*guiding_.going;
  } else if (guiding_.performing()) {
    guiding_.played += free() ? 1 : 0;
  } else if (guiding_.held && guiding_.stay <= kShortStay) {
    guiding_.stay = kShortStay;
  } else if (guiding_.stay == 1) {
    release();
  } else {
    --guiding_.stay;
  }
}

void Pet::guide() {
  if (!guiding_.post) {
    if (body_.finishEarly()) body_.begin(Motion::Stand);
  } else if (body_.onPost()) {
    body_.begin(Motion::Stand);
    guiding_.going.reset();
    if (guiding_.post->side == Side::Left || guiding_.post->side == Side::Right) {
      body_.face(guiding_.post->side == Side::Left ? 1 : -1);
    }
  } else {
    guiding_.going = guiding_.going.value_or(0);
    body_.hurryToPost(*guiding_.going >= kLongestRun);
  }
}

void Pet::showGuiding(Figure& figure) const {
  if (guiding_.going || !free()) return;
  const bool beside =
      guiding_.post && (guiding_.post->side == Side::Left || guiding_.post->side == Side::Right);
  if (guiding_.performing()) {
    figure.sprite = guiding_.sprite;
    figure.age = guiding_.played;
  } else if (beside) {
    figure.sprite = "point";
  }
}

}  // namespace gardenling::roam
