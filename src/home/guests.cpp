#include "home/guests.hpp"

#include <algorithm>
#include <array>

#include "garden/routes.hpp"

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
constexpr int kPleasedTicks = 90;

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

bool isOpen(const Seat& seat, const Guests::Facts& facts) {
  return (!seat.gift || facts.owned.has(*seat.gift)) &&
         (!facts.pet || distance(*facts.pet, seat.at()) > kElbowRoom);
}

}  // namespace

void Guests::admit(const door::Friend& who, Waypoint arrival) {
  dismiss(who.id);
  guests_.push_back({who.id, who.outfit, who.temper, toFine(positionOf(arrival)), arrival, arrival});
}

void Guests::dismiss(int id) {
  std::erase_if(guests_, [&](const Guest& guest) { return guest.id == id; });
}

void Guests::cheer(int id, std::optional<Point> at) {
  for (Guest& guest : guests_) {
    if (guest.id != id) continue;
    guest.pleased = kPleasedTicks;
    if (at) guest.at = toFine(*at);
  }
}

void Guests::beat(const Facts& facts) {
  for (Guest& guest : guests_) {
    guest.age = (guest.age + kBeat) % minutes(1);
    if (guest.pleased > 0) {
      guest.pleased -= kBeat;
      continue;
    }
    const bool displaced = guest.seat == kNoSeat || (guest.seated && !isOpen(kSeats[guest.seat], facts));
    if (displaced || (guest.seated && (guest.stay -= kBeat) <= 0)) chooseSeat(guest, facts);
    if (!guest.seated) walk(guest, facts.reducedMotion);
  }
}

void Guests::chooseSeat(Guest& guest, const Facts& facts) {
  int seen = 0;
  int chosen = std::max(guest.seat, static_cast<int>(kFurniture.size()));
  for (int i = 0; i < std::ssize(kSeats); ++i) {
    const bool taken = std::ranges::find(guests_, i, &Guest::seat) != guests_.end();
    if (taken || !isOpen(kSeats[i], facts)) continue;
    const int weight = kSeats[i].gift ? kLureOfGifts : 1;
    seen += weight;
    if (random_.chance(weight, seen)) chosen = i;
  }
  guest.seat = chosen;
  guest.seated = guest.onPath = false;
  guest.next = guest.last;
  guest.stay = random_.between(seconds(15), seconds(30)) * (guest.temper == Temper::Lazy ? 2 : 1);
}

void Guests::walk(Guest& guest, bool reducedMotion) {
  const Seat& seat = kSeats[guest.seat];
  if (reducedMotion) {
    guest.last = seat.from;
    guest.at = toFine(seat.at());
  }
  const bool lastStretch = guest.last == seat.from;
  const Point goal = toFine(lastStretch ? seat.at() : positionOf(guest.next));
  // Half as fast again as the first pet, so that a short visit gets somewhere.
  const Point next = toward(guest.at, goal, kFine * 3 / 2);
  if (next.x != guest.at.x) guest.flipped = next.x < guest.at.x;
  guest.at = next;
  if (next != goal) return;
  guest.onPath = !lastStretch;
  if (lastStretch) {
    guest.seated = true;
    guest.age = 0;
    if (seat.gift) guest.flipped = seat.flipped;
  } else {
    guest.last = guest.next;
    guest.next = garden::nextHop(guest.last, seat.from);
  }
}

Point Guests::position(int id) const {
  const auto guest = std::ranges::find(guests_, id, &Guest::id);
  return guest == guests_.end() ? positionOf(kFrontGarden) : toPixels(guest->at);
}

void Guests::show(Scene& scene) const {
  for (const Guest& guest : guests_) {
    const int age = guest.age + static_cast<int>(scene.tick % kBeat);
    Figure figure{"walk", toPixels(guest.at), age, guest.flipped, false, guest.outfit};
    if (guest.onPath && garden::isLadder(guest.last, guest.next)) figure.sprite = "climb";
    if (guest.seat == kNoSeat) figure.sprite = "idle";
    if (guest.seated) {
      const Seat& seat = kSeats[guest.seat];
      figure.sprite = seat.gift ? seat.sprite : pastimeOf(guest.temper);
      if (seat.gift && seat.usesGift && guest.pleased == 0) scene.usedByFriends.add(*seat.gift);
    }
    if (guest.pleased > 0) figure.sprite = "happy";
    scene.actors.push_back({figure, Role::Friend, guest.id});
  }
}

int Guests::ticksUntilChange() const {
  int ticks = kForever;
  for (const Guest& guest : guests_)
    ticks = std::min(ticks, guest.seated && guest.pleased == 0 ? guest.stay : 0);
  return std::max(ticks - kBeat, 1);
}

}  // namespace gardenling::home
