// Settles where a pet's head, hands and eyes are: as its file says, and otherwise as its picture suggests.
#pragma once

#include "graph/check/field.hpp"
#include "graph/pet_file.hpp"

namespace gardenling::graph {

// Reads a sprite's `head`, `hands` and `eyes`.
void readMarks(Field& field, Sprite& sprite);

// Gives every frame of every sprite its marks.
void markFrames(PetFile& file, ReaderHost& host);

}  // namespace gardenling::graph
