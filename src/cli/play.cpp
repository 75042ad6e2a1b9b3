// The native window: one world in real time, with the mouse, keys and sound.
#include <algorithm>
#include <cstdio>

#include "cli/commands.hpp"
#include "cli/hand.hpp"
#include "cli/journal.hpp"
#include "cli/painter.hpp"
#include "cli/run.hpp"
#include "cli/speaker.hpp"
#include "cli/watcher.hpp"
#include "protocol/reports.hpp"

namespace gardenling::cli {
namespace {

// Art pixels of page beside and above the garden, to throw the pet about in.
constexpr Point kRoomAroundGarden{128, 72};
// Pixels by which the pointer may miss a figure.
constexpr int kPointerMargin = 3;
// How often the pet file and the clock are looked at.
constexpr int kLookTicks = seconds(1) / 4;
// After a longer stall, such as the computer's sleep, the world goes on from where it was.
constexpr int kLongestCatchUp = seconds(1);

struct Video {
  Video() {
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    if (SDL_Init(SDL_INIT_VIDEO) != 0) throw Failure(std::string{"cannot open a window: "} + SDL_GetError());
    // With no display, SDL falls back to a window that nobody can see.
    if (std::string_view{SDL_GetCurrentVideoDriver()} == "offscreen" &&
        SDL_getenv("SDL_VIDEODRIVER") == nullptr) {
      SDL_Quit();
      throw Failure("cannot open a window: there is no display; `gardenling shot` needs none");
    }
  }
  Video(const Video&) = delete;
  Video& operator=(const Video&) = delete;
  ~Video() { SDL_Quit(); }
};

// The garden stands in the middle of the window's floor, and its top is a ledge.
world::Environment laidOut(world::Environment environment, Point window) {
  body::Page& page = environment.page;
  page.width = window.x;
  page.height = window.y;
  if (!environment.hasGarden) return environment;
  const Point size{kSceneWidth * page.scale, kSceneHeight * page.scale};
  environment.gardenBox = {(window.x - size.x) / 2, window.y - size.y, size.x, size.y};
  page.ledges = {{0, *environment.gardenBox}};
  return environment;
}

world::Environment firstLayout(const RunOptions& run, int scale) {
  world::Environment environment = environmentFor(run);
  environment.page.scale = scale;
  if (!environment.hasGarden) return environment;
  const Point size = Point{kSceneWidth, kSceneHeight} + kRoomAroundGarden;
  return laidOut(environment, {size.x * scale, size.y * scale});
}

Tick ticksSince(std::uint64_t start) {
  return static_cast<Tick>(SDL_GetTicks64() - start) * seconds(1) / 1000;
}

class Window {
 public:
  Window(const RunOptions& run, const world::Environment& environment, const LoadedPet& pet)
      : petPath_(run.graph),
        window_(own(SDL_CreateWindow("Gardenling", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                     environment.page.width, environment.page.height, SDL_WINDOW_RESIZABLE),
                    "open a window")),
        target_(own(SDL_CreateRenderer(window_.get(), -1, 0), "draw in the window")),
        pointing_(SDL_CreateSystemCursor(SDL_SYSTEM_CURSOR_HAND)),
        painter_(*target_, pet),
        world_(run.seed, environment, pet.file),
        journal_(run, Journal::Records::Print) {
    const Rect least = environment.gardenBox.value_or(Rect{0, 0, 200, 200});
    SDL_SetWindowMinimumSize(window_.get(), least.width, least.height);
    watcher_.watch(pet.sources);
  }

  void toggleSound() { speaker_.isOn() ? speaker_.turnOff() : speaker_.turnOn(); }

  // Returns when the window is closed, or the world has run for `ticks`.
  void run(Tick ticks) {
    const std::uint64_t start = SDL_GetTicks64();
    for (Tick passed = 0; open_ && world_.tick() < ticks;) {
      const Tick now = ticksSince(start);
      const auto due =
          static_cast<int>(std::min<Tick>({now - passed, kLongestCatchUp, ticks - world_.tick()}));
      if (now / kLookTicks != passed / kLookTicks) lookAround();
      passed = now;
      paused_ ? world_.settle(due) : world_.run(due);
      show();

      const Tick wake = passed + std::clamp(frame_->wake, 1, kLookTicks);
      const Tick waitMs = wake * 1000 / seconds(1) + 1 - static_cast<Tick>(SDL_GetTicks64() - start);
      SDL_WaitEventTimeout(nullptr, static_cast<int>(std::max<Tick>(waitMs, 1)));
      for (SDL_Event event; SDL_PollEvent(&event) != 0;) handle(event);
    }
    journal_.take(world_);
    journal_.finish(world_);
  }

