#include "base/json_value.hpp"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <nlohmann/json.hpp>

#include "base/random.hpp"

namespace gardenling {
namespace {

std::string whereItFails(std::string_view text, JsonOptions options = {}) {
  const auto error = parseJson(text, options).error;
  return error ? std::to_string(error->line) + ":" + std::to_string(error->column) : "nowhere";
}

TEST(JsonValue, ReadsEachKind) {
  const JsonValue root = parseJson(R"({"a":[1,-2.5e1,"\u00e9\n",true,null],"b":{"c":0},"b":{"c":7}})").root;
  const auto& list = root["a"].items;
  ASSERT_EQ(list.size(), 5U);
  EXPECT_EQ(list[0].integer(), 1);
  EXPECT_EQ(list[1].number, -25);
  EXPECT_EQ(list[2].text, "é\n");
  EXPECT_TRUE(list[3].flag);
  EXPECT_TRUE(list[4].is(JsonValue::Kind::Null));
  EXPECT_EQ(root["b"]["c"].integer(), 7);
  EXPECT_TRUE(root["missing"]["deeper"].is(JsonValue::Kind::Null));
}

TEST(JsonValue, GivesOnlyExactIntegers) {
  EXPECT_EQ(parseJson("9007199254740991").root.integer(), 9007199254740991);
  EXPECT_EQ(parseJson("-9007199254740991").root.integer(), -9007199254740991);
  EXPECT_EQ(parseJson("3.00000000000000000000000").root.integer(), 3);
  for (const char* text : {"9007199254740993", "1.5", "1e300", "\"1\""}) {
    EXPECT_EQ(parseJson(text).root.integer(), std::nullopt) << text;
  }
}

TEST(JsonValue, PointsAtTheFault) {
  EXPECT_EQ(whereItFails("{\n  \"é\": 1 \"b\": 2}"), "2:10");
  EXPECT_EQ(whereItFails("[1,\r\n2,\rx]"), "3:1");
  EXPECT_EQ(whereItFails("[\"a\\q\"]"), "1:5");
  EXPECT_EQ(whereItFails("[1e999]"), "1:2");
  EXPECT_EQ(whereItFails("[1"), "1:3");
  EXPECT_EQ(whereItFails(""), "1:1");
  EXPECT_EQ(whereItFails(std::string_view{"1\0", 2}), "1:2");
  EXPECT_EQ(whereItFails("[1 /* a */ // b\n 2]", {.lenient = true}), "2:2");
}

TEST(JsonValue, SaysWhatItExpected) {
  const auto expected = [](std::string_view text) {
    const JsonError error = parseJson(text, {.lenient = true}).error.value();
    return std::to_string(error.column) + " " + std::string{error.expected.substr(0, 17)};
  };
  EXPECT_EQ(expected(R"({"a",})"), "5 a colon");
  EXPECT_EQ(expected(R"({"a":,})"), "6 a value, such as ");
  EXPECT_EQ(expected(R"({"a":1,])"), "8 a key in double q");
  EXPECT_EQ(expected(R"({"a":1 "b"})"), "8 a comma or }");
  EXPECT_EQ(expected("[01]"), "3 a comma or ]");
  EXPECT_EQ(expected("[1,,]"), "4 a value, such as ");
  EXPECT_EQ(expected("1,]"), "2 the end of the te");
  EXPECT_EQ(expected(R"([1 "\u12"])"), "9 the closing quote");
  EXPECT_EQ(expected("[1, /* ]"), "5 */ to close this ");
}

TEST(JsonValue, FindsTrailingCommasPastCommentsAndNotInText) {
  const JsonValue root = parseJson(R"(["\",]" /* ,] */, -0 , /* a */ ])", {.lenient = true}).root;
  ASSERT_EQ(root.items.size(), 2U);
  EXPECT_EQ(root.items[0].text, "\",]");
  EXPECT_EQ(root.items[1].text, "-0");
  EXPECT_EQ(parseJson(std::string_view{"//\0 12", 6}, {.lenient = true}).root.integer(), 12);
}

TEST(JsonValue, TakesCommentsAndTrailingCommasOnlyWhenLenient) {
  for (const char* text : {"[1,]", R"({"a":1,})", "/* a */ 1", "1 // a"}) {
    EXPECT_NE(whereItFails(text), "nowhere") << text;
    EXPECT_EQ(whereItFails(text, {.lenient = true}), "nowhere") << text;
  }
  EXPECT_EQ(whereItFails("[,]", {.lenient = true}), "1:2");
}

TEST(JsonValue, StopsAtItsLimits) {
  EXPECT_EQ(whereItFails("[[1]]", {.maxDepth = 2, .maxValues = 3}), "nowhere");
  EXPECT_EQ(parseJson("[[[]]]", {.maxDepth = 2}).error.value().kind, JsonError::Kind::TooDeep);
  EXPECT_EQ(parseJson("[1,2,3]", {.maxValues = 3}).error.value().kind, JsonError::Kind::TooManyValues);
}

RC_GTEST_PROP(JsonValue, AcceptsWhatTheLibraryAccepts, ()) {
  const auto pieces = *rc::gen::resize(
      7, rc::gen::container<std::vector<std::string>>(rc::gen::element<std::string>(
             "[", "]", "{", "}", ",", ":", "\"a\"", "\"a\":", "1", "-", ".5", "e2", "null", " ", "\"")));
  std::string text;
  for (const std::string& piece : pieces) text += piece;
  RC_ASSERT(!parseJson(text).error == nlohmann::json::accept(text));
}

nlohmann::json treeOf(const JsonValue& value) {
  using Kind = JsonValue::Kind;
  if (value.is(Kind::Text)) return value.text;
  if (value.is(Kind::Flag)) return value.flag;
  if (value.is(Kind::Number)) return nlohmann::json::parse(value.text);
  if (value.is(Kind::Null)) return nullptr;
  nlohmann::json tree = value.is(Kind::List) ? nlohmann::json::array() : nlohmann::json::object();
  for (const JsonValue& item : value.items)
    (tree.is_array() ? tree[tree.size()] : tree[item.key]) = treeOf(item);
  return tree;
}

TEST(JsonValue, ReadsMangledTextAsTheLibraryDoes) {
  const std::string sound =
      R"({"a":[1,-0.5e+2,10E1,true,false,null,{},[]],"\u00e9\uD83D\ude00\uFFFF":"\"\\\/\b\f\n\r\t", "b": )"
      "\"\x7F\xC2\x80\xE0\xA0\x80\xED\x9F\xBF\xEF\xBF\xBF\xF0\x90\x80\x80\xF4\x8F\xBF\xBF\"}";
  Random random(1, Stream::Graph);
  const auto anywhere = [&](const std::string& text) { return random.below(static_cast<int>(text.size())); };
  int accepted = 0;
  for (int turn = 0; turn < 10'000; ++turn) {
    std::string text = sound;
    for (int slips = random.between(1, 2); slips > 0; --slips) {
      const int at = anywhere(text);
      // The library takes a zero byte for the end of the text.
      const std::array letters{static_cast<char>(random.between(1, 255)), sound[anywhere(sound)],
                               static_cast<char>(text[at] ^ 0x10), static_cast<char>(text[at] + 1)};
      const int removed = random.below(2);
      const int added = random.below(2);
      text.replace(at, removed, added, letters[random.below(letters.size())]);
    }
    const ParsedJson ours = parseJson(text);
    const auto theirs = nlohmann::json::parse(text, nullptr, false);
    ASSERT_EQ(ours.error.has_value(), theirs.is_discarded()) << text;
    if (ours.error) continue;
    ASSERT_EQ(treeOf(ours.root), theirs) << text;
    ++accepted;
  }
  EXPECT_GT(accepted, 1000);
}

RC_GTEST_PROP(JsonValue, ReadsShortDecimalsAsStrtodDoes, (int whole, std::uint16_t fraction)) {
  const std::string text = std::to_string(whole) + "." + std::to_string(fraction);
  RC_ASSERT(parseDecimal(text) == std::stod(text));
}

}  // namespace
}  // namespace gardenling
