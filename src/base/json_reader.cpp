// parseJson(). It is our own, since a library's reader was a twentieth of the script, and could not say in an
// author's words what it had expected. The tests hold it to what nlohmann_json accepts and reads.
#include "base/json_value.hpp"
#include "base/values.hpp"

namespace gardenling {
namespace {

constexpr const char* kValue = "a value, such as a number or text in double quotes";
constexpr const char* kClosingQuote =
    R"(the closing quote; within text, write \\ for a backslash and \n for a new line)";

void appendUtf8(std::string& text, unsigned code) {
  const int following = (code >= 0x80 ? 1 : 0) + (code >= 0x800 ? 1 : 0) + (code >= 0x10000 ? 1 : 0);
  text += static_cast<char>(following == 0 ? code : (0xFF80U >> following) | (code >> (6 * following)));
  for (int i = following - 1; i >= 0; --i) text += static_cast<char>(0x80U | ((code >> (6 * i)) & 0x3FU));
}

// Each reading function returns false at a fault, and leaves `at_` there.
class JsonReader {
 public:
  using Kind = JsonValue::Kind;

  JsonReader(std::string_view text, JsonOptions options) : text_(text), options_(options) {}

  std::optional<JsonError> read(JsonValue& root) {
    take("\xEF\xBB\xBF");
    if (readValue(root, 0) && (at_ == text_.size() || expected("the end of the text"))) return std::nullopt;
    error_.offset = at_;
    for (std::size_t i = 0; i < at_; ++i) {
      if (byteAt(i) == '\n' || (byteAt(i) == '\r' && byteAt(i + 1) != '\n')) {
        ++error_.line;
        error_.column = 1;
      } else if ((byteAt(i) & 0xC0) != 0x80) {
        ++error_.column;
      }
    }
    return error_;
  }

 private:
  // -1 past the end.
  [[nodiscard]] int byteAt(std::size_t at) const {
    return at < text_.size() ? static_cast<unsigned char>(text_[at]) : -1;
  }

  bool take(const char* word) {
    std::size_t length = 0;
    for (; word[length] != '\0'; ++length) {
      if (byteAt(at_ + length) != static_cast<unsigned char>(word[length])) return false;
    }
    at_ += length;
    return true;
  }

  // The next byte's place among `letters`, which it then passes; or -1.
  int takeOneOf(const char* letters) {
    for (int i = 0; letters[i] != '\0'; ++i) {
      if (byteAt(at_) != letters[i]) continue;
      ++at_;
      return i;
    }
    return -1;
  }

  bool takeDigits() {
    const std::size_t start = at_;
    while (byteAt(at_) >= '0' && byteAt(at_) <= '9') ++at_;
    return at_ > start;
  }

  // It stops at a comment that is never closed.
  void skipBlanks() {
    for (;;) {
      if (takeOneOf(" \n\t\r") >= 0) continue;
      const std::size_t start = at_;
      if (options_.lenient && take("//")) {
        while (at_ < text_.size() && takeOneOf("\r\n") < 0 && text_[at_++] != '\0') {
        }
      } else if (options_.lenient && take("/*")) {
        while (!take("*/")) {
          if (++at_ <= text_.size()) continue;
          at_ = start;
          return;
        }
      } else {
        return;
      }
    }
  }

  // Text that is out of place and also broken, or an open comment, is the likelier cause, and is blamed
  // instead.
  bool expected(const char* what) {
    const std::size_t start = at_;
    if (std::string unused; take("\"") && !readText(unused)) return false;
    at_ = start;
    error_.expected = options_.lenient && take("/*") ? "*/ to close this comment" : what;
    at_ = start;
    return false;
  }

  // With the blanks on both sides.
  bool readValue(JsonValue& value, int depth) {
    skipBlanks();
    const std::size_t start = at_;
    if (take("\"")) {
      value.kind = Kind::Text;
      if (!readText(value.text)) return false;
    } else if (const int opener = takeOneOf("[{"); opener >= 0) {
      value.kind = opener == 0 ? Kind::List : Kind::Object;
    } else if (value.flag = take("true"); value.flag || take("false")) {
      value.kind = Kind::Flag;
    } else if (!take("null") && !readNumber(value)) {
      return false;
    }
    const bool nests = value.kind >= Kind::List;
    if (const bool tooMany = ++values_ > options_.maxValues;
        tooMany || (nests && depth >= options_.maxDepth)) {
      error_ = {tooMany ? JsonError::Kind::TooManyValues : JsonError::Kind::TooDeep, kValue};
      at_ = start;
      return false;
    }
    if (nests && !readItems(value, depth + 1)) return false;
    skipBlanks();
    return true;
  }

