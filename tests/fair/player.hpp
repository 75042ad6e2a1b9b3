// A simulated player, who sees only the scene. It attends to one fruit at a time, takes a while to turn to
// the next, and aims imperfectly.
#pragma once

#include "fairground.hpp"

namespace gardenling::fair {

struct Skill {
  // From one fruit's end to steering for the next.
  int reactionTicks = 0;
  // The most that its aim is off, in art pixels.
  int wobble = 0;
  // How often in 100 it takes rotten fruit for good.
  int fooled = 0;
};

inline void playRound(Fairground& fair, Skill skill, std::uint32_t seed = 1) {
  Random hand(seed, Stream::Graph);
  fair.play();
  Tick watchedSince = -1;
  Tick moveAt = -1;
  int aim = 0;
  while (fair.module.playing()) {
    // The lowest fruit that is still above the basket; a fruit is known by the tick at which it appeared.
    for (const Actor& actor : fair.scene().actors) {
      const Figure& fruit = actor.figure;
      if (!fruit.sprite.starts_with("fruit-") || fruit.at.y > kLaneY - 12) continue;
      const Tick since = fair.outbox.now - fruit.age;
      const bool looksRotten =
          Random(static_cast<std::uint32_t>(since) * 977 + seed, Stream::Body).below(100) >= skill.fooled;
      if (fruit.sprite == "fruit-rotten" && looksRotten) continue;
      if (since != watchedSince) {
        watchedSince = since;
        moveAt = fair.outbox.now + skill.reactionTicks * hand.between(60, 140) / 100;
        aim = fruit.at.x +
              (hand.between(-skill.wobble, skill.wobble) + hand.between(-skill.wobble, skill.wobble)) / 2;
      }
      break;
    }
    if (fair.outbox.now == moveAt) fair.module.steerTo(aim);
    fair.run(1);
  }
}

}  // namespace gardenling::fair
