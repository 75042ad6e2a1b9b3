// What the magpie can be doing, what may interrupt it, and what it talks about.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "base/rows.hpp"
#include "catalog/sounds.hpp"

namespace gardenling::fair {

// clang-format off
enum class Pose : std::uint8_t {
  Away, Glide, Leave, Idle, Walk, Run, Talk, Point, Cheer, Boo, FinalCheer, FinalBoo, Popcorn, CornTea, Toss, Sit,
  Doze,
};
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
  Pose key;
  std::string_view name;
  std::string_view sprite;
  unsigned tags;
  std::optional<Sound> sound;
};

inline constexpr Rows kPoseRules{std::to_array<PoseRules>({
    {Pose::Away, "away", "", kFlying, {}},
    {Pose::Glide, "glide", "magpie-fly", kFlying, Sound::Flap},
    {Pose::Leave, "leave", "magpie-fly", kFlying, Sound::Flap},
    {Pose::Idle, "idle", "magpie-idle", kIdle | kCanTurn, {}},
    {Pose::Walk, "walk", "magpie-walk", 0, {}},
    {Pose::Run, "run", "magpie-run", 0, {}},
    {Pose::Talk, "talk", "magpie-talk", kTalking | kCanTurn, Sound::MagpieCall},
    {Pose::Point, "point", "magpie-point", kTalking | kCanTurn, Sound::MagpieCall},
    {Pose::Cheer, "cheer", "magpie-cheer", kCanTurn, Sound::MagpieCheer},
    {Pose::Boo, "boo", "magpie-boo", kCanTurn, Sound::MagpieBoo},
    {Pose::FinalCheer, "final-cheer", "magpie-cheer", kGameOver, Sound::MagpieCheer},
    {Pose::FinalBoo, "final-boo", "magpie-boo", kGameOver, Sound::MagpieBoo},
    {Pose::Popcorn, "popcorn", "magpie-popcorn", 0, Sound::MagpieSnack},
    {Pose::CornTea, "corn-tea", "magpie-corn-tea", 0, Sound::Slurp},
    {Pose::Toss, "toss", "magpie-toss", kBusy, Sound::Throw},
    {Pose::Sit, "sit", "magpie-sit", 0, {}},
    {Pose::Doze, "doze", "magpie-doze", 0, Sound::Snore},
})};
inline constexpr auto kPoseNames = kPoseRules.column(&PoseRules::name);

// A line's key is `magpie.TOPIC-N`, with N from 1. The words are in web/internal/labels/magpie-lines.ts.
enum class Topic : std::uint8_t { Hello, Chat, Peckish, Night, Thanks, Munch, Game, Good, Bad };
inline constexpr auto kTopicNames = std::to_array<std::string_view>(
    {"hello", "chat", "peckish", "night", "thanks", "munch", "game", "good", "bad"});
constexpr int kLinesPerTopic = 4;

}  // namespace gardenling::fair
