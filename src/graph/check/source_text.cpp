#include "graph/check/source_text.hpp"

#include <algorithm>

#include "graph/reader.hpp"

namespace gardenling::graph {
namespace {

constexpr std::string_view kBlank = " \t\r\n";
constexpr std::string_view kFence = "```";

Problem& refuseSource(Findings& findings, std::string_view code, std::string_view message) {
  Problem& problem = *findings.add(true, code);
  problem.path = "$";
  problem.message = message;
  return problem;
}

// Blanks all that lies outside a Markdown fence, and keeps the line ends so that positions stay true.
void removeFence(std::string& text) {
  const std::size_t opener = text.find(kFence);
  if (opener == std::string::npos) return;
  const std::size_t inside = std::min(text.find_first_of("{[\r\n", opener), text.size());
  // Backticks within the JSON's own text never begin a line.
  const std::size_t closer = std::min(text.find("\n```", inside), text.rfind(kFence));
  if (closer >= inside) text.resize(closer);
  for (std::size_t i = 0; i < inside; ++i) {
    if (text[i] != '\n' && text[i] != '\r') text[i] = ' ';
  }
}

bool isUtf8(std::string_view text) {
  int owed = 0;
  for (const char letter : text) {
    const auto byte = static_cast<unsigned char>(letter);
    if (byte == 0 || ((byte & 0xC0) == 0x80) != (owed > 0)) return false;
    owed = owed > 0 ? owed - 1 : byte < 0x80 ? 0 : byte < 0xE0 ? 1 : byte < 0xF0 ? 2 : 3;
  }
  return true;
}

// A curly quote that opens text is the fault itself. One that closes it is taken for a letter, and the fault
// shows later in the line.
bool blamesCurlyQuote(std::string_view text, std::size_t offset) {
  for (const std::string_view quote : {"“", "”", "„", "‘", "’"}) {
    if (text.substr(offset).starts_with(quote)) return true;
  }
  const std::size_t start = text.substr(0, offset).find_last_of("\r\n") + 1;
  const std::string_view line = text.substr(start, text.find_first_of("\r\n", offset) - start);
  return std::count(line.begin(), line.end(), '"') % 2 == 1 && line.find("”") != std::string_view::npos;
}

Problem& refuseJson(Findings& findings, std::string_view text, const JsonError& error) {
  if (error.kind == JsonError::Kind::TooDeep) {
    return refuseSource(findings, "too-deep", "Lists and objects may nest 64 deep at most. Flatten these.");
  }
  if (error.kind == JsonError::Kind::TooManyValues) {
    return refuseSource(findings, "too-many-values", "A file may have 200,000 values at most. Remove some.");
  }
  if (!isUtf8(text)) {
    return refuseSource(findings, "bad-encoding", "This is not UTF-8 text. Save the JSON as UTF-8.");
  }
  if (blamesCurlyQuote(text, error.offset)) {
    return refuseSource(findings, "curly-quotes",
                        "JSON needs straight quotes. Replace the curly ones with \".");
  }
  Problem& problem = refuseSource(
      findings, "syntax", error.offset < text.size() ? "Expected " : "The file ends early. Expected ");
  problem.message.append(error.expected).append(".");
  return problem;
}

}  // namespace

JsonValue parseSource(std::string_view bytes, const char* needed, Findings& findings) {
  if (bytes.size() > kMaxFileBytes) {
    refuseSource(
        findings, "file-too-large",
        filledIn("A file may be # MB at most. Keep images in files of their own.", kMaxFileMegabytes));
    return {};
  }
  if (bytes.starts_with("\xEF\xBB\xBF")) bytes.remove_prefix(3);
  std::string text{bytes};
  const auto first = [&] { return text[std::min(text.find_first_not_of(kBlank), text.size())]; };
  if (first() == '<') {
    refuseSource(findings, "html-page",
                 "This is an HTML page, not JSON. Use the address of the file itself, often called raw.");
    return {};
  }
  if (first() != '{' && first() != '/') removeFence(text);
  if (text.find_first_not_of(kBlank) == std::string::npos) {
    refuseSource(findings, "empty-file",
                 std::string{"The file is empty. It needs "}.append(needed).append("."));
    return {};
  }
  ParsedJson parsed = parseJson(text, {.lenient = true});
  if (parsed.error) {
    Problem& problem = refuseJson(findings, text, *parsed.error);
    problem.line = parsed.error->line;
    problem.column = parsed.error->column;
  }
  return std::move(parsed.root);
}

}  // namespace gardenling::graph
