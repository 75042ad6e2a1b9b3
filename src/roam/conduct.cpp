// What a pet does in one tick.
#include <algorithm>
#include <utility>

#include "roam/pet.hpp"

namespace gardenling::roam {
namespace {

// In art pixels from the pet's middle.
constexpr int kPointerNear = 60;
// A friend's outings are this many times as long as the first pet's, and its stays at home as much shorter.
constexpr int kFriendsLikeThePage = 3;

}  // namespace

// The pet as its graph sees it.
class Pet::Performer final : public graph::Performer {
 public:
  Performer(Pet& pet, Turn& turn) : pet_(pet), turn_(turn), environment_(*pet.environment_) {}

  [[nodiscard]] graph::Facts facts() const override {
    const body::Page& page = environment_.page;
    const door::Needs& needs = turn_.needs;
    const Point middle = pet_.body_.feet() - Point{0, pet_.body_.terrain().size.y / 2};
    const body::Body& body = pet_.body_;
    const Point place = body.percent();
    return {.percent = {needs.percent.hunger, needs.percent.fatigue, needs.percent.poop, needs.health,
                        needs.hygiene, page.scroll, place.x, place.y},
            .owned = needs.owned | turn_.unlocked,
            .path = page.path,
            .night = environment_.night(),
            .pointerNear = page.pointer && distance(*page.pointer, middle) <= kPointerNear * page.scale,
            .visitorIdle = turn_.visitor.idle(),
            .visitorLongIdle = turn_.visitor.longIdle(),
            .onFloor = body.touches(Surface::Floor) && !body.onLedge(),
            .onLedge = body.onLedge(),
            .atWall = body.touches(Surface::Wall),
            .atCeiling = body.touches(Surface::Ceiling),
            .facingRight = !body.flipped()};
  }
  [[nodiscard]] int x() const override { return pet_.body_.feet().x; }
  bool begin(Motion motion) override {
    if (motion != Motion::Stand && pet_.staysPut()) return false;
    if (motion != Motion::Stand) pet_.endGuiding();
    pet_.body_.setPace(pet_.node()->speed);
    const bool begun = motion == Motion::Move ? pet_.setCourse() : pet_.body_.begin(motion, pet_.id() == 0);
    if (begun && motion != Motion::Stand && !environment_.reducedMotion) pet_.pinned_ = false;
    return begun;
  }
  bool finishEarly() override { return pet_.body_.finishEarly(); }
  void unlock(Gift gift) override { turn_.unlocked.add(gift); }
  bool goHome() override {
    if (pet_.hasHome()) pet_.outings_.callHome();
    return pet_.hasHome();
  }

 private:
  Pet& pet_;
  Turn& turn_;
  const Environment& environment_;
};

void Pet::passTime(bool absent) {
  outings_.passTime();
  passPlayTime();
  passExcusedTime();
  fadeHearts(1);
  passGuidingTime(absent);
  if (introLeft_ == 0) return;
  if (canWave()) waved_ = std::min(waved_ + 1, kWaveTicks);
  introLeft_ = absent ? 0 : introLeft_ - 1;
  const bool cameOut = !atHome() && environment_->allowsOutings();
  if (introLeft_ == 0 && cameOut && !livesOut()) outings_.callHome();
}

bool Pet::waitForOuting(bool absent) {
  if (!environment_->allowsOutings() || absent || controller_ == Controller::Game) return false;
  if (id() != 0) {
    for (int i = 1; i < kFriendsLikeThePage; ++i) outings_.wait(livesOut());
  }
  return outings_.wait(livesOut()) && controller_ == Controller::Garden && hasRoom_;
}

void Pet::considerGoingHome(const Turn& turn) {
  if (!hasHome() || guiding_.inControl || (staysPut() && !turn.absent && !outings_.homeward())) return;
  if (place() == body::Place::Page) {
    const bool lingers =
        id() != 0 && environment_->allowsOutings() && turn.outbox.now % kFriendsLikeThePage != 0;
    if (!lingers) outings_.stayOut(turn.needs.needCalls, livesOut());
    if (turn.needs.errandWaits) outings_.callHome();
  }
  if (turn.absent && outings_.homeward()) putHome(kFrontGarden);
}

bool Pet::move(Turn& turn) {
  if (turn.absent) return false;
  if (reaction_ > 0) --reaction_;
  // It has no pose for a reaction on a wall or in mid-air.
  if (course() != nullptr && !body_.touches(Surface::Floor)) reaction_ = 0;
  if (free() && (controller_ == Controller::Faint || reaction_ > 0)) return false;
  if (kHomesExist && controller_ == Controller::Homeward) headHome();
  if (place() == body::Place::Page && !body_.makingWay()) runner_.age();
  stepBody(turn.outbox);
  return true;
}

void Pet::stepBody(Outbox& outbox) {
  const bool hopping = body_.makingWay() && body_.committed();
  if (const Course* now = course()) followCourse(*now);
  const body::Event event = body_.step(outbox);
  const bool finished = event == body::Event::Finished;
  if (event == body::Event::Landed && !outings_.homeward() && !runner_.hasWaiting())
    raise(graph::Event::Land);
  // An event that came during a hop has been waiting for the landing.
  if (finished || (hopping && !body_.committed() && runner_.ticksLeft() == kForever)) runner_.finished();
}

void Pet::decide(Turn& turn) {
  if (keepToRoom()) return;
  if (guiding_.inControl) return guide();
  if (controller_ == Controller::Graph) {
    const bool away = file()->heedsPointer && body_.pointerAway();
    if (!std::exchange(pointerWasAway_, away) && away) raise(graph::Event::PointerAway);
    Performer performer(*this, turn);
    runner_.proceed(performer, turn.outbox);
  } else if (controller_ == Controller::Play) {
    if (pastime() != Pastime::Rest) return;
  } else if (controller_ != Controller::Intro || outings_.homeward()) {
    return;
  }
  const body::Terrain& terrain = body_.terrain();
  if (!terrain.polite() && !guiding_.post && (!pinned_ || terrain.bars(body_.feet()))) body_.makeWay();
}

}  // namespace gardenling::roam
