#include "graph/check/node_reader.hpp"

#include <algorithm>
#include <cmath>

#include "base/ticks.hpp"
#include "graph/check/flow.hpp"

namespace gardenling::graph {
namespace {

constexpr int kFewestPaths = 2;
constexpr int kMostPaths = 8;
// The heaviest path gets this weight and the others their share, so that fractions need no floating point.
constexpr int kHeaviest = 1'000'000;
constexpr auto kDurationModes = std::to_array<std::string_view>({"time", "loops"});

// What a node that plays a sprite does by default.
struct Action {
  NodeType type;
  // Empty if the node must name one.
  std::string_view sprite;
  // 0 if it has no duration.
  int leastSeconds;
  int mostSeconds;
};
constexpr auto kActions = std::to_array<Action>({
    {NodeType::Idle, "", 2, 5},
    {NodeType::Walk, "", 3, 6},
    {NodeType::Chase, "run", 3, 6},
    {NodeType::Jump, "jump", 0, 0},
    {NodeType::Climb, "wall", 20, 20},
    {NodeType::Say, "talk", 4, 4},
});

int roundedWithin(double value, int most) {
  return static_cast<int>(std::clamp(std::floor(value + 0.5), 1.0, static_cast<double>(most)));
}

void reportMinAboveMax(const Field& min) {
  min.error("min-above-max", R"("min" is more than "max". Swap them.)");
}

Duration readDuration(Field field, const Action& action) {
  Duration duration;
  std::optional<double> min;
  std::optional<double> max;
  if (field.is(JsonValue::Kind::Object)) {
    duration.inLoops = field["mode"].oneOf(kDurationModes, "unknown-keyword") == 1;
    duration.finishAnimation = field["finishAnimation"].flag(false);
    const auto readBound = [&](std::string_view key) {
      const Field bound = field[key];
      const std::optional<double> value = bound.positive();
      return value && duration.inLoops && !bound.whole(1, kForever) ? std::nullopt : value;
    };
    min = readBound("min");
    max = readBound("max");
    if (min && max && *min > *max) reportMinAboveMax(field["min"]);
    field.warnOfUnknownKeys();
  } else {
    min = max = field.positive();
  }
  // A bound that is left out keeps its default, as far as the other allows.
  const double least =
      min.value_or(std::min<double>(duration.inLoops ? 1 : action.leastSeconds, max.value_or(kForever)));
  const double most = max.value_or(std::max<double>(duration.inLoops ? 1 : action.mostSeconds, least));
  const int unit = duration.inLoops ? 1 : kTicksPerSecond;
  duration.min = roundedWithin(least * unit, kForever);
  duration.max = roundedWithin(most * unit, kForever);
  return duration;
}

class NodeReader {
 public:
  NodeReader(const Field& list, const NameIndex& sprites, PetFile& file)
      : list_(list), sprites_(sprites), file_(file), marks_(list.size()) {}

  void read() {
    file_.nodes = std::vector<Node>(list_.size());
    file_.start = kNoNode;
    for (index_ = 0; index_ < list_.size(); ++index_) readId();
    for (index_ = 0; index_ < list_.size(); ++index_) readNode();
    if (file_.start == kNoNode) {
      list_.error("no-start", R"(There is no Start. Add {"id": "start", "type": "start", "next": …} to @.)");
    }
    checkFlow(list_, file_, marks_);
  }

 private:
  Node& node() { return file_.nodes[index_]; }

  void readId() {
    Field field = list_.item(index_);
    if (field.required().isObject()) node().id = field["id"].required().name();
    field.setNode(node().id);
    if (node().id.empty()) {
      marks_[index_] |= kNotLinkable;
    } else if (ids_.add(node().id) < static_cast<int>(owners_.size())) {
      marks_[index_] |= kNotLinkable;
      field["id"].error("repeated-id", "An earlier node has the id % too. Rename one.", node().id);
    } else {
      owners_.push_back(index_);
    }
  }

  void readNode() {
    Field field = list_.item(index_);
    field.setNode(node().id);
    if (!field.is(JsonValue::Kind::Object)) {
      marks_[index_] |= kExitsUnknown;
      return;
    }
    field["id"];
    const int type = field["type"].required().oneOf(kNodeTypeNames, "unknown-type");
    if (type < 0) {
      // Following its `next` spares the nodes after it a warning each.
      marks_[index_] |= kExitsUnknown;
      node().type = NodeType::Idle;
      node().next = link(field["next"]);
      return;
    }
    node().type = static_cast<NodeType>(type);
    for (const Action& action : kActions) {
      if (action.type == node().type) readAction(field, action);
    }
    readOwnFields(field);
    readExits(field);
    field["position"];
    field.warnOfUnknownKeys();
  }

  void readOwnFields(Field& field) {
    switch (node().type) {
      case NodeType::Random: readPaths(field["paths"]); break;
      case NodeType::Say: readTexts(field["text"]); break;
      case NodeType::Sound: readKeyword(field["sound"], kSoundNames, "unknown-sound", node().sound); break;
      case NodeType::If: readFact(field); break;
      case NodeType::On:
        readKeyword(field["event"], kEventNames, "unknown-keyword", node().event);
        if (node().event == Event::Signal) node().name = field["name"].required().name();
        break;
      case NodeType::Emit: node().name = field["name"].required().name(); break;
      case NodeType::Unlock: readKeyword(field["gift"], kGiftNames, "unknown-gift", node().gift); break;
      default: break;
    }
  }

  template <typename Enum>
  static void readKeyword(const Field& field, Names names, const char* code, Enum& value) {
    const int index = field.required().oneOf(names, code);
    if (index >= 0) value = static_cast<Enum>(index);
  }

