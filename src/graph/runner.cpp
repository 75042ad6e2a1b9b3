#include "graph/runner.hpp"

#include <algorithm>
#include <climits>
#include <optional>
#include <utility>

#include "base/archive.hpp"
#include "graph/animation.hpp"

namespace gardenling::graph {
namespace {

constexpr int kStay = -2;
// A graph that goes round without taking time (waiting on an `if`, say), or through this many nodes, stands
// for half a second before it goes on. So it can neither stall a tick nor flood the page with events.
constexpr int kMostNodesAtOnce = 256;
constexpr int kBreather = kTicksPerSecond / 2;

bool holds(const Node& node, const Facts& facts) {
  switch (node.fact) {
    case Fact::Gift: return facts.owned.has(node.gift);
    case Fact::Path: return matchesPath(node.name, facts.path);
    case Fact::Night: return facts.night;
    case Fact::PointerNear: return facts.pointerNear;
    case Fact::VisitorIdle: return facts.visitorIdle;
    case Fact::VisitorLongIdle: return facts.visitorLongIdle;
    default:
      const int percent = facts.percent[static_cast<std::size_t>(node.fact)];
      return percent >= node.min && percent <= node.max;
  }
}

// Nothing for a node that takes no time.
std::optional<Motion> motionOf(NodeType type) {
  switch (type) {
    case NodeType::Idle:
    case NodeType::Say: return Motion::Stand;
    case NodeType::Walk: return Motion::Walk;
    case NodeType::Chase: return Motion::Chase;
    case NodeType::Jump: return Motion::Jump;
    case NodeType::Climb: return Motion::Climb;
    default: return std::nullopt;
  }
}

}  // namespace

Runner::Runner(std::uint32_t seed, std::shared_ptr<const PetFile> file) : random_(seed, Stream::Graph) {
  use(std::move(file));
}

void Runner::use(std::shared_ptr<const PetFile> file) {
  file_ = std::move(file);
  enteredIn_.assign(file_->nodes.size(), lap_);
  const bool fits = std::max({current_, next_, waiting_}) < static_cast<int>(file_->nodes.size());
  if (hash_ == file_->hash && fits) return;
  hash_ = file_->hash;
  waiting_ = kNoNode;
  stop();
}

void Runner::stop() {
  current_ = next_ = kNoNode;
  age_ = left_ = 0;
  acting_ = false;
}

const Node* Runner::node() const {
  return current_ == kNoNode ? nullptr : &file_->nodes[static_cast<std::size_t>(current_)];
}

bool Runner::raise(Event event, std::string_view name) {
  for (const Node& node : file_->nodes) {
    if (node.type != NodeType::On || node.event != event) continue;
    if (event == Event::Signal && node.name != name) continue;
    waiting_ = static_cast<int>(&node - file_->nodes.data());
    left_ = 0;
    return true;
  }
  return false;
}

void Runner::finished() { left_ = 0; }

void Runner::age() {
  age_ = std::min(age_ + 1, kForever);
  if (left_ > 0 && left_ < kForever) --left_;
}

void Runner::proceed(Performer& pet, Outbox& outbox) {
  if (left_ > 0) return;
  if (!pet.finishEarly()) {
    left_ = kForever;
    return;
  }
  ++lap_;
  int index = waiting_ == kNoNode ? next_ : std::exchange(waiting_, kNoNode);
  for (int entered = 0; index != kStay; ++entered) {
    if (index == kNoNode) index = file_->start;
    std::uint32_t& lap = enteredIn_[static_cast<std::size_t>(index)];
    if (lap == lap_ || entered == kMostNodesAtOnce) {
      pet.begin(Motion::Stand);
      next_ = index;
      left_ = kBreather;
      return;
    }
    lap = lap_;
    index = enter(index, pet, outbox);
  }
}

int Runner::enter(int index, Performer& pet, Outbox& outbox) {
  const Node& node = file_->nodes[static_cast<std::size_t>(index)];
  current_ = index;
  const auto motion = motionOf(node.type);
  const bool underWay = motion && pet.begin(*motion);
  acting_ = underWay;
  JsonWriter& record = outbox.record("node").text("id", node.id);
  if (underWay) {
    age_ = 0;
    next_ = node.next;
    left_ = node.type == NodeType::Jump ? kForever : drawTicks(*file_, node, random_);
    if (node.type != NodeType::Jump) record.number("ticks", left_);
  }
  record.number("x", pet.x());
  if (!motion) return act(node, pet, outbox);
  if (!underWay) return node.type == NodeType::Chase ? node.next : node.otherwise;
  if (node.type == NodeType::Say) {
    const int line = random_.below(static_cast<int>(node.texts.size()));
    outbox.say(Role::Pet, node.texts[static_cast<std::size_t>(line)], left_);
    outbox.play(Sound::Talk);
  }
  return kStay;
}

int Runner::act(const Node& node, Performer& pet, Outbox& outbox) {
  switch (node.type) {
    case NodeType::End: return kNoNode;
    case NodeType::Random: return draw(node);
    case NodeType::If: return holds(node, pet.facts()) ? node.next : node.otherwise;
    case NodeType::Sound: outbox.play(node.sound); break;
    case NodeType::Emit: outbox.record("emit").text("name", node.name); break;
    case NodeType::Unlock: pet.unlock(node.gift); break;
    case NodeType::Home:
      if (!pet.goHome()) break;
      stop();
      return kStay;
    default: break;
  }
  return node.next;
}

int Runner::draw(const Node& node) {
  int total = 0;
  for (const Path& path : node.paths) total += path.weight;
  int drawn = random_.below(total);
  ++lap_;
  const Path* path = node.paths.data();
  for (; drawn >= path->weight; ++path) drawn -= path->weight;
  return path->next;
}

void Runner::describe(Archive& archive) {
  archive.object("random", random_);
  archive.number("hash", hash_, 0, UINT32_MAX);
  archive.number("node", current_, kNoNode, INT_MAX);
  archive.number("next", next_, kNoNode, INT_MAX);
  archive.number("waiting", waiting_, kNoNode, INT_MAX);
  archive.ticks("age", age_);
  archive.ticks("left", left_);
  archive.flag("acting", acting_);
  if (archive.loading()) use(file_);
}

}  // namespace gardenling::graph
