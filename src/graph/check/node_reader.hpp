// Reads a pet file's `nodes`, and checks each of them and the links between them.
#pragma once

#include "graph/check/field.hpp"
#include "graph/check/name_index.hpp"
#include "graph/pet_file.hpp"

namespace gardenling::graph {

// `sprites` holds the names that a node may play; it is empty if they are not known, and then any passes.
void readNodes(const Field& nodes, const NameIndex& sprites, PetFile& file);

}  // namespace gardenling::graph
