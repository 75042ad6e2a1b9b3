// parseJson(), on nlohmann_json's SAX interface. The library judges the text. This file builds the tree, lets
// trailing commas through, and follows the library's events in the text, so as to point at a fault in an
// author's words.
#include <algorithm>
#include <nlohmann/json.hpp>

#include "base/json_value.hpp"

namespace gardenling {
namespace {

constexpr std::size_t kNowhere = std::string_view::npos;
// A zero byte ends a // comment too.
constexpr std::string_view kLineEnds{"\r\n\0", 3};

// The start of the next token, or of a comment that is never closed, or the end of the text.
std::size_t skipBlanks(std::string_view text, std::size_t at, bool comments) {
  while ((at = text.find_first_not_of(" \t\r\n", at)) < text.size()) {
    const std::string_view opener = comments ? text.substr(at, 2) : "";
    if (opener == "//") {
      at = text.find_first_of(kLineEnds, at);
      if (at < text.size()) ++at;
    } else if (const std::size_t end = opener == "/*" ? text.find("*/", at + 2) : kNowhere; end != kNowhere) {
      at = end + 2;
    } else {
      return at;
    }
  }
  return text.size();
}

std::size_t pastString(std::string_view text, std::size_t quote) {
  std::size_t at = quote + 1;
  while (at < text.size() && text[at] != '"') at += text[at] == '\\' ? 2 : 1;
  return std::min(at + 1, text.size());
}

// A copy with a space for each trailing comma. It is empty if there are none, to spare a large file the
// memory.
std::string withoutTrailingCommas(std::string_view text) {
  std::string copy;
  char before = '[';
  for (std::size_t at = skipBlanks(text, 0, true); at < text.size();) {
    const char token = text[at];
    const std::size_t next = skipBlanks(text, token == '"' ? pastString(text, at) : at + 1, true);
    const bool closes = next < text.size() && (text[next] == ']' || text[next] == '}');
    if (token == ',' && closes && before != '[' && before != '{') {
      if (copy.empty()) copy = text;
      copy[at] = ' ';
    }
    before = token;
    at = next;
  }
  return copy;
}

class TreeBuilder {
 public:
  using Kind = JsonValue::Kind;

  TreeBuilder(std::string_view text, JsonOptions options, JsonValue& root)
      : text_(text), options_(options), root_(root) {
    moveTo(text.starts_with("\xEF\xBB\xBF") ? 3 : 0);
  }

  std::optional<JsonError> build() {
    const std::string mended = options_.lenient ? withoutTrailingCommas(text_) : std::string{};
    // The library takes a zero byte for the end of the text.
    if (!feed(mended.empty() ? text_ : mended) || at_ < text_.size()) return explain();
    return std::nullopt;
  }

  // NOLINTBEGIN(readability-identifier-naming): the library's names.
  bool null() { return add(Kind::Null, std::string_view{"null"}.size()) != nullptr; }
  bool boolean(bool flag) {
    JsonValue* value = add(Kind::Flag, std::string_view{flag ? "true" : "false"}.size());
    if (value != nullptr) value->flag = flag;
    return value != nullptr;
  }
  bool number_integer(std::int64_t /*value*/) { return addNumber(integerLength()); }
  bool number_unsigned(std::uint64_t /*value*/) { return addNumber(integerLength()); }
  bool number_float(double /*value*/, const std::string& written) { return addNumber(written.size()); }
  bool string(std::string& text) {
    JsonValue* value = add(Kind::Text, pastString(text_, at_) - at_);
    if (value != nullptr) value->text = std::move(text);
    return value != nullptr;
  }
  static bool binary(nlohmann::json::binary_t& /*bytes*/) { return false; }
  bool start_object(std::size_t /*size*/) { return open(Kind::Object); }
  bool start_array(std::size_t /*size*/) { return open(Kind::List); }
  bool end_object() { return close(); }
  bool end_array() { return close(); }
  bool key(std::string& name) {
    open_.back()->items.emplace_back().key = std::move(name);
    moveTo(pastString(text_, at_));
    wanted_ = pass(':') ? Wanted::Value : Wanted::Colon;
    return true;
  }
  bool parse_error(std::size_t read, const std::string& /*token*/, const nlohmann::json::exception& error) {
    constexpr int kNumberOverflow = 406;
    if (error.id == kNumberOverflow) wanted_ = Wanted::SmallerNumber;
    read_ = read;
    return false;
  }
  // NOLINTEND(readability-identifier-naming)

 private:
  enum class Wanted : std::uint8_t { Value, Key, Colon, Comma, End, SmallerNumber };

  bool feed(std::string_view text) {
    return nlohmann::json::sax_parse(text.data(), text.data() + text.size(), this,
                                     nlohmann::json::input_format_t::json, true, options_.lenient);
  }

