#include "graph/check/node_reader.hpp"

#include <algorithm>
#include <cmath>

#include "base/ticks.hpp"
#include "catalog/art.hpp"
#include "catalog/node_fields.hpp"
#include "graph/animation.hpp"
#include "graph/check/course_reader.hpp"
#include "graph/check/flow.hpp"
#include "graph/check/page_fields.hpp"

namespace gardenling::graph {
namespace {

// The heaviest path gets this weight and the others their share, so that fractions need no floating point.
constexpr int kHeaviest = 1'000'000;
constexpr auto kDurationModes = std::to_array<std::string_view>({"time", "loops"});

int roundedWithin(double value, int most) {
  return static_cast<int>(std::clamp(std::floor(value + 0.5), 1.0, static_cast<double>(most)));
}

void reportMinAboveMax(const Field& min) {
  min.error("min-above-max", R"("min" is more than "max". Swap them.)");
}

Duration readDuration(Field field, const NodeTypeRow& row) {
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
      min.value_or(std::min<double>(duration.inLoops ? 1 : row.seconds[0], max.value_or(kForever)));
  const double most = max.value_or(std::max<double>(duration.inLoops ? 1 : row.seconds[1], least));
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
    file_.nodes.resize(list_.size());
    file_.start = kNoNode;
    for (index_ = 0; index_ < list_.size(); ++index_) readId();
    for (index_ = 0; index_ < list_.size(); ++index_) readNode();
    if (file_.start == kNoNode && reacts_) addBuiltInGraph();
    if (file_.start == kNoNode) {
      list_.error("no-start", R"(There is no Start. Add {"id": "start", "type": "start", "next": …} to @.)");
    }
    checkFlow(list_, file_, marks_);
  }

 private:
  Node& node() { return file_.nodes[index_]; }

  // It goes after the file's own nodes, whose `on` nodes so come first. This spoils `ids_`.
  void addBuiltInGraph() {
    const std::shared_ptr<PetFile> usual = builtIn();
    const int offset = list_.size();
    const auto shift = [&](int& link) { link += link == kNoNode ? 0 : offset; };
    index_ = offset;
    for (Node& original : usual->nodes) {
      file_.nodes.push_back(std::move(original));
      while (std::ranges::count(file_.nodes, node().id, &Node::id) > 1) node().id += '\'';
      shift(node().next);
      shift(node().otherwise);
      for (Path& path : node().paths) shift(path.next);
      ++index_;
    }
    file_.start = usual->start + offset;
    file_.hash ^= usual->hash;
    file_.hasOwnGraph = false;
  }

  void readId() {
    Field field = list_.item(index_);
    if (field.required().isObject()) node().id = field["id"].required().name();
    field.setNode(node().id);
    if (field.is(JsonValue::Kind::Object) && field["type"].is(JsonValue::Kind::Text)) {
      const std::string_view type = field["type"].keyword();
      reacts_ = reacts_ || type == nameOf(NodeType::On);
      starts_ = starts_ || type == nameOf(NodeType::Start);
    }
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
    const NodeTypeRow& row = rowOf(node().type);
    if (!row.sprite.empty()) readAction(field, row);
    for (const std::string_view key : row.fields) {
      if (const auto own = parse<NodeField>(kNodeFieldNames, key)) readOwnField(field, *own);
    }
    if (!row.exits[0].empty()) readExits(field, row);
    field["position"];
    field.warnOfUnknownKeys();
  }

  void readOwnField(Field& owner, NodeField which) {
    if (which == NodeField::Course) return readCourse(owner, node().course);
    Field field = owner[nameOf(which)];
    switch (which) {
      case NodeField::Course: return;
      case NodeField::Speed: node().speed = readSpeed(field); return;
      case NodeField::Paths: return readPaths(field);
      case NodeField::Text: return readTexts(field);
      case NodeField::Sound: return readKeyword(field, kSoundNames, "unknown-sound", node().sound);
      case NodeField::Gift: return readGift(field);
      case NodeField::Name: node().name = field.required().name(); return;
      case NodeField::Selector: node().selector = field.required().name(); return;
      case NodeField::Choices: return readChoices(field);
      case NodeField::Add: return readAmount(owner, node());
      case NodeField::Fact:
        readKeyword(field, kNodeFactNames, "unknown-keyword", node().fact);
        return readFurther(owner, rowOf(node().fact).needs);
      case NodeField::Event:
        readKeyword(field, kNodeEventNames, "unknown-keyword", node().event);
        if (node().event == Event::Page) node().selector = owner["selector"].name();
        file_.heedsPointer |= node().event == Event::PointerAway;
        return readFurther(owner, rowOf(node().event).needs);
    }
  }

