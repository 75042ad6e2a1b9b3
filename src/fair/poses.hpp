// What the magpie can be doing, what may interrupt it, and what it talks about.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "catalog/sounds.hpp"

namespace gardenling::fair {

// clang-format off
enum class Pose : std::uint8_t {
  Away, Glide, Leave, Idle, Walk, Run, Talk, Point, Cheer, Boo, FinalCheer, FinalBoo, Popcorn, CornTea, Toss, Sit,
  Doze,
};
inline constexpr auto kPoseNames = std::to_array<std::string_view>({
  "away", "glide", "leave", "idle", "walk", "run", "talk", "point", "cheer", "boo", "final-cheer", "final-boo",
  "popcorn", "corn-tea", "toss", "sit", "doze",
});
// clang-format on

// It may start to talk, or to cheer at a fresh moment.
constexpr unsigned kIdle = 1;
// It keeps facing the pet.
constexpr unsigned kCanTurn = 2;
// The start of a game waits for the end of the line.
constexpr unsigned kTalking = 4;
// A game, its ending and a snack all wait for these three. Only a scuffle does not.
constexpr unsigned kBusy = 8;
constexpr unsigned kFlying = 16;
constexpr unsigned kGameOver = 32;

struct PoseRules {
  std::string_view sprite;
  unsigned tags;
  std::optional<Sound> sound;
};

inline constexpr std::array<PoseRules, kPoseNames.size()> kPoseRules{{
    {"", kFlying, {}},
    {"magpie-fly", kFlying, Sound::Flap},
    {"magpie-fly", kFlying, Sound::Flap},
    {"magpie-idle", kIdle | kCanTurn, {}},
    {"magpie-walk", 0, {}},
    {"magpie-run", 0, {}},
    {"magpie-talk", kTalking | kCanTurn, Sound::MagpieCall},
    {"magpie-point", kTalking | kCanTurn, Sound::MagpieCall},
    {"magpie-cheer", kCanTurn, Sound::MagpieCheer},
    {"magpie-boo", kCanTurn, Sound::MagpieBoo},
    {"magpie-cheer", kGameOver, Sound::MagpieCheer},
    {"magpie-boo", kGameOver, Sound::MagpieBoo},
    {"magpie-popcorn", 0, Sound::MagpieSnack},
    {"magpie-corn-tea", 0, Sound::Slurp},
    {"magpie-toss", kBusy, Sound::Throw},
    {"magpie-sit", 0, {}},
    {"magpie-doze", 0, Sound::Snore},
}};

// A line's key is `magpie.TOPIC-N`, with N from 1. The words are in web/internal/magpie-lines.ts.
enum class Topic : std::uint8_t { Hello, Chat, Peckish, Night, Thanks, Munch, Game, Good, Bad };
inline constexpr auto kTopicNames = std::to_array<std::string_view>(
    {"hello", "chat", "peckish", "night", "thanks", "munch", "game", "good", "bad"});
constexpr int kLinesPerTopic = 4;

}  // namespace gardenling::fair
