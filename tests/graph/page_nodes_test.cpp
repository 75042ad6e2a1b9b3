// The nodes that deal with the page, files that only add reactions, and files of labels.
#include <gmock/gmock.h>

#include "graph/runner.hpp"
#include "sized_host.hpp"

namespace gardenling::graph::page_nodes {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class Statue final : public Performer {
 public:
  virtual ~Statue() = default;
  [[nodiscard]] Facts facts() const override { return {}; }
  [[nodiscard]] int x() const override { return 0; }
  bool begin(Motion /*motion*/) override { return true; }
  bool finishEarly() override { return true; }
  void unlock(Gift /*gift*/) override {}
  bool goHome() override { return false; }
};

struct Rig {
  explicit Rig(std::string_view text) : runner(1, std::make_shared<PetFile>(passing(text))) {}

  std::string after(int ticks) {
    runner.proceed(pet, outbox);
    for (int i = 0; i < ticks; ++i) {
      runner.age();
      runner.proceed(pet, outbox);
    }
    return runner.node()->id;
  }

  Runner runner;
  Statue pet;
  Outbox outbox;
};

std::vector<std::string> codesOfReaction(const std::string& node) {
  return codesOf(
      readSized(R"({"nodes": [{"id": "on", "type": "on", "event": "click", "next": "a"}, {"id": "a", )" +
                node + "}]}"));
}

constexpr std::string_view kThirdTime = R"({"nodes": [
  {"id": "on", "type": "on", "event": "signal", "name": "buy", "next": "add"},
  {"id": "add", "type": "count", "name": "sales", "next": "third"},
  {"id": "third", "type": "if", "fact": "count", "name": "sales", "min": 3, "then": "clear", "else": "thank"},
  {"id": "clear", "type": "count", "name": "sales", "set": 0, "next": "party"},
  {"id": "party", "type": "say", "text": "Three!"},
  {"id": "thank", "type": "say", "text": "Thanks"}]})";

TEST(PageNodes, ACountIsReadByIf) {
  Rig first(kThirdTime);
  const auto buy = [](Rig& rig) { return rig.runner.raise(Event::Signal, "buy") ? rig.after(0) : ""; };
  EXPECT_EQ(buy(first), "thank");
  EXPECT_TRUE(first.outbox.saveDue);
  EXPECT_EQ(buy(first), "thank");

  first.runner.use(builtIn());
  first.runner.use(std::make_shared<PetFile>(passing(kThirdTime)));
  EXPECT_EQ(buy(first), "party");
  EXPECT_EQ(buy(first), "thank");
}

TEST(PageNodes, CountsStayWithinTheirLimits) {
  Counts counts;
  counts.set("large", 2 * kMaxCount);
  EXPECT_EQ(counts.get("large"), kMaxCount);
  for (int i = 0; i < kMaxCounts; ++i) counts.set(std::to_string(i), 1);
  EXPECT_EQ(counts.get("large"), 0);
  EXPECT_EQ(counts.get("0"), 1);
}

TEST(PageNodes, AFileWithNoStartLivesAsTheBuiltInPetDoes) {
  Rig reacting(kThirdTime);
  Rig usual(kThirdTime);
  usual.runner.use(builtIn());
  EXPECT_FALSE(reacting.runner.file()->hasOwnGraph);
  for (int i = 0; i < 200; ++i) ASSERT_EQ(reacting.after(90), usual.after(90));
}

TEST(PageNodes, ItsIdsMayBeThoseOfBuiltInNodes) {
  const std::string taken = builtIn()->nodes.back().id;
  const PetFile file = passing(R"({"nodes": [{"id": ")" + taken + R"(", "type": "on", "event": "click"}]})");
  EXPECT_EQ(std::ranges::count(file.nodes, taken, &Node::id), 1);
}

TEST(PageNodes, WithNoHostGotoTakesElseAndAskGoesUnanswered) {
  Rig rig(R"({"nodes": [{"id": "start", "type": "start", "next": "go"},
    {"id": "go", "type": "goto", "selector": "#cart", "next": "yes", "else": "ask"},
    {"id": "ask", "type": "ask", "text": "Well?", "choices": [{"label": "Yes", "next": "yes"}], "next": "none"},
    {"id": "yes", "type": "say", "text": "Good", "next": "start"},
    {"id": "none", "type": "say", "text": "Oh", "next": "start"}]})");
  EXPECT_EQ(rig.after(0), "go");
  EXPECT_EQ(rig.after(seconds(1)), "ask");
  EXPECT_EQ(rig.after(seconds(30)), "none");
  EXPECT_FALSE(rig.runner.leadTo(5));
  EXPECT_TRUE(rig.runner.leadTo(3));
  EXPECT_EQ(rig.after(0), "yes");
}

TEST(PageNodes, BadFieldsAreNamed) {
  const auto asking = [](const std::string& href) {
    return codesOfReaction(R"("type": "ask", "text": "?", "choices": [{"label": "a", "href": ")" + href +
                           "\"}]");
  };
  for (const char* good : {"HTTPS://a.example", "mailto:a@a.example", "/a:b", "next.html?at=1:30", "#top"}) {
    EXPECT_THAT(asking(good), ElementsAre()) << good;
  }
  for (const char* bad : {"javascript:void(0)", " Tel:123", "data:,x"})
    EXPECT_THAT(asking(bad), ElementsAre("bad-link"));
  EXPECT_THAT(codesOfReaction(R"("type": "ask", "text": "?", "choices": [])"), ElementsAre("choice-count"));
  EXPECT_THAT(codesOfReaction(R"("type": "goto")"), ElementsAre("missing-field"));
  EXPECT_THAT(codesOfReaction(R"("type": "count", "name": "n", "add": 1, "set": 2)"),
              ElementsAre("bad-value"));
  EXPECT_THAT(codesOfReaction(R"("type": "if", "fact": "count", "name": "n")"), ElementsAre("missing-field"));
}

TEST(PageNodes, TextsAreReadAsLenientlyAsAPetFile) {
  const auto read = [](std::string_view bytes) {
    JsonWriter json;
    readTexts(bytes, json.object());
    return json.json();
  };
  EXPECT_EQ(read("\xEF\xBB\xBF{ // German\r\n \"tab.care\": \"Pflege\", }"),
            R"({"texts":["tab.care","Pflege"],"ok":true,"problems":[]})");
  EXPECT_THAT(read(R"({"tab": {"care": "Pflege"}})"), HasSubstr("wrong-type"));
  EXPECT_THAT(read("[]"), HasSubstr("wrong-type"));
  EXPECT_THAT(read("<!doctype html>"), HasSubstr("html-page"));
}

}  // namespace
}  // namespace gardenling::graph::page_nodes
