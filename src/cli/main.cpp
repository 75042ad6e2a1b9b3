// The gardenling command's arguments and help. The work is done in commands.hpp and check.hpp.
#include <CLI/CLI.hpp>
#include <cmath>
#include <cstdio>
#include <iostream>

#include "base/json_value.hpp"
#include "cli/check.hpp"
#include "cli/commands.hpp"
#include "cli/failure.hpp"

namespace gardenling::cli {
namespace {

// A year, which is as many ticks as an int holds.
constexpr std::int64_t kLongestRunSeconds = 365 * 24 * 60 * 60;

// CLI11's own checks let "nan" through, and read "010" as 8.
CLI::Validator number(std::int64_t min, std::int64_t max, bool whole = true) {
  const auto clean = [=](std::string& text) -> std::string {
    const auto value = parseDecimal(text);
    const bool inRange = value && *value >= static_cast<double>(min) && *value <= static_cast<double>(max);
    if (!inRange || (whole && *value != std::floor(*value))) {
      return std::string{whole ? "expected a whole number" : "expected a number"} + " from " +
             std::to_string(min) + " to " + std::to_string(max) + ", not \"" + text + "\"";
    }
    text = whole ? std::to_string(static_cast<std::int64_t>(*value)) : std::to_string(*value);
    return {};
  };
  return {clean, ""};
}

template <typename Whole>
void addWhole(CLI::App& command, const std::string& name, Whole& value, Whole min, Whole max,
              const std::string& help) {
  command.add_option(name, value, help + " (default " + std::to_string(value) + ")")
      ->type_name("N")
      ->transform(number(min, max));
}

CLI::Option* addOutput(CLI::App& command, std::string& path, const std::string& name) {
  return command.add_option("-o,--output", path, "The file to write")->type_name(name);
}

void addRunOptions(CLI::App& command, RunOptions& run, const std::string& defaultLength) {
  addWhole<std::uint32_t>(command, "--seed", run.seed, 0, UINT32_MAX, "The same seed gives the same run");
  command.add_option("--seconds", run.seconds, "How long to run (default " + defaultLength + ")")
      ->type_name("S")
      ->transform(number(0, kLongestRunSeconds, false));
  command.add_option("--gifts", run.gifts, "starter (default), all, none, or ids with commas between")
      ->type_name("LIST");
  command.add_option("--pace", run.pace, "lively (default) or classic")->type_name("P");
  command.add_option("--care", run.care, "auto (default), manual or off")->type_name("C");
  command.add_option("--time", run.time, "day (default), night, or auto to follow the clock")->type_name("T");
  command.add_option("--look", run.look, "pim (default), another vegetable, or an animal")->type_name("ID");
  command.add_option("--coat", run.coat, "An animal's colouring, such as black")->type_name("ID");
  command.add_option("--hat", run.hat, "none (default), or a hat")->type_name("ID");
  command
      .add_option("--season", run.season,
                  "spring, summer, autumn, winter; auto (default) or auto-south for --date")
      ->type_name("S");
  command.add_option("--date", run.date, "The day whose season and weather to show")->type_name("YYYY-MM-DD");
  command.add_flag("--mortal", run.mortal, "A neglected pet dies instead of fainting");
  command.add_option("--graph", run.graph, "Run this pet file, alone on an empty 1280x720 page")
      ->type_name("FILE");
  command.add_flag("--garden", run.garden, "With --graph: keep the garden, and begin there");
  command.add_option("--friends", run.friends, "Looks such as radish or black-cat, with commas between")
      ->type_name("LIST");
  addWhole(command, "--toss", run.toss, 0, 86'400, "Throw the ball every N seconds; 0 is never");
  command.add_flag("--summary", run.summary, "Print counts and shares of time, not records");
}

struct Arguments {
  RunOptions run;
  ShotOptions shot;
  SheetOptions sheet;
  PlayOptions play;
  std::string soundName;
  std::string soundOutput;
  bool listSounds = false;
  std::vector<std::string> filesToCheck;
  bool json = false;
  int status = 0;
};

void addCommands(CLI::App& app, Arguments& given) {
  CLI::App* command = app.add_subcommand("check", "Check pet files and the images beside them");
  command->add_option("files", given.filesToCheck, "The pet files")->type_name("FILE")->required();
  command->add_flag("--json", given.json, "Print one JSON object on a line for each file");
  command->callback([&] { given.status = check(given.filesToCheck, given.json); });

  command = app.add_subcommand("simulate", "Run a pet and print its records as JSON Lines");
  addRunOptions(*command, given.run, "3600");
  addWhole(*command, "--days", given.run.days, 1, 3650, "Visit on so many days in a row, from --date on");
  command->add_flag("--grow", given.run.grow, "On each visit, pull up a ripe seedling and plant a seed");
  command->callback([&] { simulate(given.run); });

  command = app.add_subcommand("shot", "Write the picture at the end of a run");
  addRunOptions(*command, given.run, "3600");
  addWhole(*command, "--scale", given.shot.scale, 1, 8, "Enlarge the picture");
  command->add_flag("--follow", given.shot.follow, "Show only the part of the garden around the pet");
  addWhole(*command, "--frames", given.shot.frames, 1, 1000, "Stack this many pictures, 12 to a second");
  addOutput(*command, given.shot.output, "FILE.png")->required();
  command->callback([&] { shot(given.run, given.shot); });

  command = app.add_subcommand("sheet", "Write the built-in art, labelled");
  command->add_option("sprites", given.sheet.patterns, "Only these; * stands for any text")
      ->type_name("NAME");
  addWhole(*command, "--scale", given.sheet.scale, 1, 8, "Enlarge the picture");
  addOutput(*command, given.sheet.output, "FILE.png")->required();
  command->callback([&] { sheet(given.sheet); });

  command = app.add_subcommand("sound", "Write one built-in sound");
  CLI::Option* name = command->add_option("name", given.soundName, "The sound")->type_name("NAME");
  CLI::Option* output = addOutput(*command, given.soundOutput, "FILE.wav");
  command->add_flag("--list", given.listSounds, "Print the names of all sounds")->excludes(name, output);
  command->callback([&given, name, output] {
    if (given.listSounds) return listSounds();
    if (name->empty()) throw CLI::RequiredError("a sound's name");
    if (output->empty()) throw CLI::RequiredError("--output");
    sound(given.soundName, given.soundOutput);
  });

  command = app.add_subcommand("play", "Open a window with a pet to drag, throw and hear");
  addRunOptions(*command, given.run, "until it is closed");
  addWhole(*command, "--scale", given.play.scale, 1, 8, "Screen pixels to an art pixel");
  command->add_flag("--mute", given.play.mute, "Begin with sound off");
  command->footer(
      "Keys: B throws the ball, T a treat, H sends the pet home, M turns sound on or off, P pauses,\n"
      "Escape puts a held pet back, Q quits.");
  command->callback([&] { play(given.run, given.play); });
}

// What to say of the first word that no option took; empty if there was none.
std::string strayWord(const CLI::App& command) {
  const std::vector<std::string> words = command.remaining();
  if (words.empty()) return {};
  const std::string& word = words.front();
  std::vector<std::string> known;
  const bool isOption = word.starts_with('-');
  if (isOption) {
    for (const CLI::Option* option : command.get_options()) {
      if (option->nonpositional()) known.push_back(option->get_name());
    }
  } else {
    for (const CLI::App* subcommand : command.get_subcommands({})) known.push_back(subcommand->get_name());
  }
  if (known.empty()) return "unexpected argument \"" + word + "\"";
  const std::vector<std::string_view> names(known.begin(), known.end());
  return unknownName(isOption ? "option" : "command", names, word.substr(0, word.find('=')));
}

int reportUsage(const CLI::App& app, const std::string& fault) {
  const std::vector<CLI::App*> chosen = app.get_subcommands();
  // A misspelt word is the cause of whatever else then seems to be missing.
  std::string message = strayWord(app);
  if (message.empty() && !chosen.empty()) message = strayWord(*chosen.front());
  std::cerr << "gardenling: " << (message.empty() ? fault : message) << "\nSee gardenling "
            << (chosen.empty() ? "" : chosen.front()->get_name() + " ") << "--help.\n";
  return kExitBadUsage;
}

int runCommand(int argc, char** argv) {
  CLI::App app{"Runs, draws and checks Gardenling pets without a browser.", "gardenling"};
  app.set_version_flag("--version", GARDENLING_VERSION);
  app.require_subcommand(1);
  Arguments given;
  addCommands(app, given);
  app.footer("Exit status: 0 fine, 1 bad input, 2 bad usage.");
  try {
    app.parse(argc, argv);
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0)
      throw Failure("cannot write to standard output");
    return given.status;
  } catch (const CLI::Success& request) {
    return app.exit(request);
  } catch (const CLI::ParseError& error) {
    if (argc > 1) return reportUsage(app, error.what());
    std::cerr << app.help();
    return kExitBadUsage;
  } catch (const Failure& failure) {
    if (failure.status == kExitBadUsage) return reportUsage(app, failure.what());
    std::cerr << "gardenling: " << failure.what() << '\n';
    return failure.status;
  }
}

}  // namespace
}  // namespace gardenling::cli

int main(int argc, char** argv) { return gardenling::cli::runCommand(argc, argv); }
