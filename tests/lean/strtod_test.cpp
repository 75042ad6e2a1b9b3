// The wasm's own strtod must read JSON numbers as the C library does, or the browser and the command differ.

#include <gtest/gtest.h>

#include <bit>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <random>
#include <string>

extern "C" double __wrap_strtod(const char* text, char** end);

namespace {

testing::AssertionResult readsAlike(const std::string& text) {
  char* end = nullptr;
  const double lean = __wrap_strtod(text.c_str(), &end);
  const double real = std::strtod(text.c_str(), nullptr);
  if (std::bit_cast<std::uint64_t>(lean) == std::bit_cast<std::uint64_t>(real) && *end == '\0') {
    return testing::AssertionSuccess();
  }
  return testing::AssertionFailure() << text.substr(0, 60) << " was read as " << lean;
}

TEST(LeanStrtod, ReadsEdgeCases) {
  for (const char* text :
       {"0.0", "-0.0", "0e999", "0.1", "2.5", "1E+2", "1e23", "9007199254740993", "9007199254740993.0",
        "9007199254740993.0001", "18446744073709551616", "1.7976931348623157e308", "1.8e308", "-1e999",
        "2.2250738585072014e-308", "5e-324", "1e-999", "1e99999999999999999999", "1e-99999999999999999999"}) {
    EXPECT_TRUE(readsAlike(text));
  }
}

TEST(LeanStrtod, ReadsVeryLongNumbers) {
  EXPECT_TRUE(readsAlike("0." + std::string(5000, '0') + "123e5002"));
  EXPECT_TRUE(readsAlike(std::string(5000, '7') + ".5e-4990"));
}

TEST(LeanStrtod, ReadsRandomDoublesAtEveryPrecision) {
  std::mt19937_64 random(1);
  for (int round = 0; round < 20000; ++round) {
    const std::uint64_t bits = random();
    const double value = round % 2 ? std::bit_cast<double>(bits) : static_cast<double>(bits >> 30) / 4096;
    if (!std::isnormal(value)) continue;
    char text[40];
    std::snprintf(text, sizeof text, "%.*g", 1 + round % 21, value);
    ASSERT_TRUE(readsAlike(text));
  }
}

}  // namespace
