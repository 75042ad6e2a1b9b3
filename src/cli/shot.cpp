#include "cli/commands.hpp"
#include "cli/journal.hpp"
#include "cli/output_files.hpp"
#include "cli/painter.hpp"
#include "cli/run.hpp"

namespace gardenling::cli {

void shot(const RunOptions& run, const ShotOptions& options) {
  if (options.follow && run.graph && !run.garden)
    throw Failure("--follow needs the garden; add --garden", kExitBadUsage);
  Run started(run);
  const Environment environment = started.world().environment();
  const Point gardenSize = options.follow ? kUsualWindow : Point{kSceneWidth, kSceneHeight};
  const Point size =
      environment.hasGarden ? gardenSize : Point{environment.page.width, environment.page.height};
  const Rect area{0, 0, size.x, size.y};
  if (environment.hasGarden) started.send("page", withBox(arguments(), "garden", area));
  // Painting at the full size, not enlarging afterwards, keeps the detail of a pet file's own art.
  const int width = area.width * options.scale;
  const int height = area.height * options.scale;
  requireWritableSize(width, std::int64_t{height} * options.frames);
  const auto surface =
      own(SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_RGBA32), "draw");
  const auto target = own(SDL_CreateSoftwareRenderer(surface.get()), "draw");
  SDL_RenderSetScale(target.get(), static_cast<float>(options.scale), static_cast<float>(options.scale));
  Painter painter(*target, started.pet());

  started.addFriends();
  Journal journal(run, Journal::Records::Drop);
  render::Image strip{width, height * options.frames};
  for (int frame = 0; frame < options.frames; ++frame) {
    journal.run(started, frame == 0 ? ticksToRun(run) : kBeat);
    // The window opens only now, so that it cuts to the pet.
    if (frame == 0 && environment.hasGarden) {
      started.send("configure", arguments().text("view", options.follow ? "follow" : "whole"));
    }
    painter.paint(started.session());
    SDL_RenderFlush(target.get());
    const auto* pixels = static_cast<const std::uint8_t*>(surface->pixels);
    strip.rgba.insert(strip.rgba.end(), pixels, pixels + std::ptrdiff_t{4} * width * height);
  }
  writePng(options.output, strip, 1);
  journal.finish(started.world());
}

}  // namespace gardenling::cli
