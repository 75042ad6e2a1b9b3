// From a pet file's text in UTF-8, as editors and chat windows leave it, to a JSON tree.
#pragma once

#include <string_view>

#include "base/json_value.hpp"
#include "graph/check/findings.hpp"

namespace gardenling::graph {

// Adds one error if the bytes cannot be read. `needed` is what an empty file of this kind is told to hold.
JsonValue parseSource(std::string_view bytes, const char* needed, Findings& findings);

}  // namespace gardenling::graph
