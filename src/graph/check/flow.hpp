// Checks a graph as a whole: that each node can be reached, and that no loop can spin without time passing.
#pragma once

#include <span>

#include "graph/check/field.hpp"
#include "graph/pet_file.hpp"

namespace gardenling::graph {

// Marks on a node whose fault has been reported already, so that it brings no further problems.
constexpr int kNotLinkable = 1;
constexpr int kExitsUnknown = 2;

// `list` is the file's `nodes`, and `marks` has an entry for each.
void checkFlow(const Field& list, const PetFile& file, std::span<const int> marks);

}  // namespace gardenling::graph
