#include "graph/check/flow.hpp"

namespace gardenling::graph {
namespace {

// Links between nodes, kept as a chain for each node that they leave.
class Links {
 public:
  explicit Links(std::size_t nodes) : latest_(nodes) {}

  void add(int from, int to) {
    targets_.push_back(to);
    earlier_.push_back(latest_[from]);
    latest_[from] = static_cast<int>(targets_.size());
  }

  // The node must have a link.
  [[nodiscard]] int anyFrom(int node) const { return targets_[latest_[node] - 1]; }

  // For each node, whether it is among the seeds or can be reached from one.
  [[nodiscard]] List<int> reach(List<int> seeds) const {
    List<int> reached(latest_.size());
    while (!seeds.empty()) {
      const int node = seeds.back();
      seeds.pop_back();
      if (reached[node]++ > 0) continue;
      for (int link = latest_[node]; link > 0; link = earlier_[link - 1]) seeds.push_back(targets_[link - 1]);
    }
    return reached;
  }

 private:
  // Links are counted from 1, and 0 ends a chain.
  List<int> latest_;
  List<int> earlier_;
  List<int> targets_;
};

// With no `else`, such a node goes back to Start. A motion's `else` is too rare to count as a way round.
bool branchesAtOnce(const Node& node) { return node.sprite.empty() && !rowOf(node.type).exits[1].empty(); }

bool takesTime(const Node& node) { return !node.sprite.empty() || node.type == NodeType::Home; }

}  // namespace

void checkFlow(const Field& list, const PetFile& file, std::span<const int> marks) {
  if (file.start == kNoNode) return;
  const int count = list.size();
  Links forward{file.nodes.size()};
  Links backward{file.nodes.size()};
  List<int> entries;
  List<int> timed;
  // A Start beyond the list is the built-in graph's.
  if (file.start >= count) timed.push_back(file.start);
  for (int i = 0; i < count; ++i) {
    const Node& node = file.nodes[i];
    const auto link = [&](int to) {
      if (to == kNoNode) to = file.start;
      forward.add(i, to);
      backward.add(to, i);
    };
    for (const Path& path : node.paths) link(path.next);
    for (const Choice& choice : node.choices) link(choice.next);
    if (node.paths.empty()) link(node.next);
    if (node.otherwise != kNoNode || branchesAtOnce(node)) link(node.otherwise);
    if (node.edge != kNoNode) link(node.edge);
    if (i == file.start || (rowOf(node.type).entry && node.type != NodeType::Start)) entries.push_back(i);
    if (takesTime(node) || (marks[i] & kExitsUnknown) != 0) timed.push_back(i);
  }

  const List<int> reached = forward.reach(std::move(entries));
  const List<int> leadsToTime = backward.reach(std::move(timed));
  // Every way on from a node that leads to no time ends in a loop. Each walk marks its nodes with its own
  // number, so it has found a new loop when it meets that number.
  List<int> walkOf(file.nodes.size());
  const auto fieldOf = [&](int index) {
    Field field = list.item(index);
    field.setNode(file.nodes[index].id);
    return field;
  };
  for (int i = 0; i < count; ++i) {
    if (reached[i] == 0 && (marks[i] & kNotLinkable) == 0) {
      fieldOf(i).warn("unreachable", "Nothing that runs leads to this node. Link it, or remove it.");
    }
    if (leadsToTime[i] > 0) continue;
    int at = i;
    for (; walkOf[at] == 0; at = forward.anyFrom(at)) walkOf[at] = i + 1;
    if (walkOf[at] == i + 1) {
      fieldOf(at).error("timeless-loop", "This loop never takes time. Lead it through an idle or a walk.");
    }
  }
}

}  // namespace gardenling::graph
