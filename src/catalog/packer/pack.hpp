// Makes the art pack that art::unpack reads.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "catalog/packer/source.hpp"

namespace gardenling::packer {

struct Packed {
  std::string names;
  std::string bytes;
};

// Throws a Fault for the first mistake in the files. Parts that no sprite uses are left out. With `chosen`,
// so are the sprites that it does not list, but for the public ones.
Packed pack(const File& palette, const std::vector<File>& sprites, const std::optional<File>& chosen = {});

}  // namespace gardenling::packer
