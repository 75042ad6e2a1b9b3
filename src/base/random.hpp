// Seeded random streams that give the same draws natively and in wasm.
#pragma once

#include <cstdint>

namespace gardenling {

class Archive;

// Each module draws from its own stream, so that one never disturbs another's run.
enum class Stream : std::uint8_t {
  Garden,
  Graph,
  Body,
  Care,
  Market,
  Birds,
  Fair,
  Gifts,
  Outings,
  Toys,
  Company,
  Guests,
  Nursery,
  Sights
};

// Draw once in a statement: compilers evaluate arguments and operands in different orders.
class Random {
 public:
  Random(std::uint32_t seed, Stream stream);

  // From 0 to count - 1. The count must be positive.
  int below(int count);
  // Both ends included.
  int between(int low, int high) { return low + below(high - low + 1); }
  bool chance(int times, int outOf) { return below(outOf) < times; }

  void describe(Archive& archive);

 private:
  std::uint64_t state_;
};

}  // namespace gardenling
