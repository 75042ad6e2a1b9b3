#include "cli/failure.hpp"

namespace gardenling::cli {

std::string unknownName(std::string_view kind, Names names, std::string_view word) {
  std::string message = "unknown " + std::string{kind} + " ";
  appendQuoted(message, word);
  return message + "; did you mean \"" + std::string{nearest(names, word)} + "\"?";
}

std::size_t lookUp(std::string_view kind, Names names, std::string_view word, int exitStatus) {
  const int index = indexOf(names, word);
  if (index < 0) throw Failure(unknownName(kind, names, word), exitStatus);
  return static_cast<std::size_t>(index);
}

}  // namespace gardenling::cli
