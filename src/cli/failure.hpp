// How a subcommand gives up. main() prints the message and exits with the status.
#pragma once

#include <cstddef>
#include <stdexcept>
#include <string>
#include <string_view>

#include "base/text.hpp"

namespace gardenling::cli {

constexpr int kExitBadInput = 1;
constexpr int kExitBadUsage = 2;

struct Failure : std::runtime_error {
  explicit Failure(const std::string& message, int exitStatus = kExitBadInput)
      : std::runtime_error(message), status(exitStatus) {}

  int status;
};

// Says that `word` is no `kind`, and which of `names` comes nearest.
std::string unknownName(std::string_view kind, Names names, std::string_view word);

// The place of `word` among `names`; a Failure if it is not there.
std::size_t lookUp(std::string_view kind, Names names, std::string_view word, int exitStatus = kExitBadInput);

}  // namespace gardenling::cli
