// Reads a pet file's own art: `sprites`, `skin`, or a petdex pet.json.
#pragma once

#include <span>
#include <string_view>

#include "graph/check/field.hpp"
#include "graph/pet_file.hpp"
#include "graph/reader.hpp"

namespace gardenling::graph {

struct ArtSummary {
  bool inFile = false;
  // The host's skin stands in for the built-in pet.
  bool fromHost = false;
  // False when a fault or an unchecked sheet leaves the list of sprites short.
  bool namesKnown = true;
  // False when the host did not look at an image.
  bool measured = true;
};

// petdex's pet.json has its own keys, and many tools add more.
bool isPetdexManifest(Field root);

// Fills in the file's sprites and its number of images.
ArtSummary readArt(Field& root, std::string_view hostSkin, ReaderHost& host, PetFile& file);

// An object with the fields of a sprite.
struct WantedPicture {
  Field field;
  // It may also be just an address, and it is one frame unless it has a `cell`.
  bool isScenery = false;
};

// Adds a sprite to the file for each, with no frames if its image is at fault, and no scale unless one is
// given.
void readPictures(std::span<const WantedPicture> pictures, ReaderHost& host, PetFile& file);

}  // namespace gardenling::graph
