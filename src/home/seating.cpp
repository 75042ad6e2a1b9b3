#include "home/seating.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace gardenling::home {

struct Seating::Row {
  // Where the way to it leaves the path, and its first seat.
  Waypoint from{};
  Point first;
  int count = 1;
  // With none it is on the lawn.
  std::optional<Gift> gift{};
  std::string_view sprite{};
  bool flipped = false;
};

namespace {

using door::Temper;

constexpr Seating::Row seatAt(Gift gift, Waypoint from, Point offset, std::string_view sprite,
                              bool flipped = false) {
  return {from, positionOf(from) + offset, 1, gift, sprite, flipped};
}

// Seats, toys, and patches of lawn a body's width apart: enough for every friend.
constexpr auto kSeatRows = std::to_array<Seating::Row>({
    seatAt(Gift::Couch, Waypoint::Living, {0, -kCouchSeatHeight}, "sit"),
    seatAt(Gift::PicnicMat, Waypoint::Tree, {-8, 6}, "sleep"),
    seatAt(Gift::PicnicMat, Waypoint::Tree, {10, 6}, "sit", true),
    seatAt(Gift::Campfire, Waypoint::JumpRope, {16, 21}, "sit"),
    seatAt(Gift::Campfire, Waypoint::FrontDoor, {-16, 21}, "sit", true),
    seatAt(Gift::Easel, Waypoint::Left, {}, "use-easel"),
    seatAt(Gift::JumpRope, Waypoint::JumpRope, {}, "use-jump-rope"),
    seatAt(Gift::Console, Waypoint::Playroom, {}, "use-console"),
    seatAt(Gift::Guitar, Waypoint::Stairs2Bottom, {}, "use-guitar"),
    seatAt(Gift::ExerciseBike, Waypoint::AtticLeft, {}, "use-exercise-bike"),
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
// From the first of these rows to the second, the gift is at work, or in the guest's hands.
constexpr const Seating::Row* kFirstToy = &kSeatRows[5];
constexpr const Seating::Row* kFirstLawn = &kSeatRows[10];
constexpr int kPatchWidth = 17;

// A friend would rather have a gift than the lawn, by this many to one.
constexpr int kLureOfGifts = 8;
// In art pixels from its seat, where the first pet makes it get up.
constexpr int kElbowRoom = 14;

// On the lawn, each does what it likes best. In the order of Temper.
constexpr auto kLawnPastimes = std::to_array<std::string_view>({"sleep", "dance", "sit", "idle"});

bool isOpen(const Seating::Row& row, Point seat, const Seating::Facts& facts) {
  // A pet that is only walking by displaces nobody.
  const bool settled = facts.pet != nullptr && facts.pet->state() != garden::State::Walk &&
                       facts.pet->state() != garden::State::Think;
  return (!row.gift || facts.owned.has(*row.gift)) &&
         (!settled || distance(facts.pet->position(), seat) > kElbowRoom);
}

}  // namespace

void Seating::admit(const door::Friend& who, Waypoint arrival, std::optional<Point> sprouted) {
  dismiss(who.id);
  guests_.push_back({who.id, who.outfit, who.temper, {0, Pace::Lively}});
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
    if (guest.row == nullptr ||
        (life.seated() && (--guest.stay <= 0 || !isOpen(*guest.row, guest.seat, facts)))) {
      chooseSeat(guest, facts);
    }
    told.seat =
        guest.id == game_.guest && byPlaymate ? *byPlaymate : garden::Seat{guest.row->from, guest.seat};
    // A crowd that cut from waypoint to waypoint would flicker, so each cuts straight to its seat.
    if (facts.reducedMotion && life.position() != told.seat->at) life.resume(told.seat->from, told.seat->at);
    life.step(told, unheard_);
  }
  unheard_.clear();
}

void Seating::chooseSeat(Guest& guest, const Facts& facts) {
  // With no seat free it keeps its patch of lawn, or shares the first.
  const bool keeps = guest.row != nullptr && !guest.row->gift;
  const Row* chosenRow = keeps ? guest.row : kFirstLawn;
  Point chosen = keeps ? guest.seat : kFirstLawn->first;
  int seen = 0;
  for (const Row& row : kSeatRows) {
    for (int i = 0; i < row.count; ++i) {
      const Point seat{row.first.x + i * kPatchWidth, row.first.y};
      if (std::ranges::find(guests_, seat, &Guest::seat) != guests_.end() || !isOpen(row, seat, facts))
        continue;
      const int weight = row.gift ? kLureOfGifts : 1;
      seen += weight;
      if (!random_.chance(weight, seen)) continue;
      chosenRow = &row;
      chosen = seat;
    }
  }
  guest.row = chosenRow;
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
      const Row& row = *guest.row;
      figure.sprite = row.gift ? row.sprite : kLawnPastimes[static_cast<std::size_t>(guest.temper)];
      if (row.gift) figure.flipped = row.flipped;
      if (row.gift && &row >= kFirstToy) scene.usedByFriends.add(*row.gift);
    }
    scene.doorOpen = scene.doorOpen || guest.life.doorOpen();
    scene.actors.push_back({figure, Role::Friend, guest.id});
  }
  showGame(scene);
}

int Seating::ticksUntilChange() const {
  if (guests_.empty()) return kForever;
  int ticks = game_.guest != 0 ? kBeat : game_.left;
  for (const Guest& guest : guests_) {
    ticks = std::min(ticks, guest.life.seated() ? guest.stay : guest.life.ticksUntilChange({}, true));
  }
  return ticks;
}

}  // namespace gardenling::home
