// One pet as it lives on the page: its body, its graph, its outings, and the one controller that has it.
// Places are viewport pixels, and speeds pixels a second.
#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>
#include <string_view>
#include <utility>

#include "base/outcome.hpp"
#include "body/body.hpp"
#include "body/visitor.hpp"
#include "door/home.hpp"
#include "graph/runner.hpp"
#include "roam/guiding.hpp"
#include "roam/outings.hpp"

namespace gardenling::roam {

// What a pet that is out reads and writes while it acts.
struct Turn {
  const body::Visitor& visitor;
  door::Needs needs;
  // Nobody watches, so the graph waits and there is no walk to see.
  bool absent = false;
  Outbox& outbox;
  // By its graph.
  GiftSet unlocked{};
};

constexpr int kHeartsTicks = 14 * kBeat;

// What a pet is playing at. Toys and Company direct it, and it is not saved.
enum class Pastime : std::uint8_t {
  None,
  // After the ball, bringing it back, and after a treat.
  Fetch,
  Carry,
  Treat,
  // In a meeting with other pets.
  Company,
  // In a last pose, which ends by itself.
  Rest,
};

class Pet {
 public:
  // The environment must outlive it. Call `sense` before anything else.
  Pet(std::uint32_t seed, const Environment& environment, std::shared_ptr<const graph::PetFile> file,
      door::Friend who = {});
  // Assignment would compile its many fields again; see base/values.hpp.
  Pet(const Pet&) = default;
  Pet& operator=(const Pet&) = delete;

  // pet.cpp: what it is, and who has it.
  void sense();
  // For a friend that moves to another world.
  void moveInto(const Environment& environment) { environment_ = &environment; }
  [[nodiscard]] const door::Friend& who() const { return who_; }
  [[nodiscard]] Outfit outfit() const;
  [[nodiscard]] int id() const { return who_.id; }
  void rename(const std::string& name) { who_.name = name; }
  void use(std::shared_ptr<const graph::PetFile> file);
  // Gives the pet to whoever has the best claim now, the home's included, and tells a displaced controller on
  // this side of the door. Returns the one that had it.
  Controller updateController(Controller homeClaim);
  [[nodiscard]] Controller controller() const { return controller_; }
  [[nodiscard]] body::Place place() const { return body_.place(); }
  [[nodiscard]] bool atHome() const { return kHomesExist && place() == body::Place::Garden; }
  [[nodiscard]] const body::Body& body() const { return body_; }
  [[nodiscard]] const std::shared_ptr<const graph::PetFile>& file() const { return runner_.file(); }
  [[nodiscard]] bool graphIsNew() const { return runner_.fileIsNew() && file()->hasOwnGraph; }
  [[nodiscard]] graph::Runner& runner() { return runner_; }
  [[nodiscard]] const graph::Node* node() const { return runner_.node(); }
  [[nodiscard]] door::PetFacts facts(bool absent) const;
  // Its picture while it is out, and what the page side adds to its picture anywhere.
  [[nodiscard]] Figure figure() const;
  void dress(Figure& figure) const;
  [[nodiscard]] int ticksUntilChange() const;
  // Until the next frame of a node that has its own `fps`; kForever in any other.
  [[nodiscard]] int ticksUntilTimedFrame() const;
  // Its keys of the world's object.
  void describe(Archive& archive);

  // conduct.cpp: the parts of a tick, in order. The controller may change between any two.
  void passTime(bool absent);
  // At home. True if an outing is due.
  bool waitForOuting(bool absent);
  // Anywhere else.
  void considerGoingHome(const Turn& turn);
  // False if it holds still in this tick, and so decides nothing either.
  bool move(Turn& turn);
  void decide(Turn& turn);
  // One tick of a fall alone, for a paused world.
  void fall(Outbox& outbox) { stepBody(outbox); }
  // Runs the graph's `on` node for the event, if it has one.
  bool raise(graph::Event event, std::string_view name = {}) { return runner_.raise(event, name); }

