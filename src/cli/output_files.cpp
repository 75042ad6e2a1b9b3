#include "cli/output_files.hpp"

#include <stb_image_write.h>

#include <cerrno>
#include <cstdio>
#include <cstring>

#include "audio/synthesiser.hpp"
#include "cli/failure.hpp"

namespace gardenling::cli {
namespace {

constexpr std::int64_t kMostPngPixels = 100'000'000;

void writeFile(const std::string& path, std::string_view bytes) {
  std::FILE* file = std::fopen(path.c_str(), "wb");
  bool written = file != nullptr;
  if (written) {
    written = std::fwrite(bytes.data(), 1, bytes.size(), file) == bytes.size();
    written = std::fclose(file) == 0 && written;
  }
  if (!written) throw Failure("cannot write \"" + path + "\": " + std::strerror(errno));
}

render::Image enlarged(const render::Image& image, int scale) {
  render::Image large{image.width * scale, image.height * scale};
  large.rgba.resize(std::size_t{4} * large.width * large.height);
  std::uint8_t* to = large.rgba.data();
  for (int y = 0; y < large.height; ++y) {
    const std::uint8_t* row = &image.rgba[std::size_t{4} * image.width * (y / scale)];
    for (int x = 0; x < large.width; ++x, to += 4) std::memcpy(to, row + 4 * (x / scale), 4);
  }
  return large;
}

void appendLittleEndian(std::string& bytes, std::size_t value, int width) {
  for (int i = 0; i < width; ++i) bytes += static_cast<char>(value >> 8 * i);
}

}  // namespace

void requireWritableSize(std::int64_t width, std::int64_t height) {
  if (width * height <= kMostPngPixels) return;
  throw Failure("a picture of " + std::to_string(width) + "x" + std::to_string(height) + " has over " +
                std::to_string(kMostPngPixels / 1'000'000) +
                " million pixels; ask for less, or a smaller --scale");
}

void writePng(const std::string& path, const render::Image& image, int scale) {
  requireWritableSize(std::int64_t{image.width} * scale, std::int64_t{image.height} * scale);
  if (scale > 1) return writePng(path, enlarged(image, scale), 1);
  std::string bytes;
  const auto append = [](void* text, void* data, int size) {
    static_cast<std::string*>(text)->append(static_cast<const char*>(data), size);
  };
  // Filters only blur the exact repeats that pixel art is made of.
  stbi_write_force_png_filter = 0;
  if (stbi_write_png_to_func(append, &bytes, image.width, image.height, 4, image.rgba.data(), 0) == 0) {
    throw Failure("there is not enough memory to encode the picture");
  }
  writeFile(path, bytes);
}

void writeWav(const std::string& path, std::span<const std::int16_t> samples) {
  constexpr int kSampleBytes = sizeof(std::int16_t);
  std::string format;
  appendLittleEndian(format, 1, 2);  // Plain PCM.
  appendLittleEndian(format, 1, 2);  // Channels.
  appendLittleEndian(format, audio::kSampleRate, 4);
  appendLittleEndian(format, std::size_t{audio::kSampleRate} * kSampleBytes, 4);
  appendLittleEndian(format, kSampleBytes, 2);
  appendLittleEndian(format, 16, 2);  // Bits a sample.
  std::string data;
  for (const std::int16_t sample : samples) appendLittleEndian(data, sample, kSampleBytes);

  const auto chunk = [](std::string tag, const std::string& body) {
    appendLittleEndian(tag, body.size(), 4);
    return tag + body;
  };
  writeFile(path, chunk("RIFF", "WAVE" + chunk("fmt ", format) + chunk("data", data)));
}

}  // namespace gardenling::cli
