#include "home/seating.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace gardenling::home {
namespace {

using door::Temper;

struct Seat {
  std::optional<Gift> gift;
  // Where the way to it leaves the path, and its place from there.
  Waypoint from{};
  Point offset{};
  std::string_view sprite{};
  // The gift is at work, or in the guest's hands.
  bool usesGift = false;
  bool flipped = false;

  [[nodiscard]] constexpr Point at() const { return positionOf(from) + offset; }
};

constexpr auto kFurniture = std::to_array<Seat>({
    {Gift::Couch, Waypoint::Living, {0, -kCouchSeatHeight}, "sit"},
    {Gift::PicnicMat, Waypoint::Tree, {-8, 6}, "sleep"},
    {Gift::PicnicMat, Waypoint::Tree, {10, 6}, "sit", false, true},
    {Gift::Campfire, Waypoint::JumpRope, {16, 21}, "sit"},
    {Gift::Campfire, Waypoint::FrontDoor, {-16, 21}, "sit", false, true},
    {Gift::Easel, Waypoint::Left, {}, "use-easel", true},
    {Gift::JumpRope, Waypoint::JumpRope, {}, "use-jump-rope", true},
    {Gift::Console, Waypoint::Playroom, {}, "use-console", true},
    {Gift::Guitar, Waypoint::Stairs2Bottom, {}, "use-guitar", true},
    {Gift::ExerciseBike, Waypoint::AtticLeft, {}, "use-exercise-bike", true},
});

// Patches of lawn, a body's width apart, in rows in front of the house and beside the tree. With the
// furniture there is a place for every friend.
struct Row {
  Waypoint from;
  Point first;
  int count;
};
constexpr auto kLawnRows = std::to_array<Row>({
    {Waypoint::Mid, {176, 174}, 4},
    {Waypoint::JumpRope, {244, 174}, 4},
    {Waypoint::Mid, {192, 195}, 2},
    {Waypoint::FrontDoor, {262, 190}, 2},
    {Waypoint::Mid, {160, 214}, 5},
    {Waypoint::FrontDoor, {246, 215}, 5},
    {Waypoint::Right, {332, 174}, 3},
    {Waypoint::FarLeft, {10, 178}, 4},
    {Waypoint::MidLeft, {110, 160}, 4},
});
constexpr int kPatchWidth = 17;
constexpr std::size_t kPatches = 33;

constexpr auto kSeats = [] {
  std::array<Seat, kFurniture.size() + kPatches> seats{};
  auto* next = std::ranges::copy(kFurniture, seats.data()).out;
  for (const auto& [from, first, count] : kLawnRows) {
    for (int i = 0; i < count; ++i)
      *next++ = {{}, from, first + Point{i * kPatchWidth, 0} - positionOf(from)};
  }
  return seats;
}();

// A friend would rather have a gift than the lawn, by this many to one.
constexpr int kLureOfGifts = 8;
// In art pixels from its seat, where the first pet makes it get up.
constexpr int kElbowRoom = 14;
constexpr std::size_t kNoSeat = kSeats.size();

// On the lawn, each does what it likes best.
std::string_view pastimeOf(Temper temper) {
  switch (temper) {
    case Temper::Lazy: return "sleep";
    case Temper::Bouncy: return "dance";
    case Temper::Shy: return "sit";
    case Temper::Curious: break;
  }
  return "idle";
}

bool isOpen(const Seat& seat, const Seating::Facts& facts) {
  // A pet that is only walking by displaces nobody.
  const bool settled = facts.pet != nullptr && facts.pet->state() != garden::State::Walk &&
                       facts.pet->state() != garden::State::Think;
  return (!seat.gift || facts.owned.has(*seat.gift)) &&
         (!settled || distance(facts.pet->position(), seat.at()) > kElbowRoom);
}

}  // namespace

void Seating::admit(const door::Friend& who, Waypoint arrival, std::optional<Point> sprouted) {
  dismiss(who.id);
  guests_.push_back({who.id, who.outfit, who.temper, {0, Pace::Lively}, kNoSeat});
  garden::Garden& life = guests_.back().life;
  life.resume(arrival, sprouted);
  if (sprouted) life.react(garden::Reaction::Happy, unheard_);
}

