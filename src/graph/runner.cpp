#include "graph/runner.hpp"

#include <algorithm>
#include <climits>
#include <utility>

#include "base/archive.hpp"
#include "graph/animation.hpp"
#include "graph/behaviour.hpp"

namespace gardenling::graph {
namespace {

constexpr int kStay = -2;
// A graph that goes round without taking time (waiting on an `if`, say), or through this many nodes, stands
// for half a second before it goes on. So it can neither stall a tick nor flood the page with events.
constexpr int kMostNodesAtOnce = 256;
constexpr int kBreather = kTicksPerSecond / 2;
constexpr std::size_t kMostQueued = 32;

}  // namespace

Runner::Runner(std::uint32_t seed, std::shared_ptr<const PetFile> file) : random_(seed, Stream::Graph) {
  use(std::move(file));
}

void Runner::use(std::shared_ptr<const PetFile> file) {
  file_ = std::move(file);
  waits_ = false;
  enteredIn_ = List<std::uint32_t>(file_->nodes.size());
  lap_ = 0;
  const bool fits = std::max({current_, next_, waiting_}) < static_cast<int>(file_->nodes.size());
  if (hash_ == file_->hash && fits) return;
  hash_ = file_->hash;
  waiting_ = kNoNode;
  queued_.clear();
  stop();
}

void Runner::stop() {
  current_ = next_ = kNoNode;
  age_ = left_ = 0;
  acting_ = waits_ = false;
}

const Node* Runner::node() const {
  return current_ == kNoNode ? nullptr : &file_->nodes[static_cast<std::size_t>(current_)];
}

bool Runner::raise(Event event, std::string_view name) {
  for (const Node& node : file_->nodes) {
    if (node.type != NodeType::On || node.event != event) continue;
    if (event == Event::Signal && node.name != name) continue;
    return leadTo(static_cast<int>(&node - file_->nodes.data()));
  }
  return false;
}

bool Runner::leadTo(int index) {
  if (index < 0 || index >= static_cast<int>(file_->nodes.size())) return false;
  const auto isPageEvent = [&](int at) {
    const Node& node = file_->nodes[static_cast<std::size_t>(at)];
    return node.type == NodeType::On && node.event == Event::Page;
  };
  if (waiting_ != kNoNode && isPageEvent(waiting_) && isPageEvent(index)) {
    if (queued_.size() < kMostQueued) queued_.push_back(index);
    return true;
  }
  waiting_ = index;
  left_ = 0;
  return true;
}

void Runner::finished() { left_ = 0; }

void Runner::age() {
  age_ = std::min(age_ + 1, kForever);
  if (left_ > 0 && left_ < kForever) --left_;
}

void Runner::proceed(Performer& pet, Outbox& outbox) {
  if (left_ > 0 || waits_) return;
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
  if (queued_.empty()) return;
  leadTo(queued_.front());
  queued_.erase(queued_.begin());
}

int Runner::enter(int index, Performer& pet, Outbox& outbox) {
  const Node& node = file_->nodes[static_cast<std::size_t>(index)];
  current_ = index;
  const Behaviour& behaviour = *nodes::kAll[static_cast<std::size_t>(node.type)];
  const NodeTypeRow& row = rowOf(node.type);
  acting_ = behaviour.motion && pet.begin(*behaviour.motion);
  NodeRecord record{.x = pet.x()};
  if (acting_) {
    const bool timed = row.seconds[1] > 0;
    age_ = 0;
    left_ = timed ? drawTicks(*file_, node, random_) : kForever;
    if (timed) record.ticks = left_;
  }
  outbox.record(record, node.id);
  if (behaviour.motion && !acting_) return row.exits[1].empty() ? node.next : node.otherwise;

  Visit visit{node, pet, random_, outbox, counts_, left_, node.next};
  if (behaviour.act != nullptr) behaviour.act(visit);
  if (acting_) {
    next_ = visit.next;
    left_ = visit.ticks;
  }
  if (visit.byChance) ++lap_;
  if (visit.stops) stop();
  return acting_ || visit.stops ? kStay : visit.next;
}

void Runner::describe(Archive& archive) {
  archive.object("random", random_);
  counts_.describe(archive);
  archive.number("hash", hash_, 0, UINT32_MAX);
  archive.number("node", current_, kNoNode, INT_MAX);
  archive.number("next", next_, kNoNode, INT_MAX);
  archive.number("waiting", waiting_, kNoNode, INT_MAX);
  archive.ticks("age", age_);
  archive.ticks("left", left_);
  archive.flag("acting", acting_);
  if (!archive.loading()) return;
  fileIsNew_ = hash_ != file_->hash;
  use(file_);
}

}  // namespace gardenling::graph
