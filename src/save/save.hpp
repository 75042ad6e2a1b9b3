// A world as versioned JSON: {"version": 3, "world": {...}}. Other keys beside those two belong to the host.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "save/unknown.hpp"
#include "world/world.hpp"

namespace gardenling::save {

// A field that is only added needs no new version, since a missing key keeps its default. Anything else needs
// a step in migration.cpp, and a fixture of the old version.
constexpr int kVersion = 3;

// Real saves are a few kilobytes.
constexpr std::size_t kMaxBytes = 256 * 1024;

// `unknown` is what `load` gave for this world, or nothing.
std::string write(world::World& world, Unknown& unknown);

struct Failure {
  // damaged-save or newer-save; empty if it loaded.
  std::string_view code;
  std::string message;
};

// What a bad value does: it makes the save damaged, or it is left at its default.
enum class Strictness : std::uint8_t { Whole, Salvage };

// Replaces the world with the saved one, keeping its environment and pet file. A failure changes nothing.
Failure load(world::World& world, Unknown& unknown, std::string_view text, Strictness strictness,
             world::OtherFile otherFile = world::OtherFile::Restart);

}  // namespace gardenling::save