  void moveTo(std::size_t at) { at_ = skipBlanks(text_, at, options_.lenient); }

  bool pass(char separator) {
    const bool there = text_.substr(at_).starts_with(separator);
    if (there) moveTo(at_ + 1);
    return there;
  }

  [[nodiscard]] bool inObject() const { return !open_.empty() && open_.back()->is(Kind::Object); }
  [[nodiscard]] Wanted nextItem() const { return inObject() ? Wanted::Key : Wanted::Value; }

  void endValue(std::size_t length) {
    moveTo(at_ + length);
    if (open_.empty()) {
      wanted_ = Wanted::End;
    } else {
      wanted_ = pass(',') ? nextItem() : Wanted::Comma;
    }
  }

  // Null if there are too many.
  JsonValue* beginValue(Kind kind) {
    if (++values_ > options_.maxValues) {
      fault_ = JsonError::Kind::TooManyValues;
      return nullptr;
    }
    if (!open_.empty() && !inObject()) open_.back()->items.emplace_back();
    JsonValue& value = open_.empty() ? root_ : open_.back()->items.back();
    value.kind = kind;
    return &value;
  }

  JsonValue* add(Kind kind, std::size_t length) {
    JsonValue* value = beginValue(kind);
    if (value != nullptr) endValue(length);
    return value;
  }

  [[nodiscard]] std::size_t integerLength() const {
    const std::size_t first = at_ + (text_.substr(at_).starts_with('-') ? 1 : 0);
    if (text_.substr(first).starts_with('0')) return first + 1 - at_;
    return std::min(text_.find_first_not_of("0123456789", first), text_.size()) - at_;
  }

  // The value comes from parseDecimal(), as that of a number in quotes does, and so is the same on every
  // platform.
  bool addNumber(std::size_t length) {
    const std::string_view written = text_.substr(at_, length);
    const std::optional<double> number = parseDecimal(written);
    if (!number) wanted_ = Wanted::SmallerNumber;
    JsonValue* value = number ? add(Kind::Number, length) : nullptr;
    if (value == nullptr) return false;
    value->text = written;
    value->number = *number;
    return true;
  }

  bool open(Kind kind) {
    JsonValue* value = beginValue(kind);
    if (value == nullptr) return false;
    if (static_cast<int>(open_.size()) >= options_.maxDepth) {
      fault_ = JsonError::Kind::TooDeep;
      return false;
    }
    open_.push_back(value);
    moveTo(at_ + 1);
    wanted_ = nextItem();
    return true;
  }

  bool close() {
    open_.pop_back();
    endValue(1);
    return true;
  }

  [[nodiscard]] std::string_view expectation() const {
    switch (wanted_) {
      case Wanted::Value: return "a value, such as a number or text in double quotes";
      case Wanted::Key: return "a key in double quotes";
      case Wanted::Colon: return "a colon";
      case Wanted::Comma: return inObject() ? "a comma or }" : "a comma or ]";
      case Wanted::End: return "the end of the text";
      case Wanted::SmallerNumber: return "a smaller number";
    }
    return {};
  }

  // Where the string at the fault goes wrong, unless it is sound and only out of place.
  [[nodiscard]] std::optional<std::size_t> flawInString() const {
    if (!text_.substr(at_).starts_with('"')) return std::nullopt;
    const std::string_view token = text_.substr(at_, pastString(text_, at_) - at_);
    JsonValue unused;
    TreeBuilder alone{token, {}, unused};
    return alone.feed(token) ? std::nullopt : std::optional{at_ + alone.read_ - 1};
  }

  [[nodiscard]] JsonError explain() const {
    JsonError error{fault_, expectation(), at_};
    if (const std::optional<std::size_t> flaw = flawInString()) {
      error.offset = *flaw;
      error.expected = R"(the closing quote; within text, write \\ for a backslash and \n for a new line)";
    } else if (options_.lenient && text_.substr(at_).starts_with("/*")) {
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
    return error;
  }

  std::string_view text_;
  JsonOptions options_;
  JsonValue& root_;
  // The lists and objects that have begun and not ended, the innermost last.
  List<JsonValue*> open_;
  int values_ = 0;
  // The start of the first token that no event has told of, and what it should be.
  std::size_t at_ = 0;
  Wanted wanted_ = Wanted::Value;
  JsonError::Kind fault_ = JsonError::Kind::Syntax;
  // How many bytes the library had read when it gave up.
  std::size_t read_ = 0;
};

}  // namespace

ParsedJson parseJson(std::string_view text, JsonOptions options) {
  ParsedJson parsed;
  parsed.error = TreeBuilder{text, options, parsed.root}.build();
  if (parsed.error) parsed.root = {};
  return parsed;
}

}  // namespace gardenling
