// The window, on an X server of the test's own, with a real pointer and keyboard.
#include <optional>

#include "audio/synthesiser.hpp"
#include "terminal.hpp"

namespace gardenling::cli::terminal {
namespace {

using testing::HasSubstr;
using Play = Terminal;

TEST_F(Play, RunsTheWorldThatSimulateDoes) {
  write("pet.json", R"({"nodes": [{"id": "start", "type": "start", "next": "go"},
    {"id": "go", "type": "walk", "sprite": "walk", "duration": {"min": 0.03, "max": 0.1}, "next": "go"}]})");
  const std::string options = " --graph pet.json --seed 5 --seconds 0.4";
  const std::string records = output("gardenling play" + options);
  EXPECT_GT(recordsIn(records).size(), 4U);
  EXPECT_EQ(records, output("gardenling simulate" + options));
}

TEST_F(Play, NeedsADisplayButNoSpeakers) {
  const Result blind = run("SDL_VIDEODRIVER=x11 gardenling play");
  EXPECT_EQ(blind.status, 1);
  EXPECT_THAT(blind.err, HasSubstr("cannot open a window"));

  const Result deaf = run("SDL_AUDIODRIVER=missing gardenling play --seconds 0.1");
  EXPECT_EQ(deaf.status, 0);
  EXPECT_THAT(deaf.err, HasSubstr("without sound"));
  output("SDL_AUDIODRIVER=missing gardenling play --seconds 0.1 --mute");
}

class OnScreen : public Terminal {
 protected:
  void SetUp() override {
    if (run("command -v Xvfb && command -v xdotool").status != 0) GTEST_SKIP() << "needs Xvfb and xdotool";
  }

  void TearDown() override {
    if (!window_) return;
    xdotool("key q");
    const Result result = window_->wait();
    EXPECT_EQ(result.status, 0) << result.err;
  }

  // The screen has the window's size, so the two share their coordinates.
  void open(Point size, const std::string& options) {
    size_ = size;
    server_.emplace(folder, "exec Xvfb -displayfd 1 -nolisten tcp -noreset -nocursor -fbdir . -screen 0 " +
                                std::to_string(size.x) + "x" + std::to_string(size.y) + "x24");
    ASSERT_TRUE(eventually([&] { return server_->out().ends_with('\n'); })) << server_->err();
    display_ = "export DISPLAY=:" + server_->out();
    // Xlib and D-Bus keep memory to the end.
    window_.emplace(folder, display_ +
                                "export SDL_VIDEODRIVER=x11 SDL_AUDIODRIVER=disk SDL_DISKAUDIOFILE=heard.raw "
                                "ASAN_OPTIONS=detect_leaks=0\nexec gardenling play " +
                                options);
  }

  std::string xdotool(const std::string& actions) { return run(display_ + "xdotool " + actions).out; }
  static std::string moveTo(Point at) {
    return " mousemove " + std::to_string(at.x) + " " + std::to_string(at.y);
  }

  // Xvfb keeps its screen at the end of this file, as blue, green, red and a spare byte.
  [[nodiscard]] Rect find(std::uint32_t color) const {
    const std::string dump = read("Xvfb_screen0");
    const render::Image screen{
        size_.x, size_.y, {dump.end() - std::ptrdiff_t{4} * size_.x * size_.y, dump.end()}};
    return boxAround(screen, (color & 0xff) << 16 | (color & 0xff00) | color >> 16);
  }

  // The middle of the pet's half that has `color`, once it shows.
  Point waitFor(std::uint32_t color) {
    Rect box;
    EXPECT_TRUE(eventually([&] { return !(box = find(color)).empty(); })) << window_->err();
    return {box.x + box.width / 2, box.y + box.height / 2};
  }

  // Each place that the pet has been, with a space before it.
  [[nodiscard]] std::string places() const {
    std::string names;
    for (const JsonValue& record : recordsIn(window_->out())) {
      if (record["type"].text == "place") names += " " + record["place"].text;
    }
    return names;
  }

  bool goes(const std::string& lastPlaces) {
    return eventually([&] { return places().ends_with(" " + lastPlaces); });
  }

