// The answer to a request that may be refused. A refusal changes nothing.
#pragma once

#include <string_view>

namespace gardenling {

struct Outcome {
  // A stable kebab-case literal; empty when the request was accepted.
  std::string_view reason;

  [[nodiscard]] constexpr bool ok() const { return reason.empty(); }
};

constexpr Outcome kAccepted{};
constexpr Outcome refused(std::string_view reason) { return {reason}; }

}  // namespace gardenling
