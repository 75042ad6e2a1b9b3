#include "cli/run.hpp"

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <ctime>

#include "cli/failure.hpp"

namespace gardenling::cli {
namespace {

GiftSet giftsNamed(std::string_view word) {
  if (word == "starter") return kStarterGifts;
  if (word == "all") return kAllGifts;
  if (word.empty() || word == "none") return {};
  std::vector<std::string_view> names(kGiftNames.begin(), kGiftNames.end());
  names.insert(names.end(), {"starter", "all", "none"});
  return {static_cast<Gift>(lookUp("gift", names, word))};
}

GiftSet giftsListed(std::string_view list) {
  GiftSet gifts;
  while (!list.empty()) {
    const std::size_t length = std::min(list.find_first_of(", "), list.size());
    gifts = gifts | giftsNamed(list.substr(0, length));
    list.remove_prefix(std::min(length + 1, list.size()));
  }
  return gifts;
}

template <typename Enum>
Enum choice(std::string_view kind, Names names, std::string_view word) {
  return static_cast<Enum>(lookUp(kind, names, word, kExitBadUsage));
}

}  // namespace

LoadedPet loadAndReport(const std::string& path) {
  LoadedPet pet = loadPet(path);
  if (!pet.problems.empty()) std::fputs(describe(path, pet.problems).c_str(), stderr);
  return pet;
}

LoadedPet petFor(const RunOptions& options) {
  if (!options.graph) return {.file = graph::builtIn()};
  LoadedPet pet = loadAndReport(*options.graph);
  if (!pet.file) throw Failure("cannot run \"" + *options.graph + "\"");
  return pet;
}

world::Environment environmentFor(const RunOptions& options) {
  world::Environment environment;
  environment.hasGarden = !options.graph || options.garden;
  environment.mortal = options.mortal;
  environment.pace = choice<Pace>("pace", kPaceNames, options.pace);
  environment.care = choice<CareMode>("care mode", kCareModeNames, options.care);
  environment.time = choice<world::TimeOfDay>("time", world::kTimeNames, options.time);
  environment.lent = giftsListed(options.gifts);
  if (environment.time == world::TimeOfDay::Auto) readClock(environment);
  return environment;
}

int ticksToRun(const RunOptions& options, int otherwise) {
  return options.seconds ? static_cast<int>(std::lround(*options.seconds * seconds(1))) : otherwise;
}

void readClock(world::Environment& environment) {
  const std::time_t now = std::time(nullptr);
  if (const std::tm* local = std::localtime(&now)) environment.hour = local->tm_hour;
}

}  // namespace gardenling::cli