  void readExits(Field& field) {
    const NodeType type = node().type;
    if (type == NodeType::End || type == NodeType::Random) return;
    const Field next = field[type == NodeType::If ? "then" : "next"];
    node().next = link(next);
    if (type == NodeType::If || type == NodeType::Jump || type == NodeType::Climb) {
      node().otherwise = link(field["else"]);
    }
    const bool leadsNowhere = node().next == kNoNode && (marks_[index_] & kExitsUnknown) == 0;
    if (type == NodeType::Start && file_.start != kNoNode) {
      marks_[index_] |= kNotLinkable;
      field.warn("extra-start", "Only the first Start runs. Remove this one.");
    } else if (type == NodeType::Start) {
      file_.start = index_;
      if (!leadsNowhere) return;
      marks_[index_] |= kExitsUnknown;
      next.error("start-leads-nowhere", "Start leads nowhere. Set its @ to the id of the first node to run.");
    } else if (leadsNowhere && type != NodeType::Home) {
      next.warn("no-next", "With no @, this goes back to Start. Name a node, such as an End.");
    }
  }

  int link(const Field& field) {
    const std::string id = field.name();
    const int number = ids_.find(id);
    if (number >= 0) return owners_[number];
    if (!id.empty()) field.unknown("unknown-target", id, ids_.names());
    if (!id.empty() || (field.present() && !field.is(JsonValue::Kind::Text))) marks_[index_] |= kExitsUnknown;
    return kNoNode;
  }

  void readAction(Field& field, const Action& action) {
    const Field sprite = field["sprite"];
    node().sprite = sprite.keyword();
    if (node().sprite.empty()) {
      // Even with this fault the node takes time, so that its loop is not blamed too.
      node().sprite = action.sprite.empty() ? nameOf(action.type) : action.sprite;
      if (action.sprite.empty() && (!sprite.present() || sprite.is(JsonValue::Kind::Text))) {
        sprite.error("missing-sprite", R"(This node needs a sprite to play. Add "sprite": %.)",
                     nameOf(action.type));
      }
    } else if (sprites_.size() > 0 && sprites_.find(node().sprite) < 0) {
      sprite.unknown("unknown-sprite", node().sprite, sprites_.names());
    }
    if (const std::optional<double> fps = field["fps"].positive()) {
      node().milliFps = roundedWithin(*fps * 1000, kTicksPerSecond * 1000);
    }
    if (action.mostSeconds > 0) node().duration = readDuration(field["duration"], action);
  }

  void readPaths(const Field& paths) {
    const bool isList = paths.isList();
    const int count = isList ? paths.size() : 0;
    if ((isList || !paths.present()) && (count < kFewestPaths || count > kMostPaths)) {
      paths.error("path-count", R"(A random node takes 2 to 8 @, each like {"next": "id", "weight": 1}.)");
    }
    std::array<double, kMostPaths> weights{};
    for (int i = 0; i < count; ++i) {
      Field path = paths.item(i);
      if (!path.required().isObject()) continue;
      const int next = link(path["next"]);
      const double weight = path["weight"].number().value_or(1);
      if (weight < 0) path["weight"].error("negative-weight", "@ must be 0 or more.");
      path.warnOfUnknownKeys();
      if (next == kNoNode || weight == 0) continue;
      if (node().paths.size() < kMostPaths) weights[node().paths.size()] = std::abs(weight);
      node().paths.push_back({next});
    }
    const double heaviest = *std::max_element(weights.begin(), weights.end());
    for (std::size_t i = 0; i < node().paths.size() && i < kMostPaths; ++i) {
      node().paths[i].weight = roundedWithin(weights[i] / heaviest * kHeaviest, kHeaviest);
    }
    if (!node().paths.empty() || (marks_[index_] & kExitsUnknown) != 0) return;
    marks_[index_] |= kExitsUnknown;
    if (count > 0) paths.error("no-path", R"(No path can be drawn. Give one a "next" and a weight above 0.)");
  }

  void readTexts(const Field& text) {
    const bool isList = text.is(JsonValue::Kind::List);
    if (isList && text.size() == 0) text.error("missing-field", "@ needs a value here. Add one.");
    node().texts = std::vector<std::string>(isList ? text.size() : 1);
    for (std::size_t i = 0; i < node().texts.size(); ++i) {
      node().texts[i] = isList ? text.item(static_cast<int>(i)).required().text() : text.required().text();
    }
  }

  void readFact(Field& field) {
    readKeyword(field["fact"], kFactNames, "unknown-keyword", node().fact);
    if (node().fact == Fact::Gift) readKeyword(field["gift"], kGiftNames, "unknown-gift", node().gift);
    if (node().fact == Fact::Path) node().name = field["path"].required().name();
    if (node().fact > Fact::Scroll) return;
    const Field min = field["min"];
    const Field max = field["max"];
    if (!min.present() && !max.present()) {
      min.error("missing-field", R"(This fact is a percentage. Add "min", "max" or both.)");
    }
    node().min = min.whole(0, 100).value_or(0);
    node().max = max.whole(0, 100).value_or(100);
    if (node().min > node().max) reportMinAboveMax(min);
  }

  const Field& list_;
  const NameIndex& sprites_;
  PetFile& file_;
  NameIndex ids_;
  // For each of ids_, the first node that has it.
  std::vector<int> owners_;
  std::vector<int> marks_;
  int index_ = 0;
};

}  // namespace

void readNodes(const Field& nodes, const NameIndex& sprites, PetFile& file) {
  NodeReader{nodes, sprites, file}.read();
}

}  // namespace gardenling::graph
