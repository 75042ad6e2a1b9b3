// One thing wrong with a pet file.
#pragma once

#include <span>
#include <string>

#include "base/json_writer.hpp"

namespace gardenling::graph {

struct Problem {
  // Otherwise a warning.
  bool isError = true;
  std::string code;
  // Such as $.nodes[2].next.
  std::string path;
  // The node's id, if it is in one.
  std::string node;
  std::string message;
  // From 1, for faults in the text itself; otherwise 0.
  int line = 0;
  int column = 0;
  // What the message was filled in with, for a host that has its own words: a name of the author's, and the
  // rest.
  std::string name{};
  std::string detail{};
};

bool hasError(std::span<const Problem> problems);

// Writes "ok" and "problems" into the open object.
void writeProblems(JsonWriter& json, std::span<const Problem> problems, bool withArgs = false);

}  // namespace gardenling::graph
