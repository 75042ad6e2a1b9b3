#include "cli/pet_image.hpp"

#include <glib.h>
#include <stb_image.h>
#include <webp/decode.h>
#include <webp/demux.h>

#include <algorithm>
#include <cctype>
#include <climits>
#include <memory>

namespace gardenling::cli {
namespace {

std::string lowered(std::string_view text) {
  std::string lower{text};
  for (char& letter : lower) letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
  return lower;
}

// As in a browser, an address with a stray % means what it says.
std::string percentDecoded(std::string_view text) {
  g_autoptr(GBytes) bytes = g_uri_unescape_bytes(std::string{text}.c_str(), -1, nullptr, nullptr);
  if (bytes == nullptr) return std::string{text};
  return {static_cast<const char*>(g_bytes_get_data(bytes, nullptr)), g_bytes_get_size(bytes)};
}

std::string base64Decoded(std::string text) {
  // A data: URL may leave its padding out.
  text += "==";
  gsize length = 0;
  g_base64_decode_inplace(text.data(), &length);
  text.resize(length);
  return text;
}

const std::uint8_t* octetsOf(std::string_view bytes) {
  return reinterpret_cast<const std::uint8_t*>(bytes.data());
}

render::Image imageOf(const std::uint8_t* rgba, int width, int height) {
  if (rgba == nullptr) return {};
  return {width, height, {rgba, rgba + std::ptrdiff_t{width} * height * 4}};
}

// The decoder for animations takes still images too.
render::Image decodeWebp(std::string_view bytes) {
  const WebPData data{octetsOf(bytes), bytes.size()};
  const std::unique_ptr<WebPAnimDecoder, decltype(&WebPAnimDecoderDelete)> decoder{
      WebPAnimDecoderNew(&data, nullptr), WebPAnimDecoderDelete};
  std::uint8_t* rgba = nullptr;
  int milliseconds = 0;
  if (!decoder || WebPAnimDecoderGetNext(decoder.get(), &rgba, &milliseconds) == 0) return {};
  const Point size = measureImage(bytes);
  return imageOf(rgba, size.x, size.y);
}

}  // namespace

std::optional<std::string> bytesOfDataUrl(std::string_view address) {
  if (lowered(address.substr(0, 5)) != "data:") return std::nullopt;
  const std::size_t comma = address.find(',');
  if (comma == std::string_view::npos) return "";
  const std::string content = percentDecoded(address.substr(comma + 1));
  return lowered(address.substr(0, comma)).ends_with("base64") ? base64Decoded(content) : content;
}

std::optional<std::string> pathOfRelativeUrl(std::string_view address) {
  std::string path{address.substr(0, address.find_first_of("?#"))};
  std::replace(path.begin(), path.end(), '\\', '/');
  if (path.starts_with('/') || path.find(':') < path.find('/')) return std::nullopt;
  return percentDecoded(path);
}

Point measureImage(std::string_view bytes) {
  Point size;
  if (bytes.starts_with("RIFF")) {
    if (WebPGetInfo(octetsOf(bytes), bytes.size(), &size.x, &size.y) != 0) return size;
  } else if (bytes.starts_with("\x89PNG") && bytes.size() >= 24) {
    // stb refuses to tell the size of a huge PNG, and that size is the thing to report.
    const auto sideAt = [&](std::size_t at) {
      std::int64_t side = 0;
      for (const char byte : bytes.substr(at, 4)) side = side * 256 + static_cast<unsigned char>(byte);
      return static_cast<int>(std::min<std::int64_t>(side, INT_MAX));
    };
    return {sideAt(16), sideAt(20)};
  } else if (bytes.starts_with("GIF8") || bytes.starts_with("\xFF\xD8")) {
    const auto length = static_cast<int>(bytes.size());
    if (stbi_info_from_memory(octetsOf(bytes), length, &size.x, &size.y, nullptr) != 0) return size;
  }
  return {};
}

render::Image decodeImage(std::string_view bytes) {
  if (bytes.starts_with("RIFF")) return decodeWebp(bytes);
  Point size;
  const std::unique_ptr<std::uint8_t, decltype(&stbi_image_free)> rgba{
      stbi_load_from_memory(octetsOf(bytes), static_cast<int>(bytes.size()), &size.x, &size.y, nullptr, 4),
      stbi_image_free};
  return imageOf(rgba.get(), size.x, size.y);
}

}  // namespace gardenling::cli
