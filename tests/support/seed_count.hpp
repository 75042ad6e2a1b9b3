// How many seeds a long test tries. GARDENLING_THOROUGH=N multiplies the count, to measure figures for the
// docs.
#pragma once

#include <algorithm>
#include <cstdlib>

namespace gardenling::testing {

inline int seedCount(int usual) {
  const char* factor = std::getenv("GARDENLING_THOROUGH");
  return usual * (factor == nullptr ? 1 : std::max(std::atoi(factor), 1));
}

}  // namespace gardenling::testing
