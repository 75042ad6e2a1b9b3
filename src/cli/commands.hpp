// The subcommands, each with its options as they were typed. They report trouble by throwing a Failure.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace gardenling::cli {

// What simulate, shot and play share.
struct RunOptions {
  std::uint32_t seed = 1;
  // Without it, simulate and shot run for an hour, and play until it is closed.
  std::optional<double> seconds;
  std::string gifts = "starter";
  std::string pace = "lively";
  std::string care = "auto";
  std::string time = "day";
  std::string look = "pim";
  // Empty for the look's first.
  std::string coat;
  std::string hat = "none";
  std::string season = "auto";
  // As 2031-04-30.
  std::optional<std::string> date;
  bool mortal = false;
  std::optional<std::string> graph;
  // Keeps the garden although there is a pet file.
  bool garden = false;
  bool summary = false;
  // Such as radish or black-cat, with commas between.
  std::string friends;
  // A ball is thrown every so many seconds, or never if 0.
  int toss = 0;
  // For simulate: so many daily visits, each of `seconds`.
  int days = 1;
  // On each visit, a ripe seedling is pulled up and a seed is planted.
  bool grow = false;
};

struct ShotOptions {
  int scale = 1;
  // Shows the window that follows the pet, not the whole garden.
  bool follow = false;
  // Pictures from the end of the run onwards, a beat apart.
  int frames = 1;
  std::string output;
};

struct SheetOptions {
  // Names of sprites, in which * stands for any text. With none, the sheet holds all.
  std::vector<std::string> patterns;
  int scale = 1;
  std::string output;
};

struct PlayOptions {
  int scale = 2;
  bool mute = false;
};

void simulate(const RunOptions& run);
void shot(const RunOptions& run, const ShotOptions& options);
void play(const RunOptions& run, const PlayOptions& options);
void sheet(const SheetOptions& options);
void sound(const std::string& name, const std::string& output);
void listSounds();

}  // namespace gardenling::cli