 private:
  void show() {
    frame_ = &painter_.paint(world_, paused_);
    SDL_RenderPresent(target_.get());
    for (const Sound sound : world_.outbox().sounds) speaker_.play(sound);
    for (const Speech& speech : world_.outbox().speech) {
      if (speech.speaker != Role::Pet) continue;
      words_ = speech.text;
      wordsEnd_ = world_.tick() + speech.ticks;
    }
    const std::string title = "Gardenling" + status();
    if (title != SDL_GetWindowTitle(window_.get())) SDL_SetWindowTitle(window_.get(), title.c_str());
    journal_.take(world_);
    std::fflush(stdout);
  }

  // The title bar stands in for a speech bubble, since it can show any script.
  [[nodiscard]] std::string status() const {
    if (broken_) return " (the pet file has errors)";
    if (paused_) return " (paused)";
    return world_.tick() < wordsEnd_ ? ": " + words_ : "";
  }

  void lookAround() {
    if (world_.environment().time == world::TimeOfDay::Auto) {
      world::Environment environment = world_.environment();
      readClock(environment);
      world_.sense(environment);
    }
    if (petPath_ && watcher_.changed()) reload();
  }

  // A file with errors leaves the last good one running.
  void reload() {
    const LoadedPet pet = loadAndReport(*petPath_);
    watcher_.watch(pet.sources);
    broken_ = !pet.file;
    if (broken_) return;
    hand_.cancel();
    painter_.use(pet);
    world_.use(pet.file, world_.place() != body::Place::Garden);
    std::fprintf(stderr, "Reloaded %s\n", petPath_->c_str());
  }

  [[nodiscard]] std::optional<Target> targetAt(Point point) const {
    // Later figures are drawn over earlier ones.
    for (auto figure = frame_->figures.rbegin(); figure != frame_->figures.rend(); ++figure) {
      const protocol::Box& box = figure->box;
      const double gap = std::max({box.x - point.x, point.x - box.x - box.width,  //
                                   box.y - point.y, point.y - box.y - box.height});
      if (figure->role != Role::Prop && gap <= kPointerMargin) return Target{figure->role, figure->id};
    }
    if (!world_.environment().overGarden(point)) return std::nullopt;
    JsonWriter reply;
    protocol::writeHit(reply, world_, point, kPointerMargin, false);
    const JsonValue hit = parseJson(reply.json()).root;
    const auto role = parse<Role>(kRoleNames, hit["role"].text);
    if (!role) return std::nullopt;
    return Target{*role, static_cast<int>(hit["id"].number)};
  }

  void handle(const SDL_Event& event) {
    if (event.type == SDL_QUIT) {
      open_ = false;
    } else if (event.type == SDL_KEYDOWN && event.key.repeat == 0) {
      handleKey(event.key.keysym.sym);
    } else if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_SIZE_CHANGED) {
      world_.sense(laidOut(world_.environment(), {event.window.data1, event.window.data2}));
    } else if (event.type == SDL_MOUSEMOTION) {
      const Point at{event.motion.x, event.motion.y};
      const std::optional<Target> target = targetAt(at);
      SDL_SetCursor(target && pointing_ ? pointing_.get() : SDL_GetDefaultCursor());
      hand_.move({at, event.motion.timestamp}, target);
    } else if (event.type == SDL_MOUSEBUTTONDOWN && event.button.button == SDL_BUTTON_LEFT) {
      const Point at{event.button.x, event.button.y};
      hand_.press({at, event.button.timestamp}, targetAt(at));
    } else if (event.type == SDL_MOUSEBUTTONUP && event.button.button == SDL_BUTTON_LEFT) {
      hand_.release({{event.button.x, event.button.y}, event.button.timestamp});
    }
  }

  void handleKey(SDL_Keycode key) {
    world_.notice(std::nullopt);
    if (key == SDLK_q) open_ = false;
    if (key == SDLK_p) paused_ = !paused_;
    if (key == SDLK_m) toggleSound();
    if (key == SDLK_ESCAPE || key == SDLK_h) hand_.cancel();
    if (key == SDLK_h) world_.goHome();
  }

  std::optional<std::string> petPath_;
  Video video_;
  Owned<SDL_Window> window_;
  Owned<SDL_Renderer> target_;
  Owned<SDL_Cursor> pointing_;
  Painter painter_;
  Speaker speaker_;
  world::World world_;
  Hand hand_{world_};
  Journal journal_;
  Watcher watcher_;
  const protocol::Frame* frame_ = nullptr;
  std::string words_;
  Tick wordsEnd_ = 0;
  bool open_ = true;
  bool paused_ = false;
  // The pet file, as it is now, does not pass.
  bool broken_ = false;
};

}  // namespace

void play(const RunOptions& run, const PlayOptions& options) {
  const world::Environment environment = firstLayout(run, options.scale);
  Window window(run, environment, petFor(run));
  if (!options.mute) window.toggleSound();
  window.run(run.seconds ? ticksToRun(run) : kLastTick);
}

}  // namespace gardenling::cli
