#include "cli/commands.hpp"
#include "cli/journal.hpp"
#include "cli/output_files.hpp"
#include "cli/painter.hpp"
#include "cli/run.hpp"

namespace gardenling::cli {

void shot(const RunOptions& run, const ShotOptions& options) {
  world::Environment environment = environmentFor(run);
  if (options.follow && !environment.hasGarden)
    throw Failure("--follow needs the garden; add --garden", kExitBadUsage);
  const LoadedPet pet = petFor(run);
  const protocol::Sight sight = options.follow ? protocol::Sight::Follow : protocol::Sight::Whole;
  const Rect area =
      environment.hasGarden ? areaOf(sight) : Rect{0, 0, environment.page.width, environment.page.height};
  if (environment.hasGarden) environment.gardenBox = area;
  // Painting at the full size, not enlarging afterwards, keeps the detail of a pet file's own art.
  const int width = area.width * options.scale;
  const int height = area.height * options.scale;
  requireWritableSize(width, std::int64_t{height} * options.frames);
  const auto surface =
      own(SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_RGBA32), "draw");
  const auto target = own(SDL_CreateSoftwareRenderer(surface.get()), "draw");
  SDL_RenderSetScale(target.get(), static_cast<float>(options.scale), static_cast<float>(options.scale));
  Painter painter(*target, pet, sight);

  world::World world(run.seed, environment, pet.file);
  Journal journal(run, Journal::Records::Drop);
  render::Image strip{width, height * options.frames};
  for (int frame = 0; frame < options.frames; ++frame) {
    journal.run(world, frame == 0 ? ticksToRun(run) : kBeat);
    painter.paint(world);
    SDL_RenderFlush(target.get());
    const auto* pixels = static_cast<const std::uint8_t*>(surface->pixels);
    strip.rgba.insert(strip.rgba.end(), pixels, pixels + std::ptrdiff_t{4} * width * height);
  }
  writePng(options.output, strip, 1);
  journal.finish(world);
}

}  // namespace gardenling::cli
