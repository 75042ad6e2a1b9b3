// The addresses and the formats of a pet file's images.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/geometry.hpp"
#include "render/sheet.hpp"

namespace gardenling::cli {

// The content of a data: URL, which is empty if it is damaged; nothing for any other address.
std::optional<std::string> bytesOfDataUrl(std::string_view address);

// The path that a relative URL names; nothing for one that starts at a scheme or at a site's root.
std::optional<std::string> pathOfRelativeUrl(std::string_view address);

// From the header of a PNG, WebP, GIF or JPEG; 0 by 0 for anything else.
Point measureImage(std::string_view bytes);

// The first frame of an image that has been measured; empty if it is damaged.
render::Image decodeImage(std::string_view bytes);

}  // namespace gardenling::cli
