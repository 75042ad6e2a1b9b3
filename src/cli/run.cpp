#include "cli/run.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstdio>
#include <ctime>
#include <iomanip>
#include <sstream>

#include "cli/failure.hpp"
#include "home_protocol/kit.hpp"

namespace gardenling::cli {
namespace {

GiftSet giftsNamed(std::string_view word) {
  if (word == "starter") return kStarterGifts;
  if (word == "all") return kAllGifts;
  if (word == "none") return {};
  std::vector<std::string_view> names(kGiftNames.begin(), kGiftNames.end());
  names.insert(names.end(), {"starter", "all", "none"});
  return {static_cast<Gift>(lookUp("gift", names, word))};
}

std::vector<std::string_view> wordsOf(std::string_view list) {
  std::vector<std::string_view> words;
  while (!list.empty()) {
    const std::size_t length = std::min(list.find_first_of(", "), list.size());
    if (length > 0) words.push_back(list.substr(0, length));
    list.remove_prefix(std::min(length + 1, list.size()));
  }
  return words;
}

GiftSet giftsListed(std::string_view list) {
  GiftSet gifts;
  for (const std::string_view word : wordsOf(list)) gifts = gifts | giftsNamed(word);
  return gifts;
}

std::string_view choice(std::string_view kind, Names names, std::string_view word) {
  return names[lookUp(kind, names, word, kExitBadUsage)];
}

// The place of a coat among those of the look.
int coatNamed(std::size_t look, std::string_view word, int exitStatus) {
  if (word.empty()) return 0;
  const std::vector<std::string_view> coats = wordsOf(kLookRows[look].coats);
  if (coats.empty())
    throw Failure("only an animal has coats, and " + std::string{kLookNames[look]} + " is none", exitStatus);
  return static_cast<int>(lookUp("coat", coats, word, exitStatus));
}

void addDate(JsonWriter& settings, const std::string& text) {
  std::tm read{};
  std::istringstream stream(text);
  stream >> std::get_time(&read, "%Y-%m-%d");
  const auto date = std::chrono::year(read.tm_year + 1900) / (read.tm_mon + 1) / read.tm_mday;
  const auto day = std::chrono::sys_days(date).time_since_epoch().count();
  if (stream.fail() || stream.peek() != EOF || !date.ok() || day < 0)
    throw Failure("--date must be a day from 1970 on, such as 2031-04-30, not \"" + text + "\"",
                  kExitBadUsage);
  settings.number("day", static_cast<int>(day)).number("month", read.tm_mon + 1);
}

JsonWriter settingsFor(const RunOptions& options) {
  JsonWriter settings = arguments();
  settings.flag("garden", !options.graph || options.garden).flag("mortal", options.mortal);
  settings.text("pace", choice("pace", kPaceNames, options.pace));
  settings.text("care", choice("care mode", kCareModeNames, options.care));
  const std::size_t look = lookUp("look", kLookNames, options.look, kExitBadUsage);
  settings.text("look", kLookNames[look]).number("coat", coatNamed(look, options.coat, kExitBadUsage));
  settings.text("hat", choice("hat", kHatNames, options.hat));
  settings.text("season", choice("season", kSeasonSettingNames, options.season));
  if (options.date || options.days > 1) addDate(settings, options.date.value_or("2031-06-01"));
  settings.flag("chatty", true);
  settings.text("time", choice("time", kTimeNames, options.time)).list("lent");
  for (const Gift gift : giftsListed(options.gifts)) settings.text({}, nameOf(gift));
  return settings.close();
}

LoadedPet petFor(const RunOptions& options) {
  if (!options.graph) return {};
  LoadedPet pet = loadAndReport(*options.graph);
  if (!pet.file) throw Failure("cannot run \"" + *options.graph + "\"");
  return pet;
}

}  // namespace

LoadedPet loadAndReport(const std::string& path) {
  LoadedPet pet = loadPet(path);
  if (!pet.problems.empty()) std::fputs(describe(path, pet.problems).c_str(), stderr);
  return pet;
}

int ticksToRun(const RunOptions& options, int otherwise) {
  return options.seconds ? static_cast<int>(std::lround(*options.seconds * seconds(1))) : otherwise;
}

JsonWriter withBox(JsonWriter given, std::string_view key, const Rect& box) {
  given.object(key)
      .number("x", box.x)
      .number("y", box.y)
      .number("width", box.width)
      .number("height", box.height);
  return given.close();
}

Run::Run(const RunOptions& options)
    : settings_(settingsFor(options)),
      pet_(petFor(options)),
      shared_(normalize, home_protocol::kit()),
      session_(shared_, options.seed, pet_.file),
      friends_(options.friends),
      tossTicks_(seconds(options.toss)) {
  send("configure", settings_);
  readClock();
}

void Run::addFriends() {
  for (const std::string_view word : wordsOf(friends_)) {
    const std::size_t dash = word.find('-');
    const bool coated = dash != std::string_view::npos;
    const std::size_t look = lookUp("look", kLookNames, coated ? word.substr(dash + 1) : word);
    const int coat = coatNamed(look, word.substr(0, coated ? dash : 0), kExitBadInput);
    if (!send("addFriend", arguments().text("look", kLookNames[look]).number("coat", coat))["ok"].flag)
      throw Failure("there is room for " + std::to_string(door::kMostFriends) + " friends at most");
  }
}

void Run::advance(int ticks) {
  while (ticks > 0) {
    const Tick before = world().tick();
    const int untilToss = tossTicks_ > 0 ? tossTicks_ - static_cast<int>(before % tossTicks_) : kForever;
    const int slice = std::min(ticks, untilToss);
    session_.run(slice);
    ticks -= slice;
    // No time passes in a paused world.
    if (world().tick() - before == untilToss) send("toss", arguments().text("kind", "ball"));
  }
}

JsonValue Run::send(std::string_view command, const JsonWriter& given) {
  return parseJson(session_.send(command, given.json())).root;
}

void Run::comeBackTomorrow() {
  const int day = world().environment().day + 1;
  const std::chrono::year_month_day date{std::chrono::sys_days{std::chrono::days{day}}};
  send("clock", arguments().number("day", day).number("month", static_cast<unsigned>(date.month())));
  for (int left = minutes(24 * 60); left > 0;) left = session_.catchUp(left);
}

void Run::readClock() {
  if (world().environment().time != TimeOfDay::Auto) return;
  const std::time_t now = std::time(nullptr);
  if (const std::tm* local = std::localtime(&now)) send("clock", arguments().number("hour", local->tm_hour));
}

}  // namespace gardenling::cli
