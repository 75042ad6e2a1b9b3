// Stands, and says one of its lines.
#include "graph/behaviour.hpp"

namespace gardenling::graph::nodes {
namespace {

void sayALine(Visit& visit) {
  const List<std::string>& lines = visit.node.texts;
  const int line = visit.random.below(static_cast<int>(lines.size()));
  visit.outbox.say(Role::Pet, lines[static_cast<std::size_t>(line)], visit.ticks);
  visit.outbox.play(Sound::Talk);
}

}  // namespace

constexpr Behaviour kSay{.motion = Motion::Stand, .act = sayALine};

}  // namespace gardenling::graph::nodes
