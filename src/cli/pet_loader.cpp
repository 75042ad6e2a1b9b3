#include "cli/pet_loader.hpp"

#include <glib.h>

#include <algorithm>
#include <fstream>

#include "cli/pet_image.hpp"
#include "graph/home_reader.hpp"
#include "graph/reader.hpp"

namespace gardenling::cli {
namespace {

constexpr const char* kUnreadableCode = "unreadable-file";
constexpr const char* kUnreadableMessage = "There is no such file, or it cannot be read. Check the path.";

// Stops just past the limit, so that an endless file costs no more than a large one.
std::optional<std::string> readWithinLimit(const std::filesystem::path& path) {
  std::ifstream stream{path, std::ios::binary};
  std::string bytes;
  std::array<char, 1 << 16> chunk{};
  while (stream && bytes.size() <= graph::kMaxFileBytes) {
    stream.read(chunk.data(), chunk.size());
    bytes.append(chunk.data(), static_cast<std::size_t>(stream.gcount()));
  }
  if (!stream.is_open() || stream.bad()) return std::nullopt;
  return bytes;
}

// The checker takes UTF-8. Windows saves "Unicode" as UTF-16, with a byte-order mark.
std::optional<std::string> readText(const std::filesystem::path& path) {
  std::optional<std::string> bytes = readWithinLimit(path);
  const bool marked = bytes && (bytes->starts_with("\xFF\xFE") || bytes->starts_with("\xFE\xFF"));
  if (!marked || bytes->size() > graph::kMaxFileBytes) return bytes;
  gsize read = 0;
  gsize length = 0;
  g_autofree char* text =
      g_convert(bytes->data(), std::ssize(*bytes), "UTF-8", "UTF-16", &read, &length, nullptr);
  return text == nullptr ? bytes : std::string{text, length};
}

class DiskHost final : public graph::ReaderHost {
 public:
  DiskHost(std::filesystem::path folder, LoadedPet& pet) : folder_(std::move(folder)), pet_(pet) {}

  std::string normalize(std::string_view text) override { return cli::normalize(text); }

  List<graph::ImageReport> measure(Names addresses) override {
    List<graph::ImageReport> reports(addresses.size());
    pet_.images.resize(addresses.size());
    for (std::size_t i = 0; i < addresses.size() && pixels_ <= graph::kMaxImagePixels; ++i) {
      reports[i] = load(addresses[i], pet_.images[i]);
    }
    return reports;
  }

  std::string_view sample(int index, const Rect& frame, int step) override {
    const render::Image& image = pet_.images.at(index);
    samples_.clear();
    for (int y = frame.y; y + step <= std::min(frame.bottom(), image.height); y += step) {
      for (int x = frame.x; x + step <= frame.right(); x += step) {
        const auto pixel =
            image.rgba.begin() + 4 * (std::ptrdiff_t{y + step / 2} * image.width + x + step / 2);
        samples_.append(pixel, pixel + 4);
      }
    }
    return samples_;
  }

 private:
  graph::ImageReport load(std::string_view address, render::Image& image) {
    std::optional<std::string> bytes = bytesOfDataUrl(address);
    if (!bytes) {
      const std::optional<std::string> relative = pathOfRelativeUrl(address);
      if (!relative) return {.code = std::string{graph::kImageUnchecked}};
      const std::filesystem::path& path = pet_.sources.emplace_back(folder_ / *relative);
      // Opening a pipe would wait for ever.
      if (std::error_code error; std::filesystem::is_regular_file(path, error)) bytes = readWithinLimit(path);
    }
    if (!bytes) return {.code = kUnreadableCode, .message = kUnreadableMessage};
    if (bytes->size() > graph::kMaxFileBytes)
      return {.code = "file-too-large",
              .message = "It is over " + std::string{kMaxFileMegabytesText} + " MB. Shrink it."};
    const Point size = measureImage(*bytes);
    const bool fits = std::min(size.x, size.y) > 0 && std::max(size.x, size.y) <= kMaxImageSide;
    if (fits) pixels_ += size.x * size.y;
    if (!fits || pixels_ > graph::kMaxImagePixels) return {size.x, size.y, {}, {}};
    image = decodeImage(*bytes);
    return {image.width, image.height, {}, {}};
  }

  std::filesystem::path folder_;
  LoadedPet& pet_;
  int pixels_ = 0;
  std::string samples_;
};

}  // namespace

std::optional<graph::HomeReading> loadHome(const std::filesystem::path& path) {
  // A pipe can be read only once, and is taken for a pet file.
  std::error_code error;
  const std::optional<std::string> bytes =
      std::filesystem::is_regular_file(path, error) ? readText(path) : std::nullopt;
  if (!bytes) return std::nullopt;
  LoadedPet images;
  DiskHost host{path.parent_path(), images};
  graph::HomeReading reading = graph::readHomeFile(*bytes, host);
  return reading.isHomeFile ? std::optional{std::move(reading)} : std::nullopt;
}

LoadedPet loadPet(const std::filesystem::path& path, const HomeFile* home) {
  LoadedPet pet;
  pet.sources = {path};
  const std::optional<std::string> bytes = readText(path);
  if (!bytes) {
    pet.problems = {{true, kUnreadableCode, "$", {}, kUnreadableMessage}};
    return pet;
  }
  DiskHost host{path.parent_path(), pet};
  for (const Gift gift : home != nullptr ? home->own : GiftSet{})
    host.ownGifts.push_back(ownIdOf(gift, home));
  graph::Reading reading = graph::readPetFile(*bytes, host);
  pet.problems = std::move(reading.problems);
  pet.file = std::move(reading.file);
  return pet;
}

std::string describe(const std::filesystem::path& path, std::span<const graph::Problem> problems) {
  std::string text;
  for (const graph::Problem& problem : problems) {
    text += path.string();
    if (problem.line > 0) text += ":" + std::to_string(problem.line) + ":" + std::to_string(problem.column);
    text += problem.isError ? ": error: " : ": warning: ";
    if (problem.path != "$") {
      text += problem.path;
      if (!problem.node.empty()) {
        appendQuoted(text += " (node ", problem.node);
        text += ')';
      }
      text += ": ";
    }
    text += problem.message + " [" + problem.code + "]\n";
  }
  return text;
}

std::string normalize(std::string_view text) {
  g_autofree char* composed = g_utf8_normalize(text.data(), std::ssize(text), G_NORMALIZE_NFC);
  return std::string{composed == nullptr ? text : composed};
}

}  // namespace gardenling::cli
