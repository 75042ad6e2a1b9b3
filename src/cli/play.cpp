// The native window: one world in real time, with the mouse, keys and sound.
#include <algorithm>
#include <cstdio>

#include "cli/commands.hpp"
#include "cli/journal.hpp"
#include "cli/painter.hpp"
#include "cli/run.hpp"
#include "cli/speaker.hpp"
#include "cli/watcher.hpp"

namespace gardenling::cli {
namespace {

// Art pixels of page beside and above the garden, to throw the pet about in.
constexpr Point kRoomAroundGarden{128, 72};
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
void layOut(Run& run, Point window) {
  JsonWriter page = arguments().number("width", window.x).number("height", window.y);
  if (const Environment& environment = run.world().environment(); environment.hasGarden) {
    const Point size{kSceneWidth * environment.page.scale, kSceneHeight * environment.page.scale};
    const Rect garden{(window.x - size.x) / 2, window.y - size.y, size.x, size.y};
    page = withBox(withBox(page, "garden", garden).list("ledges"), {}, garden);
  }
  run.send("page", page);
}

Tick ticksSince(std::uint64_t start) {
  return static_cast<Tick>(SDL_GetTicks64() - start) * seconds(1) / 1000;
}

class Window {
 public:
  Window(const RunOptions& options, Run& run)
      : petPath_(options.graph),
        run_(run),
        window_(own(SDL_CreateWindow("Gardenling", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                     page().width, page().height, SDL_WINDOW_RESIZABLE),
                    "open a window")),
        target_(own(SDL_CreateRenderer(window_.get(), -1, 0), "draw in the window")),
        pointing_(SDL_CreateSystemCursor(SDL_SYSTEM_CURSOR_HAND)),
        painter_(*target_, run.pet()),
        journal_(options, Journal::Records::Print) {
    const Rect least = page().garden.value_or(Rect{0, 0, 200, 200});
    SDL_SetWindowMinimumSize(window_.get(), least.width, least.height);
    watcher_.watch(run.pet().sources);
  }

  void toggleSound() { speaker_.isOn() ? speaker_.turnOff() : speaker_.turnOn(); }

  // Returns when the window is closed, or the world has run for `ticks`.
  void run(Tick ticks) {
    const std::uint64_t start = SDL_GetTicks64();
    for (Tick passed = 0; open_ && run_.world().tick() < ticks;) {
      const Tick now = ticksSince(start);
      const auto due =
          static_cast<int>(std::min<Tick>({now - passed, kLongestCatchUp, ticks - run_.world().tick()}));
      if (now / kLookTicks != passed / kLookTicks) lookAround();
      passed = now;
      run_.advance(due);
      show();

      const Tick wake = passed + std::clamp(frame_->wake, 1, kLookTicks);
      const Tick waitMs = wake * 1000 / seconds(1) + 1 - static_cast<Tick>(SDL_GetTicks64() - start);
      SDL_WaitEventTimeout(nullptr, static_cast<int>(std::max<Tick>(waitMs, 1)));
      for (SDL_Event event; SDL_PollEvent(&event) != 0;) handle(event);
    }
    journal_.add(run_.session().takeOutbox());
    journal_.finish(run_.world());
  }

 private:
  [[nodiscard]] const body::Page& page() const { return run_.world().environment().page; }

  void show() {
    frame_ = &painter_.paint(run_.session());
    const Outbox outbox = run_.session().takeOutbox();
    SDL_RenderPresent(target_.get());
    for (const Sound sound : outbox.sounds) speaker_.play(sound);
    for (const Speech& speech : outbox.speech) {
      if (speech.speaker != Role::Pet) continue;
      words_ = speech.text;
      wordsEnd_ = run_.world().tick() + speech.ticks;
    }
    const std::string title = "Gardenling" + status();
    if (title != SDL_GetWindowTitle(window_.get())) SDL_SetWindowTitle(window_.get(), title.c_str());
    journal_.add(outbox);
    std::fflush(stdout);
  }

