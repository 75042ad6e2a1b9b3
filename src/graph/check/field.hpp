// One value of a pet file and the way to it. All lenient reading of keys and values is here.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/json_value.hpp"
#include "base/text.hpp"
#include "graph/check/findings.hpp"
#include "graph/reader.hpp"

namespace gardenling::graph {

// Without its outer spaces.
std::string_view trimmed(std::string_view text);

// A field points at its parent, which must outlive it. Each reading call gives nothing for a field that is
// absent or null, and also reports one that holds the wrong thing.
class Field {
 public:
  Field(const JsonValue& root, Findings& findings, ReaderHost& host)
      : value_(&root), findings_(&findings), host_(&host) {}

  // An object's member, whatever the case of its key. Asking for a key makes it a known one.
  Field operator[](std::string_view key);
  // A list's item or an object's member.
  [[nodiscard]] Field item(int index) const;
  [[nodiscard]] int size() const { return static_cast<int>(value_->items.size()); }
  [[nodiscard]] bool is(JsonValue::Kind kind) const { return value_->is(kind); }
  [[nodiscard]] bool present() const { return !is(JsonValue::Kind::Null); }
  [[nodiscard]] const ReaderHost& host() const { return *host_; }
  // Problems in and under this field name that node.
  void setNode(std::string_view id) { node_ = id; }

  // Reports the field if it is absent.
  [[nodiscard]] const Field& required() const;
  [[nodiscard]] bool isObject() const;
  [[nodiscard]] bool isList() const;
  [[nodiscard]] bool flag(bool otherwise) const;
  [[nodiscard]] std::optional<double> number() const;
  [[nodiscard]] std::optional<double> positive() const;
  [[nodiscard]] std::optional<int> whole(int least, int most) const;
  // Text or a number, as written.
  [[nodiscard]] std::string_view text() const;
  // The same, trimmed and composed, for comparing.
  [[nodiscard]] std::string_view name() const;
  // A name in lower case; and the same of this field's key.
  [[nodiscard]] std::string_view keyword() const;
  [[nodiscard]] std::string_view keyAsKeyword() const;
  [[nodiscard]] std::string_view key() const { return key_; }
  // The keyword's place among `names`; -1 if it is absent, or unknown and so reported under `code`.
  [[nodiscard]] int oneOf(Names names, const char* code) const;

  // In a message, @ stands for the field's key, % for `quoted` within quotes, and # for `plain`.
  void error(const char* code, const char* message, std::string_view quoted = {},
             std::string_view plain = {}) const;
  void warn(const char* code, const char* message, std::string_view quoted = {},
            std::string_view plain = {}) const;
  // Reports a value out of range, unless `code` says otherwise. `form` tells how JSON writes what is wanted.
  void mustBe(std::string_view wanted, const char* form = "", const char* code = "bad-value") const;
  // Reports a name that is not among `names`, and offers the nearest.
  void unknown(const char* code, std::string_view name, Names names) const;
  // Warns of each key that nobody has asked for.
  void warnOfUnknownKeys() const;
  void warnOfRepeatedKey() const;

 private:
  [[nodiscard]] Field child(const JsonValue& value, std::string_view key, int index) const;
  bool expect(bool isRight, const char* wanted, const char* form = "") const;
  [[nodiscard]] std::string_view composed(std::string_view text) const;
  [[nodiscard]] std::string_view lowered(std::string_view text) const;
  void appendPath(std::string& path) const;
  void report(bool isError, const char* code, const char* message, std::string_view quoted,
              std::string_view plain) const;

  const JsonValue* value_;
  Findings* findings_;
  ReaderHost* host_;
  const Field* parent_ = nullptr;
  // An item of a list has an index, and the list's key.
  std::string_view key_;
  int index_ = -1;
  std::string_view node_;
  // A list in `findings_`.
  int knownKeys_ = 0;
};

}  // namespace gardenling::graph
