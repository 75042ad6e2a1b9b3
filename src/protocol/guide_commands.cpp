// The commands with which a site makes the pet its guide.
#include <algorithm>

#include "catalog/art.hpp"
#include "catalog/command_table.hpp"
#include "graph/animation.hpp"
#include "protocol/arguments.hpp"

namespace gardenling::protocol::command {
namespace {

// A still picture is held for long enough to be seen.
constexpr int kShortestPerformance = seconds(1) / 2;
constexpr int kLongestPerformance = seconds(30);

std::optional<Rect> boxOf(const Call& call) {
  const JsonValue& box = call.given["box"];
  return box.is(JsonValue::Kind::Object) ? std::optional{rectOf(box)} : std::nullopt;
}

int loopTicks(const graph::PetFile& file, std::string_view sprite) {
  graph::Node once;
  once.sprite = sprite;
  once.duration = {.min = 1, .max = 1, .inLoops = true};
  Random unused(0, Stream::Graph);
  return std::clamp(graph::drawTicks(file, once, unused), kShortestPerformance, kLongestPerformance);
}

}  // namespace

void goTo(const Call& call) { call.answer(call.world.goTo(boxOf(call), call.given["cut"].flag)); }

void aim(const Call& call) {
  if (const auto box = boxOf(call)) call.world.aim(*box, call.given["cut"].flag);
}

void perform(const Call& call) {
  const graph::PetFile& file = *call.world.pet().file();
  const std::string_view name = call.given["sprite"].text;
  // Own art acts a built-in animation that it lacks.
  const Names builtIn = art::publicAnimations();
  const bool known = std::ranges::find(builtIn, name) != builtIn.end() ||
                     std::ranges::find(file.sprites, name, &graph::Sprite::name) != file.sprites.end();
  if (known) return call.answer(call.world.perform(name, loopTicks(file, name)));
  call.reply.object().list("known");
  for (const graph::Sprite& sprite : file.sprites) call.reply.text({}, sprite.name);
  for (const std::string_view animation : builtIn) call.reply.text({}, animation);
}

void guiding(const Call& call) {
  const auto progress = call.world.pet().guidingProgress();
  if (!progress) return;
  JsonWriter& json = call.reply.object();
  json.flag("going", progress->going).flag("performing", progress->performing).flag("held", progress->held);
  if (const auto& post = progress->post) {
    json.object("post").number("x", post->x).number("y", post->y);
    json.number("width", post->width).number("height", post->height);
  }
}

void hold(const Call& call) { call.world.hold(call.given["held"].flag); }

void release(const Call& call) { call.world.release(); }

void cues(const Call& call) {
  const graph::PetFile& file = *call.world.pet().file();
  const auto orStart = [&](int link) { return link == graph::kNoNode ? file.start : link; };
  JsonWriter& json = call.reply.list();
  int index = -1;
  for (const graph::Node& node : file.nodes) {
    ++index;
    const bool listens = node.type == NodeType::On && node.event == graph::Event::Page;
    if (!listens && node.type != NodeType::Goto && node.type != NodeType::Ask) continue;
    json.object().number("node", index).text("id", node.id).number("next", orStart(node.next));
    json.text("name", node.name).text("selector", node.selector).list("texts");
    for (const std::string& text : node.texts) json.text({}, text);
    json.close().list("choices");
    for (const graph::Choice& choice : node.choices) {
      json.object()
          .text("label", choice.label)
          .text("href", choice.href)
          .number("next", orStart(choice.next))
          .close();
    }
    json.close().close();
  }
}

void enter(const Call& call) { call.world.leadTo(wholeOf(call.given["node"])); }

}  // namespace gardenling::protocol::command
