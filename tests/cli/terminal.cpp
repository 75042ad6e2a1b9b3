#include "terminal.hpp"

#include <stb_image_write.h>
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <csignal>
#include <fstream>
#include <sstream>
#include <thread>

#include "cli/pet_image.hpp"

namespace gardenling::cli::terminal {
namespace {

std::string contentOf(const std::filesystem::path& path) {
  std::ostringstream bytes;
  bytes << std::ifstream(path, std::ios::binary).rdbuf();
  return bytes.str();
}

}  // namespace

Job::Job(const std::filesystem::path& folder, const std::string& command) {
  static int jobs = 0;
  logs_ = folder / (".job-" + std::to_string(++jobs));
  // No test may reach the developer's own screen or speakers.
  const std::string script =
      "exec </dev/null >'" + logs_ + ".out' 2>'" + logs_ + ".err'\ncd '" + folder.string() +
      "'\nunset DISPLAY WAYLAND_DISPLAY\n"
      "export SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=dummy SDL_RENDER_DRIVER=software "
      "SDL_FRAMEBUFFER_ACCELERATION=0 XDG_RUNTIME_DIR=\"$PWD\"\nPATH='" +
      std::filesystem::path(GARDENLING_COMMAND).parent_path().string() + "':$PATH\n" + command;
  pid_ = fork();
  if (pid_ != 0) return;
  execl("/bin/sh", "sh", "-c", script.c_str(), nullptr);
  _exit(127);
}

Job::~Job() {
  if (pid_ <= 0) return;
  kill(pid_, SIGTERM);
  waitpid(pid_, nullptr, 0);
}

std::string Job::out() const { return contentOf(logs_ + ".out"); }
std::string Job::err() const { return contentOf(logs_ + ".err"); }

Result Job::wait() {
  int status = 0;
  const bool ended = eventually([&] { return waitpid(pid_, &status, WNOHANG) == pid_; });
  if (ended) pid_ = 0;
  return {ended && WIFEXITED(status) ? WEXITSTATUS(status) : -1, out(), err()};
}

Terminal::Terminal() {
  std::string pattern = std::filesystem::temp_directory_path() / "gardenling-XXXXXX";
  folder = mkdtemp(pattern.data());
}

Terminal::~Terminal() { std::filesystem::remove_all(folder); }

std::string Terminal::output(const std::string& command) {
  const Result result = run(command);
  EXPECT_EQ(result.status, 0) << command;
  EXPECT_EQ(result.err, "") << command;
  return result.out;
}

std::string Terminal::read(const std::string& name) const { return contentOf(folder / name); }

void Terminal::write(const std::string& name, const std::string& bytes) const {
  std::ofstream(folder / name, std::ios::binary) << bytes;
}

render::Image Terminal::picture(const std::string& name) const { return decodeImage(read(name)); }

void Terminal::writeOwnArtPet(const std::string& name, std::uint32_t color) const {
  constexpr int kSide = 24;
  std::vector<std::uint8_t> rgb;
  for (int i = 0; i < kSide * kSide; ++i) {
    const std::uint32_t pixel = i % kSide < kSide / 2 ? color : kBlue;
    for (const int shift : {16, 8, 0}) rgb.push_back(static_cast<std::uint8_t>(pixel >> shift));
  }
  stbi_write_png((folder / "square.png").c_str(), kSide, kSide, 3, rgb.data(), 0);
  if (exists(folder / name)) return;
  write(name, R"({"sprites": {"idle": {"image": "square.png", "frames": [0, 0]}}, "nodes": [
    {"id": "start", "type": "start", "next": "stand"},
    {"id": "stand", "type": "idle", "sprite": "idle", "duration": 600, "next": "stand"}]})");
}

bool eventually(const std::function<bool()>& condition) {
  using namespace std::chrono_literals;
  const auto deadline = std::chrono::steady_clock::now() + 30s;
  while (!condition()) {
    if (std::chrono::steady_clock::now() > deadline) return false;
    std::this_thread::sleep_for(5ms);
  }
  return true;
}

std::vector<JsonValue> recordsIn(const std::string& text) {
  std::vector<JsonValue> records;
  std::istringstream lines(text.substr(0, text.rfind('\n') + 1));
  for (std::string line; std::getline(lines, line);) records.push_back(parseJson(line).root);
  return records;
}

Rect boxAround(const render::Image& image, std::uint32_t color) {
  Point least{image.width, image.height};
  Point most{-1, -1};
  for (int i = 0; i < image.width * image.height; ++i) {
    const std::uint8_t* pixel = &image.rgba[std::size_t{4} * i];
    if (static_cast<std::uint32_t>(pixel[0] << 16 | pixel[1] << 8 | pixel[2]) != color) continue;
    least = {std::min(least.x, i % image.width), std::min(least.y, i / image.width)};
    most = {std::max(most.x, i % image.width), i / image.width};
  }
  return most.x < 0 ? Rect{} : Rect{least.x, least.y, most.x - least.x + 1, most.y - least.y + 1};
}

}  // namespace gardenling::cli::terminal