  // handling.cpp: what the visitor and the site do to it. `feet` is where it is, at home or not.
  void grab(Point feet, std::optional<Point> grip, Outbox& outbox);
  void drag(Point grip) { body_.dragTo(grip); }
  void drop(Point speed, Outbox& outbox);
  // `atHome` is the waypoint that it would have been lifted from.
  void putBack(Waypoint atHome);
  void moveTo(Point feet);
  // A click or a stroke. At home the garden answers it.
  void touch(graph::Event event, Outbox& outbox);
  void greet(Outbox& outbox);
  void startle(Outbox& outbox);
  // Hearts rise over it for a moment, whatever it is doing. They fade in a pause too.
  void showHearts() { heartsLeft_ = kHeartsTicks; }
  void fadeHearts(int ticks) { heartsLeft_ = std::max(heartsLeft_ - ticks, 0); }
  [[nodiscard]] std::optional<int> heartsAge() const {
    return heartsLeft_ > 0 ? std::optional{kHeartsTicks - heartsLeft_} : std::nullopt;
  }
  void signal(std::string_view name, Point feet);

  // guiding.cpp: what a site has it do on the page. A pet at home comes out. Refusals: fainted, playing,
  // held. With no target it stays where it is. `cut` skips the way there.
  Outcome goTo(const std::optional<Rect>& target, bool cut, Point feet);
  // The target has moved.
  void aim(const Rect& target, bool cut);
  // Once it is there.
  Outcome perform(std::string_view sprite, int ticks, Point feet);
  // While held, it does not leave.
  void hold(bool held) { guiding_.held = held && guiding_.stay > 0; }
  void release();
  // Its graph goes on from this node, at its post if it has one.
  void leadTo(int node, Point feet);
  [[nodiscard]] const Guiding& guiding() const { return guiding_; }
  // Nothing when it is all over.
  [[nodiscard]] std::optional<GuidingProgress> guidingProgress() const;

  // moving.cpp: in a `move` node.
  // In percent.
  [[nodiscard]] int opacity() const;

  // doorway.cpp: going out and coming home.
  void beginOnThePage();
  void takeOuting(Point feet);
  // It then stays in for ten minutes, or until it is sent or taken out.
  void sendHome(Outbox& outbox);
  // Refusals: fainted, playing, held.
  Outcome sendOut(Point feet);
  void putHome(Waypoint arrival);
  // It waves to a new visitor: from beside the dock if it may come out, or else where it is.
  void introduce(Point feet);
  [[nodiscard]] bool livesOut() const {
    return environment_->folded && environment_->allowsOutings() && !outings_.keptIn();
  }
  [[nodiscard]] bool neverOut() const { return outings_.first(); }
  // Nothing on the page keeps it at home.
  [[nodiscard]] bool mayGoOut() const {
    return environment_->allowsOutings() && controller_ == Controller::Garden && hasRoom_ &&
           !outings_.keptIn();
  }
  void callHome() { outings_.callHome(); }
  // It takes no outing for most of a minute.
  void linger() { outings_.waitForRoom(); }
  // Where it comes into the garden.
  [[nodiscard]] Waypoint arrival() const { return arrival_; }
  // Its place when this was last called.
  body::Place takeLastPlace() { return std::exchange(lastPlace_, place()); }

  // playing.cpp: its part in a game.
  [[nodiscard]] Pastime pastime() const { return part_.pastime; }
  // The id of the toy that it is after.
  [[nodiscard]] int toy() const { return part_.toy; }
  [[nodiscard]] bool mayPlay() const;
  // It was sent home during this throw, or is a friend for whom the page has no room.
  [[nodiscard]] bool sitsOut() const { return sitsOut_ || (id() != 0 && hasHome() && !hasRoom_); }
  void newThrow() { sitsOut_ = false; }
  // It stands or strolls, and nobody has put it where it is.
  [[nodiscard]] bool atLeisure() const;
  void join(Pastime pastime, int toy = 0);
  void stopPlaying() { part_ = {}; }
  body::Travel runTo(const body::Foothold& goal, int hurry);
  // It stands in this animation, facing the way of `across`.
  void pose(std::string_view sprite, int ticks, int across = 0);
  // The same, and then its part is over.
  void finishWith(std::string_view sprite, int ticks, int across = 0);
  [[nodiscard]] int poseLeft(std::string_view sprite) const {
    return part_.pose == sprite ? part_.poseLeft : 0;
  }
  // Steps out of these boxes, if it is resting in one and is free to.
  void makeRoom(std::span<const Rect> crowd);
  // A friend that has yet to meet the first pet.
  [[nodiscard]] bool isNew() const { return who_.newFor > 0; }
  void meet(Pet& first);
  // A friend's first place: somewhere on the floor, unless it has to keep to the garden.
  void arrive();

