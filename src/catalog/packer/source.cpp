#include "catalog/packer/source.hpp"

#include <algorithm>
#include <fstream>
#include <iterator>

#include "catalog/packer/line.hpp"

namespace gardenling::packer {

File readFile(const std::filesystem::path& path) {
  std::ifstream stream(path);
  if (!stream) throw Fault(path.string(), "cannot be read");
  return {path.string(), {std::istreambuf_iterator<char>(stream), {}}};
}

std::vector<File> readFolder(const std::filesystem::path& folder) {
  std::vector<std::filesystem::path> paths;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
    if (entry.path().extension() == ".txt") paths.push_back(entry.path());
  }
  std::sort(paths.begin(), paths.end());
  std::vector<File> files;
  std::transform(paths.begin(), paths.end(), std::back_inserter(files), readFile);
  return files;
}

List<art::Swatch> parsePalette(const File& file) {
  std::vector<Line> lines = linesOf(file);
  std::erase_if(lines, [](const Line& line) { return line.done(); });
  const auto letterIn = [](Line& line) {
    const std::string word = line.word("a letter");
    if (word.size() != 1 || std::isalpha(static_cast<unsigned char>(word[0])) == 0) {
      line.fail("expected one letter, not '" + word + "'");
    }
    return word[0];
  };

  List<art::Swatch> palette(1);
  for (Line& line : lines) {
    if (palette.size() > art::kMostColors) line.fail("a palette has 32 colours at most");
    const char letter = letterIn(line);
    for (const art::Swatch& earlier : palette) {
      if (earlier.letter == letter) line.fail(std::string("'") + letter + "' is already in the palette");
    }
    const std::string hex = line.word("a colour");
    if (hex.size() != 6 || hex.find_first_not_of("0123456789abcdef") != std::string::npos) {
      line.fail("expected a colour such as 4fa59b, not '" + hex + "'");
    }
    const auto channel = [&](std::size_t at) {
      return static_cast<std::uint8_t>(std::stoi(hex.substr(at, 2), nullptr, 16));
    };
    palette.push_back({letter, channel(0), channel(2), channel(4)});
    line.word("the colour's name");
  }
  // These may name colours further down.
  for (std::size_t i = 0; i < lines.size(); ++i) {
    art::Swatch& swatch = palette[i + 1];
    for (art::Color* color : {&swatch.pale, &swatch.dim, &swatch.dark}) {
      *color = lines[i].colorOf(letterIn(lines[i]), palette);
    }
  }
  return palette;
}

}  // namespace gardenling::packer
