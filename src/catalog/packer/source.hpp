// Reads the palette and the sprite files, whose format docs/art.md gives.
#pragma once

#include <filesystem>
#include <stdexcept>
#include <string>
#include <vector>

#include "catalog/art_pack.hpp"

namespace gardenling::packer {

struct File {
  std::string path;
  std::string text;
};

// A fault in a file. Its message starts with "path:line".
class Fault : public std::runtime_error {
 public:
  Fault(const std::string& where, const std::string& what) : std::runtime_error(where + ": " + what) {}
};

// A layer whose sprite is still only a name, which is empty for a fill.
struct NamedLayer {
  std::string where;
  std::string name;
  art::Layer layer;
};

// A sprite as it is written.
struct Drawing {
  std::string where;
  std::string name;
  art::Sprite sprite;
  // For each frame, its layers; none for a grid.
  std::vector<std::vector<NamedLayer>> recipes;
};

File readFile(const std::filesystem::path& path);
// Every .txt file under the folder, in the order of their paths.
std::vector<File> readFolder(const std::filesystem::path& folder);

List<art::Swatch> parsePalette(const File& file);
std::vector<Drawing> parseSprites(const File& file, const List<art::Swatch>& palette);

}  // namespace gardenling::packer
