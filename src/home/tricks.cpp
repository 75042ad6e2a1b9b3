#include "home/tricks.hpp"

#include <algorithm>
#include <array>

namespace gardenling::home {
namespace {

using Move = Trick::Move;

// Daily visits alone bring the last after two months.
constexpr auto kTricks = std::to_array<Trick>({
    {"wave", 3, "wave", "wave", Sound::Greet},
    {"hop", 40, "jump", "happy", Sound::Bounce, Move::Hop},
    {"spin", 100, "walk", "dazed", Sound::JumpRope, Move::Spin},
    {"dance", 170, "dance", "dance", Sound::Guitar},
    {"high-five", 250, "greet", "happy", Sound::Tag},
    {"balance", 310, "carry-idle", "happy", Sound::Hum, Move::Balance},
    {"play-dead", 370, "faint", "happy", Sound::Faint},
    {"moonwalk", 440, "walk", "dance", Sound::Console, Move::Slide},
    {"cheer", 500, "cheer", "cheer", Sound::MagpieCheer},
    {"juggle", 570, "carry-idle", "celebrate", Sound::Celebrate, Move::Juggle},
});

constexpr int kActTicks = kTrickTicks - seconds(1);
constexpr int kActBeats = kActTicks / kBeat;
constexpr auto kJuggled = std::to_array<std::string_view>({"fruit-apple", "fruit-pear", "fruit-cherry"});

}  // namespace

std::span<const Trick> tricks() { return kTricks; }

const Trick* latestTrick(int bond) {
  const Trick* latest = nullptr;
  for (const Trick& trick : kTricks) {
    if (trick.bond <= bond) latest = &trick;
  }
  return latest;
}

void Performance::step(Outbox& outbox) {
  if (age_ == 0) outbox.play(trick_->sound);
  if (++age_ == kTrickTicks) begin(nullptr);
}

void Performance::show(Scene& scene, int pageScale) const {
  if (!underWay()) return;
  Figure& figure = scene.pet.figure;
  const bool acting = age_ < kActTicks;
  const Move move = acting ? trick_->move : Move::None;
  figure.sprite = acting ? trick_->sprite : trick_->ending;
  figure.age = age_ % kActTicks;
  scene.pet.carried = move == Move::Balance ? "ball" : "";

  const int scale = figure.onPage ? pageScale : 1;
  const int beat = scene.reducedMotion ? 0 : age_ / kBeat;
  if (move == Move::Hop) figure.at.y -= beat % 6 * (6 - beat % 6) * scale;
  if (move == Move::Balance) figure.at.x += std::min(beat % 8, 8 - beat % 8) / 2 * scale;
  // It glides backwards, turns, and glides backwards to where it began.
  if (move == Move::Slide)
    figure.at.x += std::min(beat, kActBeats - beat) / 2 * (figure.flipped ? scale : -scale);
  if (move == Move::Spin ? beat / 2 % 2 == 1 : move == Move::Slide && 2 * beat > kActBeats)
    figure.flipped = !figure.flipped;
  for (int i = 0; move == Move::Juggle && i < static_cast<int>(kJuggled.size()); ++i) {
    // Eight beats in the air, and four to be passed back.
    const int phase = (beat + 4 * i) % 12;
    const Point way = phase <= 8 ? Point{2 * phase - 8, 16 + phase * (8 - phase)} : Point{40 - 4 * phase, 16};
    const Figure fruit{kJuggled[static_cast<std::size_t>(i)], figure.at - Point{way.x * scale, way.y * scale},
                       0, false, figure.onPage};
    scene.actors.push_back({fruit, Role::Prop, i + 1, true});
  }
}

}  // namespace gardenling::home
