// Everything that there is to see at one tick. The simulation fills it in and the renderer draws it; neither
// knows the other.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "base/geometry.hpp"
#include "base/list.hpp"
#include "base/ticks.hpp"
#include "catalog/gifts.hpp"
#include "catalog/home_file.hpp"
#include "catalog/outfit.hpp"
#include "catalog/own_art.hpp"
#include "catalog/roles.hpp"
#include "catalog/scene_size.hpp"
#include "catalog/weather.hpp"

namespace gardenling {

// The size of the window that follows the pet, unless the host asks for another, and the least that it may
// be.
constexpr Point kUsualWindow{160, 96};
constexpr int kSmallestWindow = 40;

// Art pixels from the floor to the couch's seat.
constexpr int kCouchSeatHeight = 5;

// One sprite in one place.
struct Figure {
  std::string_view sprite;
  // Where the sprite's anchor goes: art pixels in the garden, viewport pixels on the page.
  Point at;
  // Ticks since the animation began.
  int age = 0;
  // Art faces right unless flipped.
  bool flipped = false;
  bool onPage = false;
  Outfit outfit;
  // Set for a pet with its own art, which then takes the sprite's place.
  std::optional<OwnPose> own{};
};

// What the leaf on the pet's head shows.
enum class Mood : std::uint8_t { Content, Happy, Low };
enum class Grime : std::uint8_t { Clean, Smudged, Flies };

struct PetLook {
  // No sprite means that no pet is drawn.
  Figure figure;
  // A small sprite that it holds over its head, or nothing.
  std::string_view carried;
  Mood mood = Mood::Content;
  Grime grime = Grime::Clean;
  bool pale = false;
};

// Anything but the pet that comes and goes.
struct Actor {
  Figure figure;
  Role role = Role::Prop;
  // Tells apart the actors of one role.
  int id = 0;
  // Drawn over the pet, whatever its place.
  bool inFront = false;
};

// The round view through the telescope.
struct TelescopeView {
  int age = 0;
  // Ticks since the saucer set off, negative before. It has crossed by kSaucerTicks.
  int saucerAge = -1;
};
constexpr int kSaucerTicks = 100;

// New gifts arriving: the sparkle lasts kCeremonyTicks.
struct Ceremony {
  GiftSet gifts;
  int age = 0;
};
constexpr int kCeremonyTicks = seconds(3);

struct Scene {
  Tick tick = 0;
  bool night = false;
  // Reduced motion: every sprite holds one frame and nothing drifts.
  bool reducedMotion = false;
  // For the postcard.
  bool posed = false;
  Weather weather;

  GiftSet owned;
  // Owned but out of sight: fruit, the carrot and the golf ball until ready, and the watering can in hand.
  GiftSet away;
  // The gift at work (an appliance running, a door open, the pet in the tub), and for how many ticks.
  std::optional<Gift> inUse;
  int useAge = 0;
  GiftSet usedByFriends;
  bool doorOpen = false;
  // The site's home file, if it has one, and where that file's pictures of gifts stand.
  const HomeFile* home = nullptr;
  std::span<const Exhibit> exhibits;

  PetLook pet;
  List<Actor> actors;

  // A place in the garden that deserves the window for now, more than the pet does.
  std::optional<Point> spotlight;
  // During the game the window holds still, with its top left corner here.
  std::optional<Point> heldWindow;
  std::optional<TelescopeView> telescope;
  std::optional<Ceremony> ceremony;
  // Ticks since the celebration of a full album began.
  std::optional<int> celebration;
};

}  // namespace gardenling
