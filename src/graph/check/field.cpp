#include "graph/check/field.hpp"

#include <algorithm>
#include <cmath>

namespace gardenling::graph {
namespace {

using Kind = JsonValue::Kind;

char lowerCase(char letter) {
  return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter + 32) : letter;
}

bool spells(std::string_view written, std::string_view word) {
  written = trimmed(written);
  return std::equal(written.begin(), written.end(), word.begin(), word.end(),
                    [](char a, char b) { return lowerCase(a) == lowerCase(b); });
}

bool needsQuotes(char letter) {
  return static_cast<unsigned char>(letter) <= ' ' ||
         std::string_view{".[]\"\\"}.find(letter) != std::string_view::npos;
}

}  // namespace

std::string_view trimmed(std::string_view text) {
  for (;;) {
    const std::size_t before = text.size();
    for (const std::string_view space : {" ", "\t", "\r", "\n", "\u00A0"}) {
      if (text.starts_with(space)) text.remove_prefix(space.size());
      if (text.ends_with(space)) text.remove_suffix(space.size());
    }
    if (text.size() == before) return text;
  }
}

Field Field::child(const JsonValue& value, std::string_view key, int index) const {
  Field field{value, *findings_, *host_};
  field.parent_ = this;
  field.key_ = key;
  field.index_ = index;
  field.node_ = node_;
  return field;
}

Field Field::operator[](std::string_view key) {
  knownKeys_ = findings_->addKey(knownKeys_, key);
  const JsonValue* found = &(*value_)[key];
  for (const JsonValue& member : value_->items) {
    if (spells(member.key, key)) found = &member;
  }
  return child(*found, key, -1);
}

Field Field::item(int index) const {
  const JsonValue& value = value_->items[index];
  return is(Kind::List) ? child(value, key_, index) : child(value, value.key, -1);
}

const Field& Field::required() const {
  if (!present() || (is(Kind::Text) && trimmed(value_->text).empty())) {
    error("missing-field", "@ needs a value here. Add one.");
  }
  return *this;
}

void Field::mustBe(std::string_view wanted, const char* form, const char* code) const {
  std::string message = index_ < 0 ? "@ must be #" : "Each item of @ must be #";
  error(code, message.append(form).append(".").c_str(), {}, wanted);
}

bool Field::expect(bool isRight, const char* wanted, const char* form) const {
  if (!isRight && present()) mustBe(wanted, form, "wrong-type");
  return isRight;
}

bool Field::isObject() const { return expect(is(Kind::Object), "an object", ", in { }"); }
bool Field::isList() const { return expect(is(Kind::List), "a list", ", in [ ]"); }

bool Field::flag(bool otherwise) const {
  if (is(Kind::Flag)) return value_->flag;
  const bool yes = spells(value_->text, "true");
  return expect(yes || spells(value_->text, "false"), "true or false") ? yes : otherwise;
}

std::optional<double> Field::number() const {
  const std::optional<double> value = parseDecimal(trimmed(value_->text));
  expect(value.has_value(), "a number, such as 2 or 0.5");
  return value;
}

std::optional<double> Field::positive() const {
  const std::optional<double> value = number();
  if (!value || *value > 0) return value;
  error("not-positive", "@ must be more than 0.");
  return std::nullopt;
}

std::optional<int> Field::whole(int least, int most) const {
  const std::optional<double> value = number();
  if (!value) return std::nullopt;
  if (*value >= least && *value <= most && *value == std::floor(*value)) return static_cast<int>(*value);
  mustBe(filledIn("a whole number from # to #", least, most));
  return std::nullopt;
}

std::string_view Field::text() const {
  expect(is(Kind::Text) || is(Kind::Number), "text", ", in quotes");
  return value_->text;
}

std::string_view Field::composed(std::string_view text) const {
  // Composing a long run of accents takes quadratic time, and no real name is this long.
  constexpr std::size_t kLongestComposed = 512;
  text = trimmed(text);
  const bool isAscii = std::none_of(text.begin(), text.end(), [](char letter) { return letter & 0x80; });
  return isAscii || text.size() > kLongestComposed ? text : findings_->keep(host_->normalize(text));
}

std::string_view Field::lowered(std::string_view text) const {
  if (std::ranges::all_of(text, [](char letter) { return letter == lowerCase(letter); })) return text;
  std::string& kept = findings_->keep(text);
  for (char& letter : kept) letter = lowerCase(letter);
  return kept;
}

std::string_view Field::name() const {
  const std::optional<std::int64_t> integer = value_->integer();
  return integer ? findings_->keep(filledIn("#", *integer)) : composed(text());
}

std::string_view Field::keyword() const { return lowered(name()); }
std::string_view Field::keyAsKeyword() const { return lowered(composed(key_)); }

int Field::oneOf(Names names, const char* code) const {
  const std::string_view word = keyword();
  const int index = indexOf(names, word);
  if (index < 0 && !word.empty()) unknown(code, word, names);
  return index;
}

void Field::unknown(const char* code, std::string_view name, Names names) const {
  error(code, "@ names %, which does not exist.#", name, findings_->suggest(names, name));
}

void Field::warnOfUnknownKeys() const {
  // A bit for each key asked for; no object has 32.
  std::uint32_t seen = 0;
  const List<std::string_view> keys = findings_->keysOf(knownKeys_);
  for (int i = 0; i < size(); ++i) {
    const Field member = item(i);
    std::size_t known = 0;
    while (known < keys.size() && !spells(member.key_, keys[known])) ++known;
    if (known == keys.size()) {
      member.warn("unknown-key", "The key @ is ignored.#", {}, findings_->suggest(keys, member.key_));
    } else if ((seen >> known & 1U) != 0) {
      member.warnOfRepeatedKey();
    } else {
      seen |= 1U << known;
    }
  }
}

void Field::warnOfRepeatedKey() const {
  warn("repeated-key", "@ is given more than once, and the last counts. Remove the others.");
}

void Field::appendPath(std::string& path) const {
  if (parent_ == nullptr) {
    path += '$';
    return;
  }
  parent_->appendPath(path);
  if (index_ >= 0) {
    path += filledIn("[#]", index_);
  } else if (!key_.empty() && std::none_of(key_.begin(), key_.end(), needsQuotes)) {
    path.append(".").append(clipped(key_));
  } else {
    path += '[';
    appendQuoted(path, clipped(key_));
    path += ']';
  }
}

void Field::report(bool isError, const char* code, const char* message, std::string_view quoted,
                   std::string_view plain) const {
  Problem* problem = findings_->add(isError, code);
  if (problem == nullptr) return;
  appendPath(problem->path);
  problem->node = clipped(node_);
  problem->name = clipped(quoted);
  problem->detail = plain;
  for (const char letter : std::string_view{message}) {
    if (letter == '@' || letter == '%') {
      appendQuoted(problem->message, clipped(letter == '@' ? key_ : quoted));
    } else if (letter == '#') {
      problem->message += plain;
    } else {
      problem->message += letter;
    }
  }
}

void Field::error(const char* code, const char* message, std::string_view quoted,
                  std::string_view plain) const {
  report(true, code, message, quoted, plain);
}

void Field::warn(const char* code, const char* message, std::string_view quoted,
                 std::string_view plain) const {
  report(false, code, message, quoted, plain);
}

}  // namespace gardenling::graph
