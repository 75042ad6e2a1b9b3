// A world as versioned JSON: {"version": 1, "world": {...}}. Other keys beside those two belong to the host.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "world/world.hpp"

namespace gardenling::save {

// A field that is only added needs no new version, since a missing key keeps its default. Anything else needs
// a migration in `load`, and a fixture of the old version.
constexpr int kVersion = 1;

// Real saves are a few kilobytes.
constexpr std::size_t kMaxBytes = 256 * 1024;

std::string write(world::World& world);

struct Failure {
  // damaged-save or newer-save; empty if it loaded.
  std::string_view code;
  std::string message;
};

// Replaces the world with the saved one, keeping its environment and pet file. A failure changes nothing.
Failure load(world::World& world, std::string_view text);

}  // namespace gardenling::save
