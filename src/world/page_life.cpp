#include "world/page_life.hpp"

#include <algorithm>
#include <utility>

#include "base/archive.hpp"
#include "garden/rules.hpp"
#include "graph/animation.hpp"

namespace gardenling::world {
namespace {

using body::Place;

// The built-in pet's width and height, in art pixels.
constexpr int kPetSize = 16;
// In art pixels from the pet's middle.
constexpr int kPointerNear = 60;
constexpr int kHappyTicks = seconds(1);
constexpr int kStartledTicks = seconds(1) / 2;

// A graph sees a stat as a percentage of the level at which it becomes a need.
int percentOf(int stat, int need) { return std::min(stat, need) * 100 / need; }

bool isBuiltIn(const graph::PetFile& file) {
  static const std::uint32_t hash = graph::builtIn()->hash;
  return file.hash == hash;
}

Point sizeOf(const graph::PetFile& file) {
  const int idle = graph::spriteFor(file, "idle");
  if (idle == graph::kBuiltInArt) return {kPetSize, kPetSize};
  const graph::Sprite& sprite = file.sprites[static_cast<std::size_t>(idle)];
  const Rect box = graph::boxOf(sprite, sprite.pageScale);
  constexpr int kLargest = 4096;
  return {std::clamp(2 * std::max(-box.x, box.right()), 2, kLargest), std::clamp(-box.y, 2, kLargest)};
}

}  // namespace

class PageLife::Stage final : public graph::Performer {
 public:
  Stage(PageLife& life, const PageFacts& facts) : life_(life), facts_(facts) {}

  [[nodiscard]] graph::Facts facts() const override {
    const body::Page& page = life_.body_.page();
    const Point middle = life_.body_.feet() - Point{0, page.petSize.y / 2};
    return {.percent = {percentOf(facts_.stats.hunger, garden::kNeedLevels.hunger),
                        percentOf(facts_.stats.fatigue, garden::kNeedLevels.fatigue),
                        percentOf(facts_.stats.poop, garden::kNeedLevels.poop), facts_.health, facts_.hygiene,
                        facts_.environment.scroll},
            .owned = facts_.owned | unlocked_,
            .path = facts_.environment.path,
            .night = facts_.environment.night(),
            .pointerNear = page.pointer && distance(*page.pointer, middle) <= kPointerNear * page.scale,
            .visitorIdle = life_.visitor_.idle(),
            .visitorLongIdle = life_.visitor_.longIdle()};
  }
  [[nodiscard]] int x() const override { return life_.body_.feet().x; }
  bool begin(Motion motion) override {
    const bool begun = life_.body_.begin(motion);
    if (begun && motion != Motion::Stand && !facts_.environment.still) life_.pinned_ = false;
    return begun;
  }
  bool finishEarly() override { return life_.body_.finishEarly(); }
  void unlock(Gift gift) override { unlocked_.add(gift); }
  bool goHome() override {
    if (facts_.environment.hasGarden) life_.callHome();
    return facts_.environment.hasGarden;
  }
  [[nodiscard]] GiftSet unlocked() const { return unlocked_; }