  bool readItems(JsonValue& value, int depth) {
    const bool isList = value.is(Kind::List);
    const char* closer = isList ? "]" : "}";
    do {
      skipBlanks();
      if ((value.items.empty() || options_.lenient) && take(closer)) return true;
      JsonValue& item = value.items.emplace_back();
      if (!isList) {
        if (!take("\"")) return expected("a key in double quotes");
        if (!readText(item.key)) return false;
        skipBlanks();
        if (!take(":")) return expected("a colon");
      }
      if (!readValue(item, depth)) return false;
    } while (take(","));
    return take(closer) || expected(isList ? "a comma or ]" : "a comma or }");
  }

  // The value comes from parseDecimal(), as that of a number in quotes does.
  bool readNumber(JsonValue& value) {
    const std::size_t start = at_;
    take("-");
    bool sound = (take("0") || takeDigits()) && (!take(".") || takeDigits());
    if (sound && takeOneOf("eE") >= 0) {
      takeOneOf("+-");
      sound = takeDigits();
    }
    const std::string_view written{text_.data() + start, at_ - start};
    const std::optional<double> number = parseDecimal(written);
    if (!sound || !number) {
      at_ = start;
      return expected(sound ? "a smaller number" : kValue);
    }
    value.kind = Kind::Number;
    value.number = *number;
    value.text = written;
    return true;
  }

  // From after the opening quote.
  bool readText(std::string& text) {
    error_.expected = kClosingQuote;
    for (;;) {
      const std::size_t start = at_;
      while (byteAt(at_) != '"' && byteAt(at_) != '\\') {
        if (!passLetter()) return false;
      }
      text.append(text_.data() + start, at_ - start);
      if (text_[at_++] == '"') return true;
      if (const int escape = takeOneOf("\"\\/bfnrt"); escape >= 0) {
        text += "\"\\/\b\f\n\r\t"[escape];
        continue;
      }
      const int code = readCode();
      if (code < 0) return false;
      appendUtf8(text, static_cast<unsigned>(code));
    }
  }

  // One character in well-formed UTF-8 that is no control: not overlong, no surrogate, and within Unicode.
  bool passLetter() {
    const int first = byteAt(at_);
    if (first < ' ' || (first >= 0x80 && first < 0xC2) || first > 0xF4) return false;
    ++at_;
    int least = first == 0xE0 ? 0xA0 : first == 0xF0 ? 0x90 : 0x80;
    int most = first == 0xED ? 0x9F : first == 0xF4 ? 0x8F : 0xBF;
    for (int lead = first; (lead & 0xC0) == 0xC0; lead = (lead << 1) | 0x80, ++at_) {
      if (byteAt(at_) < least || byteAt(at_) > most) return false;
      least = 0x80;
      most = 0xBF;
    }
    return true;
  }

  // What follows the backslash of \uXXXX, or of a surrogate pair of them; or -1.
  int readCode() {
    const int first = readUnit();
    if (first >> 11 != 0xD800 >> 11) return first;
    const int second = first < 0xDC00 && take("\\") ? readUnit() : -1;
    return second >> 10 == 0xDC00 >> 10 ? 0x10000 + ((first & 0x3FF) << 10) + (second & 0x3FF) : -1;
  }

  int readUnit() {
    int unit = take("u") ? 0 : -1;
    for (int i = 0; i < 4 && unit >= 0; ++i) {
      const int digit = takeOneOf("0123456789abcdefABCDEF");
      unit = digit < 0 ? -1 : unit * 16 + (digit < 16 ? digit : digit - 6);
    }
    return unit;
  }

  std::string_view text_;
  JsonOptions options_;
  std::size_t at_ = 0;
  int values_ = 0;
  JsonError error_;
};

}  // namespace

ParsedJson parseJson(std::string_view text, JsonOptions options) {
  ParsedJson parsed;
  parsed.error = JsonReader(text, options).read(parsed.root);
  if (parsed.error) replace(parsed.root, JsonValue{});
  return parsed;
}

}  // namespace gardenling
