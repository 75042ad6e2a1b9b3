// Games in the garden. A friend runs over to the first pet or to another friend, and the two play where they
// meet.
#include <algorithm>
#include <array>
#include <cstdlib>
#include <utility>

#include "garden/steps.hpp"
#include "home/seating.hpp"

namespace gardenling::home {
namespace {

struct GameRow {
  std::string_view action;
  std::string_view sprite;
  int rounds;
};

// A welcome is a new friend's greeting. It waits for nothing that the pet is doing.
constexpr auto kGames = std::to_array<GameRow>({
    {"greet", "greet", 2},
    {"greet", "greet", 1},
    {"dance", "dance", 3},
    {"pass", "idle-happy", 6},
    {"pass", "idle-happy", 4},
});
constexpr std::size_t kWelcome = 0;
constexpr std::size_t kFirstWithBall = 3;

// A pleased pet stands still for this long, so each round pleases both anew.
constexpr int kRoundTicks = garden::kReactions[static_cast<std::size_t>(garden::Reaction::Happy)].ticks;
constexpr int kLongestApproach = seconds(30);
constexpr int kLongestPause = seconds(30);

// In art pixels: how far apart they play, and the height of the ball's flight.
constexpr int kNearest = 19;
constexpr int kUsualGap = 22;
constexpr int kFurthest = 30;
constexpr int kLevel = 6;
constexpr int kHands = 10;
constexpr int kLob = 16;
// A friend stands on this side of its playmate, and so never in a wall.
constexpr int kMiddleOfTheHouse = 260;

}  // namespace

bool Seating::welcome(int id) {
  if (std::exchange(met_, 0) == id) return true;
  if (!game_.begun) game_ = {id, 0, kWelcome, kLongestApproach};
  return false;
}

void Seating::haveAnIdea(const Facts& facts) {
  game_.left = kLongestPause;
  if (facts.reducedMotion || facts.unseen) return;
  const int count = static_cast<int>(guests_.size());
  const int guest = guests_[static_cast<std::size_t>(random_.below(count))].id;
  const int other = guests_[static_cast<std::size_t>(random_.below(count))].id;
  const bool withPet = other == guest || (facts.petIsFree && random_.chance(2, 3));
  const auto kind = static_cast<std::size_t>(random_.between(1, kGames.size() - 1));
  game_ = {guest, withPet ? 0 : other, kind, kLongestApproach};
}

std::optional<garden::Seat> Seating::play(const Facts& facts, Outbox& outbox) {
  if (game_.guest == 0 && --game_.left <= 0) haveAnIdea(facts);
  if (game_.guest == 0) return {};

  garden::Garden* guest = lifeOf(game_.guest, facts);
  garden::Garden* mate = lifeOf(game_.mate, facts);
  const bool welcome = game_.kind == kWelcome;
  const bool asleep = mate != nullptr && mate->state() == garden::State::Sleep;
  const bool willing = welcome || game_.mate != 0 || facts.petIsFree;
  if (guest == nullptr || mate == nullptr || --game_.left <= 0 || (!willing && (game_.begun || asleep))) {
    game_ = {.left = game_.begun ? random_.between(seconds(10), kLongestPause) : seconds(5)};
    return {};
  }

  game_.from = guest->position();
  game_.to = mate->position();
  const int across = std::abs(game_.to.x - game_.from.x);
  const bool beside = across >= kNearest && across <= kFurthest &&
                      std::abs(game_.to.y - game_.from.y) <= kLevel && guest->grounded() && mate->grounded();
  if (!game_.begun && beside && willing) {
    game_.begun = true;
    game_.left = kGames[game_.kind].rounds * kRoundTicks;
    if (welcome) met_ = game_.guest;
    outbox.record(PlayRecord{kGames[game_.kind].action, game_.guest});
    if (welcome) outbox.play(Sound::Greet);
  }
  if (game_.begun) {
    guest->react(garden::Reaction::Happy, unheard_);
    // A sleeper is only waved at.
    if (!asleep) mate->react(garden::Reaction::Happy, unheard_);
  }
  const Point spot = mate->grounded() ? game_.to : positionOf(mate->node());
  return garden::Seat{mate->node(), spot + Point{spot.x < kMiddleOfTheHouse ? kUsualGap : -kUsualGap, 0},
                      true};
}

void Seating::showGame(Scene& scene) const {
  const GameRow& row = kGames[game_.kind];
  const int age = row.rounds * kRoundTicks - game_.left;
  const auto dress = [&](Figure& figure, int id) {
    // The window follows a friend that has just been pulled up, on its way to the pet.
    if (id == game_.guest && game_.kind == kWelcome && id < door::kFirstLentId) scene.spotlight = figure.at;
    // A pet that is busy goes on with that.
    if (!game_.begun || (id != game_.guest && id != game_.mate) || figure.sprite != "happy") return;
    figure.sprite = row.sprite;
    figure.age = age;
    figure.flipped = 2 * figure.at.x > game_.from.x + game_.to.x;
  };
  if (game_.guest == 0 || scene.posed) return;
  dress(scene.pet.figure, 0);
  for (Actor& actor : scene.actors) {
    if (actor.role == Role::Friend) dress(actor.figure, actor.id);
  }
  if (!game_.begun || game_.kind < kFirstWithBall) return;
  // There and back in each round.
  constexpr int kFlight = kRoundTicks / 2;
  const int along = std::abs((age + kFlight) % kRoundTicks - kFlight);
  const int height = kHands + 4 * kLob * along * (kFlight - along) / (kFlight * kFlight);
  const Point ball{game_.from.x + (game_.to.x - game_.from.x) * along / kFlight, game_.to.y - height};
  scene.actors.push_back({.figure = {"ball", ball, age}, .inFront = true});
}

}  // namespace gardenling::home
