// Assignment by way of a constructor. `=` on a large struct compiles all of its fields once more.
#pragma once

#include <memory>
#include <utility>

namespace gardenling {

// Like `target = source`. The source must not be the target, or a part of it.
template <typename Value, typename Source>
Value& replace(Value& target, Source&& source) {
  std::destroy_at(&target);
  return *std::construct_at(&target, std::forward<Source>(source));
}

}  // namespace gardenling
