#include "protocol/arguments.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace gardenling::protocol {
namespace {

using Kind = JsonValue::Kind;

constexpr int kLargestScale = 8;

OUT_OF_LINE void read(const JsonValue& given, const char* key, bool& field) {
  const JsonValue& value = given[key];
  if (value.is(Kind::Flag)) field = value.flag;
}

OUT_OF_LINE void read(const JsonValue& given, const char* key, int& field, int min, int max) {
  const JsonValue& value = given[key];
  if (value.is(Kind::Number)) field = wholeOf(value, min, max);
}

OUT_OF_LINE void read(const JsonValue& given, const char* key, GiftSet& field,
                      const Environment& environment) {
  const JsonValue& value = given[key];
  if (value.is(Kind::List)) field = giftsOf(value, environment);
}

OUT_OF_LINE int indexIn(Names names, const JsonValue& given, const char* key, int otherwise) {
  const int index = indexOf(names, given[key].text);
  return index < 0 ? otherwise : index;
}

template <typename Enum>
void read(const JsonValue& given, const char* key, Enum& field, Names names) {
  field = static_cast<Enum>(indexIn(names, given, key, static_cast<int>(field)));
}

// A box or null. Only a member that is there has a key.
OUT_OF_LINE void read(const JsonValue& given, const char* key, std::optional<Rect>& field) {
  const JsonValue& value = given[key];
  if (value.key.empty() || value.is(Kind::Flag)) return;
  const Rect box = rectOf(value);
  field = box.empty() ? std::nullopt : std::optional{box};
}

OUT_OF_LINE void read(const JsonValue& given, const char* key, List<Rect>& field) {
  const JsonValue& value = given[key];
  if (!value.is(Kind::List)) return;
  field.clear();
  for (const JsonValue& box : value.items) field.push_back(rectOf(box));
}

void readSettings(const JsonValue& given, Environment& environment) {
  read(given, "garden", environment.hasGarden);
  read(given, "hidden", environment.hidden);
  read(given, "reducedMotion", environment.reducedMotion);
  read(given, "polite", environment.polite);
  read(given, "stayIn", environment.stayIn);
  read(given, "look", environment.outfit.look, kLookNames);
  if (given["coat"].is(Kind::Number)) environment.outfit.coat = coatOf(given["coat"]);
  read(given, "hat", environment.outfit.hat, kHatNames);
  read(given, "time", environment.time, kTimeNames);
  read(given, "scale", environment.page.scale, 1, kLargestScale);
}

void readForTheHome(const JsonValue& given, Environment& environment) {
  read(given, "outings", environment.outings);
  read(given, "earn", environment.earn);
  read(given, "chatty", environment.chatty);
  read(given, "mortal", environment.mortal);
  read(given, "folded", environment.folded);
  read(given, "view", environment.sight, kSightNames);
  read(given["window"], "width", environment.window.x, kSmallestWindow, kSceneWidth);
  read(given["window"], "height", environment.window.y, kSmallestWindow, kSceneHeight);
  read(given, "pace", environment.pace, kPaceNames);
  read(given, "care", environment.care, kCareModeNames);
  read(given, "season", environment.season, kSeasonSettingNames);
  read(given, "lent", environment.lent, environment);
  read(given, "album", environment.album, environment);
  read(given, "gardenHidden", environment.page.gardenHidden);
  read(given, "day", environment.day, 0, kForever);
  read(given, "month", environment.month, 1, 12);
}

void readPage(const JsonValue& given, Environment& environment) {
  read(given, "width", environment.page.width, 1, kFarthest / 2);
  read(given, "height", environment.page.height, 1, kFarthest / 2);
  read(given, "scroll", environment.page.scroll, 0, 100);
  if (given["path"].is(Kind::Text)) environment.page.path = given["path"].text;
  environment.page.door = pointOf(given["door"]).value_or(environment.page.door);
  if (given["ledges"].is(Kind::List)) {
    environment.page.ledges.clear();
    for (const JsonValue& ledge : given["ledges"].items) {
      environment.page.ledges.push_back({wholeOf(ledge["id"], 0, kForever), rectOf(ledge)});
    }
  }
  read(given, "avoid", environment.page.avoid);
  read(given, "content", environment.page.content);
  read(given, "ours", environment.page.ours);
  read(given, "garden", environment.page.garden);
  read(given, "button", environment.page.button);
}

}  // namespace

OUT_OF_LINE int wholeOf(const JsonValue& value, int min, int max) {
  const double number = std::clamp<double>(value.number, min, max);
  return static_cast<int>(number + (number < 0 ? -0.5 : 0.5));
}

std::uint8_t coatOf(const JsonValue& value) {
  return static_cast<std::uint8_t>(wholeOf(value, 0, UINT8_MAX));
}

std::optional<Point> pointOf(const JsonValue& value) {
  if (!value["x"].is(Kind::Number) || !value["y"].is(Kind::Number)) return std::nullopt;
  return Point{wholeOf(value["x"]), wholeOf(value["y"])};
}

Rect rectOf(const JsonValue& value) {
  return {wholeOf(value["x"]), wholeOf(value["y"]), wholeOf(value["width"], 0), wholeOf(value["height"], 0)};
}

std::optional<Target> targetOf(const JsonValue& value) {
  const auto role = parse<Role>(kRoleNames, value["role"].text);
  if (!role) return std::nullopt;
  return Target{*role, wholeOf(value["id"], 0, kForever)};
}

GiftSet giftsOf(const JsonValue& list, const Environment& environment) {
  GiftSet gifts;
  for (const JsonValue& name : list.items) {
    if (const auto gift = giftNamed(name.text, environment.home.get())) gifts.add(*gift);
  }
  return gifts;
}

void readEnvironment(const JsonValue& given, Environment& environment) {
  readSettings(given, environment);
  readPage(given, environment);
  if (kHomesExist) readForTheHome(given, environment);
  read(given, "hour", environment.hour, 0, 23);
}

}  // namespace gardenling::protocol