  // What a fact or an event needs besides.
  void readFurther(Field& owner, std::string_view needs) {
    if (needs == "range") return readRange(owner, 0, 100);
    if (needs == "count") {
      readRange(owner, -kMaxCount, kMaxCount);
      needs = "name";
    }
    if (needs == "gift") return readOwnField(owner, NodeField::Gift);
    if (!needs.empty()) node().name = owner[needs].required().name();
  }

  void readGift(const Field& field) {
    List<std::string_view> names;
    for (const std::string_view name : kGiftNames) names.push_back(name);
    for (const std::string_view own : field.host().ownGifts) names.push_back(own);
    if (field.host().homeIsMissing && indexOf(names, field.required().keyword()) < 0) {
      // Nobody has this one, or can be given it.
      node().gift = static_cast<Gift>(names.size());
    } else {
      readKeyword(field, names, "unknown-gift", node().gift);
    }
  }

  template <typename Enum>
  static void readKeyword(const Field& field, Names names, const char* code, Enum& value) {
    const int index = field.required().oneOf(names, code);
    if (index >= 0) value = static_cast<Enum>(index);
  }

  void readExits(Field& field, const NodeTypeRow& row) {
    const NodeType type = node().type;
    const Field next = field[row.exits[0]];
    node().next = link(next);
    if (!row.exits[1].empty()) node().otherwise = link(field[row.exits[1]]);
    if (!row.exits[2].empty()) node().edge = link(field[row.exits[2]]);
    const bool leadsNowhere = node().next == kNoNode && (marks_[index_] & kExitsUnknown) == 0;
    if (type == NodeType::Start && file_.start != kNoNode) {
      marks_[index_] |= kNotLinkable;
      field.warn("extra-start", "Only the first Start runs. Remove this one.");
    } else if (type == NodeType::Start) {
      file_.start = index_;
      if (!leadsNowhere) return;
      marks_[index_] |= kExitsUnknown;
      next.error("start-leads-nowhere", "Start leads nowhere. Set its @ to the id of the first node to run.");
    } else if (leadsNowhere && type != NodeType::Home && type != NodeType::Ask && (starts_ || !reacts_)) {
      next.warn("no-next", "With no @, this goes back to Start. Name a node, such as an End.");
    }
  }

  int link(const Field& field) {
    const std::string_view id = field.name();
    const int number = ids_.find(id);
    if (number >= 0) return owners_[number];
    if (!id.empty()) field.unknown("unknown-target", id, ids_.names());
    if (!id.empty() || (field.present() && !field.is(JsonValue::Kind::Text))) marks_[index_] |= kExitsUnknown;
    return kNoNode;
  }

  // A graph may be ahead of its art.
  void reportLacking(const Field& sprite) {
    const std::string& name = node().sprite;
    if (indexOf(art::publicAnimations(), name) < 0)
      return sprite.unknown("unknown-sprite", name, sprites_.names());
    const Sprite& other = file_.sprites[static_cast<std::size_t>(spriteFor(file_, name))];
    sprite.warn("stand-in", "There is no % of its own, so it is acted with #.", name, other.name);
  }

  void readAction(Field& field, const NodeTypeRow& row) {
    const Field sprite = field["sprite"];
    node().sprite = sprite.keyword();
    if (node().sprite.empty()) {
      // Even with this fault the node takes time, so that its loop is not blamed too.
      node().sprite = row.sprite;
      if (row.needsSprite && (!sprite.present() || sprite.is(JsonValue::Kind::Text))) {
        sprite.error("missing-sprite", R"(This node needs a sprite to play. Add "sprite": %.)", row.sprite);
      }
    } else if (sprites_.size() > 0 && sprites_.find(node().sprite) < 0) {
      reportLacking(sprite);
    }
    if (const std::optional<double> fps = field["fps"].positive()) {
      node().milliFps = roundedWithin(*fps * 1000, kTicksPerSecond * 1000);
    }
    if (row.seconds[1] > 0) node().duration = readDuration(field["duration"], row);
  }

