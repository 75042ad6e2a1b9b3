// Reads a pet file from disk with the images beside it, as a browser would from a server.
#pragma once

#include <filesystem>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "graph/home_reader.hpp"
#include "graph/pet_file.hpp"
#include "graph/problem.hpp"
#include "render/sheet.hpp"

namespace gardenling::cli {

struct LoadedPet {
  List<graph::Problem> problems;
  // Null after an error, and also if an image is at a web address, which is only a warning.
  std::shared_ptr<const graph::PetFile> file;
  // Indexed by Sprite::image.
  std::vector<render::Image> images;
  // The file and its images' files, whether or not they could be read.
  std::vector<std::filesystem::path> sources;
};

LoadedPet loadPet(const std::filesystem::path& path, const HomeFile* home = nullptr);

// Nothing if it is not a home file.
std::optional<graph::HomeReading> loadHome(const std::filesystem::path& path);

// A line for each problem.
std::string describe(const std::filesystem::path& path, std::span<const graph::Problem> problems);

// Unicode's composed form (NFC) of valid UTF-8.
std::string normalize(std::string_view text);

}  // namespace gardenling::cli