void Seating::dismiss(int id) {
  guests_.eraseIf([&](const Guest& guest) { return guest.id == id; });
}

void Seating::poke(int id, Outbox& outbox) {
  for (Guest& guest : guests_) {
    if (guest.id != id) continue;
    const Look firstPets = std::exchange(outbox.voice, guest.outfit.look);
    guest.life.react(garden::Reaction::Happy, outbox);
    outbox.voice = firstPets;
  }
}

garden::Garden* Seating::lifeOf(int id, const Facts& facts) {
  for (Guest& guest : guests_) {
    if (guest.id == id) return &guest.life;
  }
  return id == 0 ? facts.pet : nullptr;
}

void Seating::step(const Facts& facts, Outbox& outbox) {
  const std::optional<garden::Seat> byPlaymate = play(facts, outbox);
  garden::Facts told;
  for (Guest& guest : guests_) {
    garden::Garden& life = guest.life;
    if (guest.seat == kNoSeat ||
        (life.seated() && (--guest.stay <= 0 || !isOpen(kSeats[guest.seat], facts)))) {
      chooseSeat(guest, facts);
    }
    const Seat& seat = kSeats[guest.seat];
    told.seat = guest.id == game_.guest && byPlaymate ? *byPlaymate : garden::Seat{seat.from, seat.at()};
    // A crowd that cut from waypoint to waypoint would flicker, so each cuts straight to its seat.
    if (facts.reducedMotion && life.position() != told.seat->at) life.resume(told.seat->from, told.seat->at);
    life.step(told, unheard_);
  }
  unheard_.clear();
}

void Seating::chooseSeat(Guest& guest, const Facts& facts) {
  int seen = 0;
  std::size_t chosen = guest.seat == kNoSeat ? kFurniture.size() : std::max(guest.seat, kFurniture.size());
  for (std::size_t i = 0; i < kSeats.size(); ++i) {
    const bool taken = std::ranges::find(guests_, i, &Guest::seat) != guests_.end();
    if (taken || !isOpen(kSeats[i], facts)) continue;
    const int weight = kSeats[i].gift ? kLureOfGifts : 1;
    seen += weight;
    if (random_.chance(weight, seen)) chosen = i;
  }
  guest.seat = chosen;
  guest.stay = random_.between(seconds(15), seconds(30)) * (guest.temper == Temper::Lazy ? 2 : 1);
}

Point Seating::position(int id) const {
  const auto guest = std::ranges::find(guests_, id, &Guest::id);
  return guest == guests_.end() ? positionOf(kFrontGarden) : guest->life.position();
}

void Seating::show(Scene& scene) const {
  for (const Guest& guest : guests_) {
    PetLook look;
    guest.life.showPet(look, scene.reducedMotion);
    Figure& figure = look.figure;
    figure.outfit = guest.outfit;
    if (guest.id == game_.guest) {
      if (figure.sprite == "walk") figure.sprite = "run";
    } else if (guest.life.seated()) {
      const Seat& seat = kSeats[guest.seat];
      figure.sprite = seat.gift ? seat.sprite : pastimeOf(guest.temper);
      if (seat.gift) figure.flipped = seat.flipped;
      if (seat.gift && seat.usesGift) scene.usedByFriends.add(*seat.gift);
    }
    scene.doorOpen = scene.doorOpen || guest.life.doorOpen();
    scene.actors.push_back({figure, Role::Friend, guest.id});
  }
  showGame(scene);
}

int Seating::ticksUntilChange() const {
  if (guests_.empty()) return kForever;
  int ticks = game_.guest != 0 ? kBeat : std::max(game_.left, 1);
  for (const Guest& guest : guests_) {
    ticks = std::min(ticks, guest.life.seated() ? guest.stay : guest.life.ticksUntilChange({}, true));
  }
  return ticks;
}

}  // namespace gardenling::home