  void readPaths(const Field& paths) {
    const bool isList = paths.isList();
    const int count = isList ? paths.size() : 0;
    if ((isList || !paths.present()) && (count < kMinPaths || count > kMaxPaths)) {
      paths.error("path-count", R"(A random node takes # @, each like {"next": "id", "weight": 1}.)", {},
                  filledIn("# to #", kMinPaths, kMaxPaths));
    }
    std::array<double, kMaxPaths> weights{};
    for (int i = 0; i < count; ++i) {
      Field path = paths.item(i);
      if (!path.required().isObject()) continue;
      const int next = link(path["next"]);
      const double weight = path["weight"].number().value_or(1);
      if (weight < 0) path["weight"].error("negative-weight", "@ must be 0 or more.");
      path.warnOfUnknownKeys();
      if (next == kNoNode || weight == 0) continue;
      if (node().paths.size() < kMaxPaths) weights[node().paths.size()] = std::abs(weight);
      node().paths.push_back({next});
    }
    const double heaviest = *std::max_element(weights.begin(), weights.end());
    for (std::size_t i = 0; i < node().paths.size() && i < kMaxPaths; ++i) {
      node().paths[i].weight = roundedWithin(weights[i] / heaviest * kHeaviest, kHeaviest);
    }
    if (!node().paths.empty() || (marks_[index_] & kExitsUnknown) != 0) return;
    marks_[index_] |= kExitsUnknown;
    if (count > 0) paths.error("no-path", R"(No path can be drawn. Give one a "next" and a weight above 0.)");
  }

  void readChoices(const Field& choices) {
    if (!choices.required().isList()) return;
    if (choices.size() == 0 || choices.size() > kMaxChoices) {
      return choices.error("choice-count",
                           R"(An ask node takes 1 to # @, each like {"label": "Yes", "next": "id"}.)", {},
                           kMaxChoicesText);
    }
    node().choices.resize(choices.size());
    for (int i = 0; i < choices.size(); ++i) {
      Field choice = choices.item(i);
      if (!choice.required().isObject()) continue;
      Choice& read = node().choices[i];
      read.label = choice["label"].required().name();
      read.href = readLinkAddress(choice["href"]);
      read.next = link(choice["next"]);
      choice.warnOfUnknownKeys();
    }
  }

  void readTexts(const Field& text) {
    const bool isList = text.is(JsonValue::Kind::List);
    if (isList && text.size() == 0) text.error("missing-field", "@ needs a value here. Add one.");
    node().texts.resize(isList ? text.size() : 1);
    for (std::size_t i = 0; i < node().texts.size(); ++i) {
      node().texts[i] = isList ? text.item(static_cast<int>(i)).required().text() : text.required().text();
    }
  }

  void readRange(Field& field, int least, int most) {
    const Field min = field["min"];
    const Field max = field["max"];
    if (!min.present() && !max.present()) {
      min.error("missing-field", R"(This fact is a number. Add "min", "max" or both.)");
    }
    node().min = min.whole(least, most).value_or(least);
    node().max = max.whole(least, most).value_or(most);
    if (node().min > node().max) reportMinAboveMax(min);
  }

  const Field& list_;
  const NameIndex& sprites_;
  PetFile& file_;
  NameIndex ids_;
  // For each of ids_, the first node that has it.
  List<int> owners_;
  List<int> marks_;
  int index_ = 0;
  // With an `on` node and no Start, a file only adds reactions to the built-in graph.
  bool reacts_ = false;
  bool starts_ = false;
};

}  // namespace

void readNodes(const Field& nodes, const NameIndex& sprites, PetFile& file) {
  NodeReader{nodes, sprites, file}.read();
}

}  // namespace gardenling::graph