  bool says(const std::string& words) {
    return eventually([&] { return window_->err().find(words) != std::string::npos; });
  }

  bool isTitled(const std::string& title) {
    return eventually([&] { return xdotool("search --name Gardenling getwindowname") == title + "\n"; });
  }

  [[nodiscard]] bool hasPlayed(Sound sound) const {
    const std::vector<std::int16_t> samples = audio::synthesise(sound);
    const std::string_view bytes{reinterpret_cast<const char*>(samples.data()), 2 * samples.size()};
    return read("heard.raw").find(bytes) != std::string::npos;
  }

 private:
  Point size_;
  std::string display_;
  std::optional<Job> server_;
  std::optional<Job> window_;
};

TEST_F(OnScreen, ThePetIsDraggedOutOfItsGardenAndBack) {
  writeOwnArtPet("pet.json", kRed);
  open({512, 288}, "--graph pet.json --garden --gifts none --scale 1");
  waitFor(kRed);
  // Paused, it cannot walk out from under the pointer.
  xdotool(moveTo({5, 5}) + " key p");
  ASSERT_TRUE(isTitled("Gardenling (paused)"));
  xdotool(moveTo(waitFor(kRed)) + " mousedown 1" + moveTo({30, 200}));
  ASSERT_TRUE(goes("held")) << places();
  EXPECT_TRUE(eventually([&] { return distance(waitFor(kRed), {30, 200}) < 16; }));

  xdotool("sleep 0.2 mouseup 1");
  ASSERT_TRUE(goes("held air page")) << places();
  EXPECT_TRUE(eventually([&] { return find(kRed).bottom() == 288; }));

  xdotool(moveTo(waitFor(kRed)) + " mousedown 1" + moveTo({200, 240}) + " sleep 0.2 mouseup 1 key p");
  EXPECT_TRUE(goes("garden")) << places();
}

TEST_F(OnScreen, ThePetIsHeardWhenLiftedAndFliesWhenThrown) {
  writeOwnArtPet("pet.json", kRed);
  open({1280, 720}, "--graph pet.json");
  ASSERT_TRUE(goes("page")) << places();
  xdotool(moveTo(waitFor(kRed)) + " mousedown 1" + moveTo({200, 600}));
  ASSERT_TRUE(goes("held")) << places();
  EXPECT_TRUE(eventually([&] { return hasPlayed(Sound::Lift); }));

  // A busy machine may stall between the last move and the release, which makes it a drop; so try again.
  EXPECT_TRUE(eventually([&] {
    xdotool(moveTo({220, 600}) + moveTo({260, 600}) + moveTo({300, 600}) + " mouseup 1");
    if (!goes("held air page") || !eventually([&] { return find(kRed).bottom() == 720; })) return false;
    if (waitFor(kRed).x > 350) return true;
    xdotool(moveTo(waitFor(kRed)) + " mousedown 1" + moveTo({200, 600}));
    goes("held");
    return false;
  })) << places();
}

TEST_F(OnScreen, EditsToThePetFileAndItsImagesShowAndAMistakeCostsNothing) {
  writeOwnArtPet("pet.json", kRed);
  open({1280, 720}, "--graph pet.json --mute");
  xdotool(moveTo(waitFor(kRed)));
  writeOwnArtPet("pet.json", kGreen);
  waitFor(kGreen);

  write("pet.json", R"({"nodes": [{"id": "start", "type": "start", "next": "nowhere"}]})");
  EXPECT_TRUE(says("nowhere"));
  EXPECT_TRUE(isTitled("Gardenling (the pet file has errors)"));
  waitFor(kGreen);

  write("pet.json", R"({"nodes": [{"id": "start", "type": "start", "next": "greet"},
    {"id": "greet", "type": "say", "text": "Hello", "next": "greet"}]})");
  EXPECT_TRUE(isTitled("Gardenling: Hello"));
  EXPECT_TRUE(eventually([&] { return find(kGreen).empty(); }));
  EXPECT_FALSE(exists(folder / "heard.raw"));
}

}  // namespace
}  // namespace gardenling::cli::terminal