 private:
  PageLife& life_;
  const PageFacts& facts_;
  GiftSet unlocked_;
};

void PageLife::sense(const Environment& environment) {
  body::Page page = environment.page;
  const Point size = sizeOf(*file());
  page.petSize = {size.x * page.scale, size.y * page.scale};
  page.pointer = body_.page().pointer;
  if (environment.button) page.avoid.push_back(*environment.button);
  if (environment.gardenBox) page.avoid.push_back(*environment.gardenBox);
  // A site's own graph decides for itself where the pet rests.
  if (file()->hasOwnGraph && !isBuiltIn(*file())) page.avoid.clear();
  body_.keepStill(environment.still);
  body_.sense(page);
  if (body_.place() != Place::Page) runner_.stop();
  if (environment.hasGarden) return;
  if (body_.place() == Place::Garden || outings_.homeward()) beginAtStart();
}

void PageLife::use(std::shared_ptr<const graph::PetFile> file, const Environment& environment) {
  runner_.use(std::move(file));
  sense(environment);
}

GiftSet PageLife::step(const PageFacts& facts, Outbox& outbox) {
  const bool hasGarden = facts.environment.hasGarden;
  if (visitor_.wait() && !facts.absent) raise(graph::Event::Idle);
  if (hasGarden && body_.place() == Place::Page) {
    outings_.stayOut(facts.needCalls, facts.livesOut);
    if (facts.wantsHome) callHome();
  }
  if (facts.absent) {
    // Nobody watches, so the graph waits and there is no walk to see.
    if (outings_.homeward() && hasGarden) putHome(kFrontGarden);
    return {};
  }
  if (reaction_ > 0) --reaction_;
  if (free() && (facts.down || reaction_ > 0)) return {};
  if (outings_.homeward() && hasGarden && !facts.posing) headHome(facts.environment);
  if (!body_.makingWay()) runner_.age();
  move(outbox);
  return proceed(facts, outbox);
}

GiftSet PageLife::settle(const PageFacts& facts, Outbox& outbox) {
  move(outbox);
  return proceed(facts, outbox);
}

void PageLife::move(Outbox& outbox) {
  const bool hopping = body_.makingWay() && body_.committed();
  const bool finished = body_.step(outbox) == body::Event::Finished;
  // An event that came during a hop has been waiting for the landing.
  if (finished || (hopping && !body_.committed() && runner_.calmTicks() == kForever)) runner_.finished();
  if (body_.place() != Place::Page) runner_.stop();
}

GiftSet PageLife::proceed(const PageFacts& facts, Outbox& outbox) {
  if (body_.place() != Place::Page || outings_.homeward() || facts.down) return {};
  Stage stage(*this, facts);
  if (!facts.posing) runner_.proceed(stage, outbox);
  if (!pinned_) body_.makeWay();
  return stage.unlocked();
}

bool PageLife::free() const { return body_.place() == Place::Page && !body_.committed(); }

void PageLife::headHome(const Environment& environment) {
  if (body_.place() != Place::Page) return;
  if (runner_.node() != nullptr && !body_.finishEarly()) return;
  runner_.stop();
  const Point door = environment.toVisible(positionOf(kFrontGarden));
  arrival_ = nearestWaypoint(environment.toGarden(door));
  body_.headFor(environment.toVisible(positionOf(arrival_)));
}

void PageLife::setOff(bool outing) {
  outings_.leave(outing);
  runner_.stop();
  reaction_ = 0;
  pinned_ = false;
}

void PageLife::takeTheFloor(Point from, const Environment& environment) {
  runner_.stop();
  reaction_ = 0;
  if (body_.place() != Place::Garden) {
    turnBack();
    if (body_.place() == Place::Page && body_.finishEarly()) body_.begin(Motion::Stand);
    return;
  }
  outings_.leaveBriefly();
  const Rect dock = environment.gardenBox.value_or(environment.button.value_or(Rect{from.x, from.y, 0, 0}));
  const int gap = body_.page().petSize.x * 3 / 2;
  const int x = dock.x + dock.width / 2 > body_.page().width / 2 ? dock.x - gap : dock.right() + gap;
  body_.leapOutTo(from, {x, dock.bottom()});
}

void PageLife::turnBack() {
  if (!outings_.homeward()) return;
  setOff(false);
  if (body_.boundForHome()) body_.leapOut(body_.feet());
}

void PageLife::leapHome(Point door) {
  arrival_ = kFrontGarden;
  callHome();
  body_.leapHome(door);
}

void PageLife::beginAtStart() {
  setOff(false);
  if (body_.place() == Place::Garden || body_.boundForHome()) body_.standOnFloor();
}

void PageLife::leapOut(Point from, bool outing) {
  setOff(outing);
  body_.leapOut(from);
}

void PageLife::hold(Point feet, Point grip) {
  setOff(false);
  body_.hold(feet, grip);
}

void PageLife::release(Point feet, Point speed) {
  setOff(false);
  body_.letGo(feet, speed);
}

void PageLife::letGo(Point feet, Point speed, const Environment& environment) {
  release(feet, speed);
  const Point middle = feet - Point{0, body_.page().petSize.y / 2};
  if (!environment.overGarden(feet - Point{0, 1}) && !environment.overGarden(middle)) return;
  arrival_ = nearestWaypoint(environment.toGarden(feet));
  callHome();
  body_.leapHome(environment.toVisible(positionOf(arrival_)));
}

void PageLife::putHome(Waypoint arrival) {
  setOff(false);
  arrival_ = arrival;
  body_.stayHome();
}

void PageLife::notice(std::optional<Point> pointer) {
  if (pointer) pointAt(*pointer);
  if (visitor_.stir() && body_.place() == Place::Page) raise(graph::Event::Back);
}

void PageLife::touch(graph::Event event, Outbox& outbox) {
  outbox.play(Sound::Happy);
  if (!free() || (!outings_.homeward() && raise(event))) return;
  reaction_ = kHappyTicks;
  startled_ = false;
  if (dozing()) runner_.finished();
}

void PageLife::startle(Outbox& outbox) {
  if (!free() || reaction_ > 0) return;
  outbox.play(Sound::Startled);
  reaction_ = kStartledTicks;
  startled_ = true;
}

Figure PageLife::figure() const {
  Figure figure{body_.sprite(), body_.feet(), body_.age(), body_.flipped(), true};
  const graph::Node* now = node();
  if (reaction_ > 0 && free()) {
    figure.sprite = startled_ ? "startled" : "happy";
    figure.age = (startled_ ? kStartledTicks : kHappyTicks) - reaction_;
  } else if (figure.sprite.empty() && now != nullptr && runner_.acting()) {
    const bool turns = body_.chasing() && now->sprite == "run";
    figure.sprite = turns ? graph::runToward(*file(), body_.heading()) : now->sprite;
    // The hop from a wall is part of the climb.
    if (now->type == graph::NodeType::Climb && body_.calmTicks() == 1) figure.sprite = "jump";
    figure.age = runner_.nodeAge();
    if (now->milliFps != 0) figure.age = graph::poseAt(*file(), figure.sprite, figure.age, now->milliFps).age;
  } else if (figure.sprite.empty()) {
    figure.sprite = "idle";
  }
  return figure;
}

int PageLife::calmTicks() const {
  if (body_.place() != Place::Page) return body_.calmTicks();
  const int untilNode = reaction_ > 0 ? reaction_ : std::max(runner_.calmTicks(), 1);
  return std::min({body_.calmTicks(), visitor_.calmTicks(), untilNode});
}

int PageLife::ticksUntilTimedFrame() const {
  const graph::Node* now = node();
  if (now == nullptr || now->milliFps == 0) return kForever;
  return graph::poseAt(*file(), now->sprite, runner_.nodeAge(), now->milliFps).ticksToChange;
}

void PageLife::describe(Archive& archive) {
  archive.object("body", body_);
  archive.object("outings", outings_);
  archive.object("visitor", visitor_);
  archive.object("graph", runner_);
  archive.choice("arrival", arrival_, kWaypointNames);
  archive.number("reaction", reaction_, 0, kHappyTicks);
  archive.flag("startled", startled_);
  archive.flag("pinned", pinned_);
}

}  // namespace gardenling::world
