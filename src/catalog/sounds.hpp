// The built-in sounds. The simulation names them; the synthesiser makes them.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace gardenling {

// clang-format off
enum class Sound : std::uint8_t {
  EmoteFood, EmotePoop, EmoteSleep, EmoteStretch, EmoteJoy, Hum, DoorOpen, DoorShut, PickUp, PutDown,
  FishCast, FishTug, FishCatch, FishFail, Harvest, FridgeOpen, FridgeShut, Sizzle, Blend, Munch, Slurp, Plop,
  Flush, Snore, Water, Telephone, Computer, Console, Television, Guitar, Splash, Bubbles, Bike, HatRack,
  Easel, JumpRope, Mirror, Telescope, Saucer, Trapdoor, Bounce, GolfRaise, GolfHit, Rummage, PageTurn,
  Celebrate, Gift, Lift, Throw, Land, Jump, Happy, Talk, Startled, Medicine, Sweep, Accident, Sneeze, Faint,
  Farewell, Coin, Peep, Hatch, Grow, Peck, Scuffle, Refuse, Flap, Beetle, GameStart, GameCatch, GameRotten,
  GameOver, MagpieCall, MagpieCheer, MagpieBoo, MagpieSnack,
};

inline constexpr auto kSoundNames = std::to_array<std::string_view>({
  "emote-food", "emote-poop", "emote-sleep", "emote-stretch", "emote-joy", "hum", "door-open", "door-shut",
  "pick-up", "put-down", "fish-cast", "fish-tug", "fish-catch", "fish-fail", "harvest", "fridge-open",
  "fridge-shut", "sizzle", "blend", "munch", "slurp", "plop", "flush", "snore", "water", "telephone",
  "computer", "console", "television", "guitar", "splash", "bubbles", "bike", "hat-rack", "easel",
  "jump-rope", "mirror", "telescope", "saucer", "trapdoor", "bounce", "golf-raise", "golf-hit", "rummage",
  "page-turn", "celebrate", "gift", "lift", "throw", "land", "jump", "happy", "talk", "startled", "medicine",
  "sweep", "accident", "sneeze", "faint", "farewell", "coin", "peep", "hatch", "grow", "peck", "scuffle",
  "refuse", "flap", "beetle", "game-start", "game-catch", "game-rotten", "game-over", "magpie-call",
  "magpie-cheer", "magpie-boo", "magpie-snack",
});
// clang-format on

constexpr std::string_view nameOf(Sound sound) { return kSoundNames[static_cast<std::size_t>(sound)]; }

}  // namespace gardenling
