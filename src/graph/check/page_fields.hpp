// Fields of the nodes that deal with the page: an `ask` node's links, and a `count` node's amount.
#pragma once

#include <string>

#include "graph/check/field.hpp"
#include "graph/pet_file.hpp"

namespace gardenling::graph {

// Empty, with a warning, unless it is an http, https, mailto or relative address.
std::string_view readLinkAddress(const Field& href);

void readAmount(Field& owner, Node& node);

}  // namespace gardenling::graph
