// What the magpie does next: first what it owes, then a game, a snack, the campfire, and last its own
// pottering.
#include "fair/magpie.hpp"

#include <algorithm>
#include <string>

namespace gardenling::fair {
namespace {

constexpr unsigned kEngaged = kBusy | kFlying | kGameOver;
constexpr int kShortestIdle = seconds(1);
constexpr int kLongestIdle = seconds(4);
// A cheer or a boo lasts between these.
constexpr int kShortestReaction = seconds(1);
constexpr int kLongestReaction = seconds(3);
// A boo is at its longest once the last moment is this stale.
constexpr int kStalestTicks = seconds(15);
// It gives up on a quiz in which nothing has happened for this long, until something does.
constexpr int kPatienceTicks = seconds(90);
constexpr int kAfterGameTicks = seconds(25);
constexpr int kTalkTicks = seconds(2);
constexpr int kBubbleTicks = seconds(3);
// One pass of the toss, and when in it the prize leaves the wing.
constexpr int kTossTicks = 55;
constexpr int kReleaseAge = 25;
// In art pixels.
constexpr int kLongestThrow = 36;

void takeBeat(int& ticks) { ticks = std::max(ticks - kBeat, 0); }

}  // namespace

void Magpie::beat(Turn& turn) {
  takeBeat(ticks_);
  takeBeat(shy_);
  takeBeat(spotlight_);
  prizeAge_ = std::min(prizeAge_ + kBeat, kPrizeTicks);
  sinceMoment_ = std::min(sinceMoment_ + kBeat, kPatienceTicks);
  // After a reload the quiz may be gone, and nobody would ever end it.
  if (turn.around.absent) {
    game_ = Game::None;
    verdict_.reset();
  }
  if (!present()) {
    if (owesThanks_) thank(turn);
    awaitVisit(turn);
    if (pose_ == Pose::Away) return;
  }

  age_ = std::min(age_ + kBeat, kForever);
  takeBeat(stay_);
  takeBeat(snackTicks_);
  if (snack_ && snackTicks_ == 0) {
    snack_.reset();
    if (pose_ == Pose::Popcorn || pose_ == Pose::CornTea) ticks_ = 0;
  }
  keepFooting(turn);
  if (pose_ == Pose::Toss && age_ >= kReleaseAge && owesThanks_) thank(turn);
  if (travelling()) {
    travel(turn);
  } else if (ticks_ == 0) {
    finishPose(turn);
  }
  const Spot& pet = turn.around.pet;
  if (tagged(kCanTurn) && pet.onPage == spot_.onPage) flipped_ = pet.at.x < spot_.at.x;
}

void Magpie::begin(Pose pose, int ticks, Turn& turn) {
  pose_ = pose;
  age_ = 0;
  ticks_ = ticks;
  if (const std::optional<Sound> sound = rules().sound) turn.outbox.play(*sound);
}

void Magpie::interrupt(unsigned unlessTagged) {
  if (tagged(unlessTagged)) return;
  pose_ = Pose::Idle;
  ticks_ = 0;
}

void Magpie::finishPose(Turn& turn) {
  if (pose_ == Pose::Idle) return decide(turn);
  const bool eating = snack_ && (pose_ == Pose::Popcorn || pose_ == Pose::CornTea);
  const bool basking = (pose_ == Pose::Sit || pose_ == Pose::Doze) && stay_ > 0 && wantsFire(turn.around);
  if ((eating || basking) && turn.random.chance(2, 3)) {
    ticks_ = turn.random.between(seconds(4), seconds(8));
  } else {
    rest(turn);
  }
}

void Magpie::rest(Turn& turn) {
  const bool eager = topic_ || (game_ != Game::None && sinceMoment_ <= age_ + kBeat);
  begin(Pose::Idle, eager ? kShortestIdle : turn.random.between(kShortestIdle, kLongestIdle), turn);
  if (verdict_ || owesThanks_ || (game_ != Game::None && spot_ != seat(turn.around))) decide(turn);
}

void Magpie::decide(Turn& turn) {
  if (sinceMoment_ == kPatienceTicks && game_ == Game::Quiz) {
    game_ = Game::None;
    stay_ = 0;
  }
  if (verdict_) {
    begin(*verdict_, kLongestReaction, turn);
    verdict_.reset();
    topic_ = pose_ == Pose::FinalCheer ? Topic::Good : Topic::Bad;
    turn.outbox.record(FairRecord{kPoseNames[static_cast<std::size_t>(pose_)]});
  } else if (owesThanks_) {
    if (const std::optional<Spot> to = giver(turn.around)) flipped_ = to->at.x < spot_.at.x;
    begin(Pose::Toss, kTossTicks, turn);
  } else if (game_ != Game::None) {
    spectate(turn);
  } else if (topic_) {
    talk(*topic_, turn);
  } else if (snack_) {
    begin(snack_ == Item::Popcorn ? Pose::Popcorn : Pose::CornTea,
          turn.random.between(seconds(6), seconds(10)), turn);
    if (turn.random.chance(1, 3)) topic_ = Topic::Munch;
  } else if (stay_ == 0) {
    leave(turn);
  } else {
    potter(turn);
  }
}

void Magpie::spectate(Turn& turn) {
  if (const Spot place = seat(turn.around); place != spot_) return glideTo(place, turn);
  const bool fresh = sinceMoment_ <= kFreshTicks;
  // A quiz has few moments, so none is talked over.
  if (reacted_ && (game_ == Game::Round || !fresh) && turn.random.chance(1, 2))
    return talk(Topic::Game, turn);

  constexpr int kSpan = kLongestReaction - kShortestReaction;
  const int extra = fresh ? kSpan * (kFreshTicks - sinceMoment_) / kFreshTicks
                          : kSpan * (sinceMoment_ - kFreshTicks) / (kStalestTicks - kFreshTicks);
  begin(fresh ? Pose::Cheer : Pose::Boo, kShortestReaction + std::min(extra, kSpan), turn);
  reacted_ = true;
  turn.outbox.record(FairRecord{fresh ? "cheer" : "boo"});
}

void Magpie::potter(Turn& turn) {
  Random& random = turn.random;
  if (wantsFire(turn.around)) {
    if (spot_ != kFireside) return goTo(kFireside, turn);
    flipped_ = false;
    const Pose pose = random.chance(3, 4) ? Pose::Sit : Pose::Doze;
    begin(pose, random.between(seconds(8), seconds(16)), turn);
    if (pose_ == Pose::Sit && random.chance(1, 2)) topic_ = Topic::Night;
  } else if (random.chance(1, 6)) {
    talk(random.chance(1, 3) && turn.around.hasGarden ? Topic::Peckish : Topic::Chat, turn);
  } else if (turn.around.reducedMotion) {
    ticks_ = kLongestIdle;
  } else {
    stroll(turn);
  }
}

bool Magpie::wantsFire(const Surroundings& around) const {
  return around.night && around.owned.has(Gift::Campfire) && !spot_.onPage;
}

void Magpie::talk(Topic topic, Turn& turn) {
  begin(topic == Topic::Game ? Pose::Point : Pose::Talk, kTalkTicks, turn);
  topic_.reset();
  reacted_ = false;
  // Never the same line twice running.
  line_ = (line_ + turn.random.between(1, kLinesPerTopic - 1)) % kLinesPerTopic;
  std::string key = "magpie.";
  key += kTopicNames[static_cast<std::size_t>(topic)];
  key += '-';
  key += static_cast<char>('1' + line_);
  turn.outbox.say(Role::Magpie, key, kBubbleTicks);
}

std::optional<Spot> Magpie::giver(const Surroundings& around) const {
  if (around.absent || !present()) return {};
  // The pet stands in for a visitor who is not pointing anywhere near.
  if (around.pointer && around.pointer->onPage == spot_.onPage) return around.pointer;
  return around.pet.onPage == spot_.onPage ? std::optional{around.pet} : std::nullopt;
}

void Magpie::thank(Turn& turn) {
  const Surroundings& around = turn.around;
  const std::optional<Spot> to = giver(around);
  owesThanks_ = false;
  turn.pay = {turn.random.between(4, 8), 1};
  if (present()) topic_ = Topic::Thanks;

  prizeAge_ = around.reducedMotion ? kThrowTicks : 0;
  prizeFrom_ = spot_;
  const Point aim = to ? toward(spot_.at, to->at, around.length(kLongestThrow, spot_)) : spot_.at;
  prizeTo_ = around.inView({{aim.x, spot_.at.y}, spot_.onPage}).at;
  turn.outbox.record(FairRecord{.action = "reward",
                                .tickets = turn.pay.tickets,
                                .tokens = turn.pay.tokens,
                                .toward = to ? "giver" : "feet"});
  turn.outbox.play(Sound::Coin);
}

Outcome Magpie::give(Item item, Random& random, Outbox& outbox) {
  if (!present()) return refused("no-magpie");
  if (item != Item::Popcorn && item != Item::CornTea) return refused("not-a-snack");
  if (snack_ || owesThanks_) return refused("has-snack");
  snack_ = item;
  snackTicks_ = random.between(seconds(115), seconds(125));
  owesThanks_ = true;
  spotlight_ = kSpotlightTicks;
  interrupt(kEngaged);
  outbox.record(FairRecord{.action = "snack", .item = item});
  return kAccepted;
}

void Magpie::watch(Game game) {
  game_ = game;
  sinceMoment_ = kFreshTicks;
  reacted_ = false;
  topic_.reset();
  interrupt(kEngaged | kTalking);
}

void Magpie::excite(Game game) {
  if (game_ != game) watch(game);
  sinceMoment_ = 0;
  if (pose_ == Pose::Boo) {
    interrupt(kEngaged);
  } else if (tagged(kIdle)) {
    ticks_ = std::clamp(kShortestIdle - age_, 0, ticks_);
  }
}

void Magpie::conclude(Game game, bool good) {
  // Tells one that has yet to come where to land.
  if (!present() && spot_.onPage != (game == Game::Quiz)) {
    spot_.onPage = game == Game::Quiz;
    pose_ = Pose::Away;
  }
  game_ = Game::None;
  verdict_ = good ? Pose::FinalCheer : Pose::FinalBoo;
  stay_ = kAfterGameTicks;
  interrupt(kEngaged);
}

}  // namespace gardenling::fair
