// A session as the options describe it. simulate, shot and play all begin here, so they agree.
#pragma once

#include <string>

#include "cli/commands.hpp"
#include "cli/pet_loader.hpp"
#include "protocol/session.hpp"

namespace gardenling::cli {

// Its problems go to standard error. It has no `file` if one of them is an error.
LoadedPet loadAndReport(const std::string& path);

// The length of --seconds.
int ticksToRun(const RunOptions& options, int otherwise = minutes(60));

// Begins the arguments of a command.
inline JsonWriter arguments() { return JsonWriter().object(); }

// Adds a box to them.
JsonWriter withBox(JsonWriter given, std::string_view key, const Rect& box);

class Run {
 public:
  explicit Run(const RunOptions& options);

  // The pet of --graph, or the built-in one.
  [[nodiscard]] const LoadedPet& pet() const { return pet_; }
  [[nodiscard]] protocol::Session& session() { return session_; }
  [[nodiscard]] const world::World& world() const { return session_.world(); }
  JsonValue send(std::string_view command, const JsonWriter& given = arguments());
  // Those of --friends. Call it once the page has its size, since that starts the world.
  void addFriends();
  // Runs the world, and throws the ball of --toss when it is due.
  void advance(int ticks);
  // The visitor leaves, and is back at the same hour on the next day.
  void comeBackTomorrow();
  // Tells the world the local hour, if its time of day follows the clock.
  void readClock();

 private:
  // Made first, so that a bad option is reported before a bad file.
  JsonWriter settings_;
  LoadedPet pet_;
  protocol::Shared shared_;
  protocol::Session session_;
  std::string friends_;
  int tossTicks_;
};

}  // namespace gardenling::cli
