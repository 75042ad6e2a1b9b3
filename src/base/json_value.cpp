#include "base/json_value.hpp"

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

namespace gardenling {
namespace {

// A type of this file's own, so that the specialisation below touches no other user of the library.
struct JsonSource {
  using char_type = char;
  std::string_view text;
  std::size_t read = 0;

  // NOLINTNEXTLINE(readability-identifier-naming): the library's name.
  int get_character() {
    return read < text.size() ? static_cast<unsigned char>(text[read++]) : std::char_traits<char>::eof();
  }
};

// Only the library's tokeniser is used. Its parser refuses trailing commas, and brings printf and the
// exception classes into the wasm.
using JsonLexer = nlohmann::detail::lexer<nlohmann::json, JsonSource>;

}  // namespace
}  // namespace gardenling

// Numbers go through parseDecimal(), which keeps strtod and its 128-bit arithmetic out of the wasm.
template <>
#ifndef __clang__
// GCC wants the library's attribute repeated, and Clang refuses it.
[[gnu::nonnull(2)]]
#endif
void gardenling::JsonLexer::strtof(double& /*f*/, const char* str, char** endptr) noexcept {
  *endptr = const_cast<char*>(str) + std::char_traits<char>::length(str);  // NOLINT(*-const-cast)
}

namespace gardenling {
namespace {

class JsonParser {
 public:
  JsonParser(std::string_view text, JsonOptions options)
      : text_(text), options_(options), lexer_(JsonSource{text}, options.lenient) {}

  std::optional<JsonError> parse(JsonValue& root) {
    advance();
    // The tokeniser takes a zero byte for the end.
    if (readValue(root, 0) && (token_ != Token::end_of_input || position() <= text_.size())) {
      fail("the end of the text");
    }
    return error_;
  }

 private:
  using Token = JsonLexer::token_type;
  using Kind = JsonValue::Kind;

  [[nodiscard]] std::size_t position() const { return lexer_.get_position().chars_read_total; }

  void advance() {
    previousEnd_ = position();
    token_ = lexer_.scan();
  }

  bool accept(Token token) {
    if (token_ != token) return false;
    advance();
    return true;
  }

  bool readValue(JsonValue& value, int depth) {
    if (++values_ > options_.maxValues) return fail({}, JsonError::Kind::TooManyValues);
    switch (token_) {
      case Token::begin_array:
      case Token::begin_object: return readItems(value, depth + 1);
      case Token::literal_null: break;
      case Token::literal_true:
      case Token::literal_false:
        value.kind = Kind::Flag;
        value.flag = token_ == Token::literal_true;
        break;
      case Token::value_string:
        value.kind = Kind::Text;
        value.text = std::move(lexer_.get_string());
        break;
      case Token::value_unsigned:
      case Token::value_integer:
      case Token::value_float: {
        const std::size_t start = tokenStart();
        value.kind = Kind::Number;
        value.text = text_.substr(start, position() - start);
        const std::optional<double> number = parseDecimal(value.text);
        if (!number) return fail("a smaller number");
        value.number = *number;
        break;
      }
      default: return fail("a value, such as a number or text in double quotes");
    }
    advance();
    return true;
  }

  bool readItems(JsonValue& value, int depth) {
    if (depth > options_.maxDepth) return fail({}, JsonError::Kind::TooDeep);
    const bool isObject = token_ == Token::begin_object;
    const Token closer = isObject ? Token::end_object : Token::end_array;
    value.kind = isObject ? Kind::Object : Kind::List;
    advance();
    while (!((options_.lenient || value.items.empty()) && accept(closer))) {
      JsonValue& item = value.items.emplace_back();
      if (isObject) {
        if (token_ != Token::value_string) return fail("a key in double quotes");
        item.key = std::move(lexer_.get_string());
        advance();
        if (!accept(Token::name_separator)) return fail("a colon");
      }
      if (!readValue(item, depth)) return false;
      if (accept(closer)) break;
      if (!accept(Token::value_separator)) return fail(isObject ? "a comma or }" : "a comma or ]");
    }
    return true;
  }

  // The tokeniser tells only where a token ends, so this passes what it skipped before it.
  [[nodiscard]] std::size_t tokenStart() const {
    std::size_t at = previousEnd_ == 0 && text_.starts_with("\xEF\xBB\xBF") ? 3 : previousEnd_;
    while ((at = text_.find_first_not_of(" \t\r\n", at)) < text_.size()) {
      const std::string_view opener = options_.lenient ? text_.substr(at, 2) : "";
      if (opener == "//") {
        at = text_.find_first_of("\r\n", at);
      } else if (const std::size_t end = opener == "/*" ? text_.find("*/", at + 2) : 0;
                 end > 0 && end < text_.size()) {
        at = end + 2;
      } else {
        return at;
      }
    }
    return text_.size();
  }

  bool fail(std::string_view expected, JsonError::Kind kind = JsonError::Kind::Syntax) {
    JsonError error{kind, expected, tokenStart()};
    const std::string_view rest = text_.substr(error.offset);
    if (token_ == Token::parse_error && rest.starts_with('"')) {
      error.offset = position() - 1;
      error.expected = R"(the closing quote; within text, write \\ for a backslash and \n for a new line)";
    } else if (options_.lenient && rest.starts_with("/*")) {
      error.expected = "*/ to close this comment";
    }
    for (std::size_t i = 0; i < error.offset; ++i) {
      if (text_[i] == '\n' || (text_[i] == '\r' && text_.substr(i + 1, 1) != "\n")) {
        ++error.line;
        error.column = 1;
      } else if ((text_[i] & 0xC0) != 0x80) {
        ++error.column;
      }
    }
    error_ = error;
    return false;
  }

  std::string_view text_;
  JsonOptions options_;
  JsonLexer lexer_;
  Token token_ = Token::uninitialized;
  std::size_t previousEnd_ = 0;
  int values_ = 0;
  std::optional<JsonError> error_;
};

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

ParsedJson parseJson(std::string_view text, JsonOptions options) {
  ParsedJson parsed;
  parsed.error = JsonParser{text, options}.parse(parsed.root);
  if (parsed.error) parsed.root = {};
  return parsed;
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
