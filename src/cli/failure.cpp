#include "cli/failure.hpp"

namespace gardenling::cli {

constexpr std::size_t kMostNamesListed = 6;

std::string unknownName(std::string_view kind, Names names, std::string_view word) {
  std::string message = "unknown " + std::string{kind} + " ";
  appendQuoted(message, word);
  message += "; did you mean \"" + std::string{nearest(names, word)} + "\"?";
  if (names.size() > kMostNamesListed) return message;
  for (std::size_t i = 0; i < names.size(); ++i)
    message += (i == 0 ? " Choose from " : ", ") + std::string{names[i]};
  return message + ".";
}

std::size_t lookUp(std::string_view kind, Names names, std::string_view word, int exitStatus) {
  const int index = indexOf(names, word);
  if (index < 0) throw Failure(unknownName(kind, names, word), exitStatus);
  return static_cast<std::size_t>(index);
}

}  // namespace gardenling::cli
