// The packed art. A program links one of the two packs that the build makes: all the art, or the page's
// alone.
#pragma once

#include <string_view>

namespace gardenling::art {

extern const std::string_view kPackedNames;
extern const std::string_view kPackedArt;

}  // namespace gardenling::art
