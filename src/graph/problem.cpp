#include "graph/problem.hpp"

namespace gardenling::graph {

bool hasError(std::span<const Problem> problems) {
  for (const Problem& problem : problems) {
    if (problem.isError) return true;
  }
  return false;
}

void writeProblems(JsonWriter& json, std::span<const Problem> problems, bool withArgs) {
  json.flag("ok", !hasError(problems)).list("problems");
  for (const Problem& problem : problems) {
    json.object()
        .text("severity", problem.isError ? "error" : "warning")
        .text("code", problem.code)
        .text("path", problem.path)
        .textOrNull("node", problem.node)
        .text("message", problem.message);
    if (problem.line > 0) json.number("line", problem.line).number("column", problem.column);
    if (withArgs) json.object("args").text("name", problem.name).text("detail", problem.detail).close();
    json.close();
  }
  json.close();
}

}  // namespace gardenling::graph
