// The subcommands that write out built-in art and sounds.
#include <cstdio>

#include "audio/synthesiser.hpp"
#include "cli/commands.hpp"
#include "cli/failure.hpp"
#include "cli/output_files.hpp"
#include "graph/pet_file.hpp"

namespace gardenling::cli {
namespace {

// A few chosen sprites are usually enlarged, and should still fit a screen.
constexpr int kChosenSheetWidth = 256;

std::vector<const art::Sprite*> spritesMatching(const std::vector<std::string>& patterns) {
  std::vector<const art::Sprite*> chosen;
  for (const std::string& pattern : patterns) {
    const std::size_t before = chosen.size();
    std::vector<std::string_view> names;
    for (const art::Sprite& sprite : art::sprites()) {
      if (sprite.isPart) continue;
      names.push_back(sprite.name);
      if (graph::matchesPath(pattern, sprite.name)) chosen.push_back(&sprite);
    }
    if (chosen.size() == before) throw Failure(unknownName("sprite", names, pattern));
  }
  return chosen;
}

}  // namespace

void sheet(const SheetOptions& options) {
  const render::Image image = options.patterns.empty()
                                  ? render::drawSheet()
                                  : render::drawSheet(spritesMatching(options.patterns), kChosenSheetWidth);
  writePng(options.output, image, options.scale);
}

void sound(const std::string& name, const std::string& output) {
  writeWav(output, audio::synthesise(static_cast<Sound>(lookUp("sound", kSoundNames, name))));
}

void listSounds() {
  for (const std::string_view name : kSoundNames) std::puts(std::string{name}.c_str());
}

}  // namespace gardenling::cli