 private:
  class Performer;

  struct Part {
    Pastime pastime = Pastime::None;
    int toy = 0;
    std::string_view pose;
    int poseLeft = 0;
    int poseAge = 0;
  };

  // An introduction lasts while the host shows a short bubble, and begins with a wave.
  static constexpr int kIntroTicks = seconds(7);
  static constexpr int kWaveTicks = seconds(3);
  static constexpr int kHappyTicks = seconds(1);
  static constexpr int kStartledTicks = seconds(1) / 2;

  // Put down, it stays for this long after it lands. Called out to a page with no room, for the second.
  static constexpr int kPutDownTicks = seconds(12);
  static constexpr int kCalledOutTicks = seconds(5);

  // manners.cpp: keeping out of the reader's way.
  [[nodiscard]] body::Manners manners() const;
  // The page as it is when nothing excuses the pet.
  [[nodiscard]] body::Terrain readersPage() const;
  // Where it may come out to: a margin, or for the first pet any free spot.
  [[nodiscard]] std::optional<body::Foothold> roomNear(Point feet, bool marginOnly) const;
  // Leaps out of the garden: to where there is room, or else it is excused for this long.
  void comeOut(Point feet, int excusedTicks);
  // Moves off content. `cut` skips the leap. False if it had no need to.
  bool keepToRoom(bool cut = false);
  void passExcusedTime();
  // With no house to keep to, it waits at the screen's edge, and shows only as much as covers nothing.
  [[nodiscard]] bool peeks() const;
  void showPeeking(Figure& figure) const;
  [[nodiscard]] bool staysPut() const { return putDown_ && excused_ > 0; }

  [[nodiscard]] Controller rightfulController(Controller homeClaim) const;
  [[nodiscard]] bool hasHome() const { return environment_->hasHome(); }
  void passPlayTime();
  void showPart(Figure& figure) const;
  void stepBody(Outbox& outbox);
  // Null unless it is in a `move` node.
  [[nodiscard]] const Course* course() const;
  // False if the node should take its `fall` at once.
  bool setCourse();
  void followCourse(const Course& course);
  // Shifts its picture so that it touches the wall or the ceiling that it is on.
  void takeHold(Figure& figure) const;
  void beginVisit(bool outing);
  void letGo(Point feet, Point speed);
  void headHome();
  void turnBack();
  [[nodiscard]] Outcome availability() const;
  [[nodiscard]] bool detained() const { return atHome() && !availability().ok(); }
  Outcome takeUpGuiding(Point feet);
  void setOutFor(const Post& post);
  void passGuidingTime(bool absent);
  void guide();
  void showGuiding(Figure& figure) const;
  void handToGraph();
  void endGuiding();
  [[nodiscard]] bool free() const { return place() == body::Place::Page && !body_.committed(); }
  [[nodiscard]] bool dozing() const { return node() != nullptr && node()->sprite == "sleep"; }
  [[nodiscard]] bool canWave() const { return atHome() || body_.sprite().empty(); }

  const Environment* environment_;
  door::Friend who_;
  Controller controller_ = Controller::Garden;
  body::Body body_;
  Outings outings_;
  Guiding guiding_;
  graph::Runner runner_;
  Waypoint arrival_ = kFrontGarden;
  body::Place lastPlace_ = body::Place::Garden;
  bool wasFolded_ = false;
  bool wasToldToStayIn_ = false;
  bool hasRoom_ = true;
  // Ticks for which it may be over content, since a hand, a toy or a script has it there.
  int excused_ = 0;
  bool putDown_ = false;
  Part part_;
  bool sitsOut_ = false;

  // Ticks left of a reaction to a touch or a peck, during which the graph waits.
  int reaction_ = 0;
  int heartsLeft_ = 0;
  bool startled_ = false;
  bool pointerWasAway_ = false;
  // A site put it here, and it has not moved on since.
  bool pinned_ = false;
  // Where a held pet came from: the garden, or this point of the page.
  bool liftedAtHome_ = true;
  Point liftedAt_;
  // Ticks left of its introduction, and ticks that it has waved.
  int introLeft_ = 0;
  int waved_ = 0;
};

}  // namespace gardenling::roam
