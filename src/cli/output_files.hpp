// Writes pictures and sounds to files.
#pragma once

#include <cstdint>
#include <span>
#include <string>

#include "render/sheet.hpp"

namespace gardenling::cli {

// A Failure if a picture of this size would take too much memory to encode.
void requireWritableSize(std::int64_t width, std::int64_t height);

// Each pixel becomes a square of `scale` pixels a side.
void writePng(const std::string& path, const render::Image& image, int scale);

// Mono, at the synthesiser's rate.
void writeWav(const std::string& path, std::span<const std::int16_t> samples);

}  // namespace gardenling::cli