  // The title bar stands in for a speech bubble, since it can show any script.
  [[nodiscard]] std::string status() const {
    if (broken_) return " (the pet file has errors)";
    if (paused_) return " (paused)";
    return run_.world().tick() < wordsEnd_ ? ": " + words_ : "";
  }

  void lookAround() {
    run_.readClock();
    if (petPath_ && watcher_.changed()) reload();
  }

  // A file with errors leaves the last good one running.
  void reload() {
    const LoadedPet pet = loadAndReport(*petPath_);
    watcher_.watch(pet.sources);
    broken_ = !pet.file;
    if (broken_) return;
    run_.send("pointerCancel");
    painter_.use(pet);
    run_.session().shared().petFiles.offer(pet.file);
    run_.send("usePetFile", arguments().text("start", run_.world().pet().atHome() ? "stay" : "page"));
    std::fprintf(stderr, "Reloaded %s\n", petPath_->c_str());
  }

  JsonValue point(std::string_view command, int x, int y, std::uint32_t time) {
    const JsonWriter given = arguments().number("x", x).number("y", y).number("time", time);
    run_.send("visitor", given);
    return run_.send(command, given);
  }

  void handle(const SDL_Event& event) {
    if (event.type == SDL_QUIT) {
      open_ = false;
    } else if (event.type == SDL_KEYDOWN && event.key.repeat == 0) {
      handleKey(event.key.keysym.sym);
    } else if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_SIZE_CHANGED) {
      layOut(run_, {event.window.data1, event.window.data2});
    } else if (event.type == SDL_MOUSEMOTION) {
      const SDL_MouseMotionEvent& motion = event.motion;
      point("pointerMove", motion.x, motion.y, motion.timestamp);
      const bool overSomething = !point("hover", motion.x, motion.y, motion.timestamp).items.empty();
      SDL_SetCursor(overSomething && pointing_ ? pointing_.get() : SDL_GetDefaultCursor());
    } else if (event.type == SDL_MOUSEBUTTONDOWN && event.button.button == SDL_BUTTON_LEFT) {
      point("pointerDown", event.button.x, event.button.y, event.button.timestamp);
    } else if (event.type == SDL_MOUSEBUTTONUP && event.button.button == SDL_BUTTON_LEFT) {
      point("pointerUp", event.button.x, event.button.y, event.button.timestamp);
    }
  }

  void handleKey(SDL_Keycode key) {
    run_.send("visitor");
    if (key == SDLK_q) open_ = false;
    if (key == SDLK_p) {
      paused_ = !paused_;
      run_.send("configure", arguments().flag("paused", paused_));
    }
    if (key == SDLK_b || key == SDLK_t)
      run_.send("toss", arguments().text("kind", key == SDLK_b ? "ball" : "treat"));
    if (key == SDLK_m) toggleSound();
    if (key == SDLK_ESCAPE || key == SDLK_h) run_.send("pointerCancel");
    if (key == SDLK_h) run_.send("goHome");
  }

  std::optional<std::string> petPath_;
  Run& run_;
  Video video_;
  Owned<SDL_Window> window_;
  Owned<SDL_Renderer> target_;
  Owned<SDL_Cursor> pointing_;
  Painter painter_;
  Speaker speaker_;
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
  Run started(run);
  const bool hasGarden = started.world().environment().hasGarden;
  started.send("configure",
               arguments().number("scale", options.scale).text("view", hasGarden ? "whole" : "none"));
  const Point size = Point{kSceneWidth, kSceneHeight} + kRoomAroundGarden;
  if (hasGarden) layOut(started, {size.x * options.scale, size.y * options.scale});
  started.addFriends();
  Window window(run, started);
  if (!options.mute) window.toggleSound();
  window.run(run.seconds ? ticksToRun(run) : kLastTick);
}

}  // namespace gardenling::cli
