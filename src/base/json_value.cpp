#include "base/json_value.hpp"

#include <algorithm>
#include <cmath>

namespace gardenling {
namespace {

// Removes a leading sign, and tells whether it was a minus.
bool takeSign(std::string_view& text) {
  const bool negative = text.starts_with('-');
  if (negative || text.starts_with('+')) text.remove_prefix(1);
  return negative;
}

// Removes leading digits and appends them to `value`, as far as they matter. Counts those kept and not.
struct Digits {
  int kept = 0;
  int dropped = 0;
};
Digits takeDigits(std::string_view& text, std::uint64_t& value) {
  constexpr std::uint64_t kFull = 1'000'000'000'000'000'000;
  Digits digits;
  for (; !text.empty() && text[0] >= '0' && text[0] <= '9'; text.remove_prefix(1)) {
    ++(value < kFull ? digits.kept : digits.dropped);
    if (value < kFull) value = value * 10 + static_cast<unsigned>(text[0] - '0');
  }
  return digits;
}

}  // namespace

const JsonValue& JsonValue::operator[](std::string_view name) const {
  static const JsonValue kMissing;
  for (std::size_t i = is(Kind::Object) ? items.size() : 0; i > 0; --i) {
    if (items[i - 1].key == name) return items[i - 1];
  }
  return kMissing;
}

std::optional<std::int64_t> JsonValue::integer() const {
  if (!is(Kind::Number) || std::abs(number) >= 0x1p53 || number != std::floor(number)) return std::nullopt;
  return static_cast<std::int64_t>(number);
}

std::optional<double> parseDecimal(std::string_view text) {
  // Past this power of ten, every double is zero or infinite.
  constexpr int kFarthestPower = 400;
  const bool negative = takeSign(text);
  std::uint64_t mantissa = 0;
  const Digits whole = takeDigits(text, mantissa);
  Digits fraction;
  if (text.starts_with('.')) {
    text.remove_prefix(1);
    fraction = takeDigits(text, mantissa);
  }
  std::int64_t power = whole.dropped - fraction.kept;
  if (text.starts_with('e') || text.starts_with('E')) {
    text.remove_prefix(1);
    const bool down = takeSign(text);
    std::uint64_t exponent = 0;
    if (takeDigits(text, exponent).kept == 0) return std::nullopt;
    power += (down ? -1 : 1) * static_cast<std::int64_t>(std::min<std::uint64_t>(exponent, INT32_MAX));
  }
  if (!text.empty() || whole.kept + fraction.kept == 0) return std::nullopt;
  if (mantissa == 0) return 0;
  // Trailing zeros would cost exactness: 3.000000000000000000 is 3.
  for (; power < 0 && mantissa % 10 == 0; ++power) mantissa /= 10;
  double scale = 1;
  for (int i = 0; i < std::abs(power) && i < kFarthestPower; ++i) scale *= 10;
  const double value =
      power < 0 ? static_cast<double>(mantissa) / scale : static_cast<double>(mantissa) * scale;
  if (!std::isfinite(value)) return std::nullopt;
  return negative ? -value : value;
}

}  // namespace gardenling
