// Runs shell commands as a user would, in a scratch folder, with the built `gardenling` on PATH.
#pragma once

#include <gmock/gmock.h>
#include <sys/types.h>

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "base/json_value.hpp"
#include "render/sheet.hpp"

namespace gardenling::cli::terminal {

struct Result {
  int status = 0;
  std::string out;
  std::string err;
};

// A command that runs in the background. It is ended when this is destroyed.
class Job {
 public:
  Job(const std::filesystem::path& folder, const std::string& command);
  Job(const Job&) = delete;
  Job& operator=(const Job&) = delete;
  ~Job();

  // What it has printed so far.
  [[nodiscard]] std::string out() const;
  [[nodiscard]] std::string err() const;
  // Waits for it to end by itself. The status is -1 if it does not.
  Result wait();

 private:
  std::string logs_;
  pid_t pid_ = 0;
};

class Terminal : public testing::Test {
 protected:
  Terminal();
  ~Terminal() override;

  Result run(const std::string& command) { return Job(folder, command).wait(); }
  // The output of a command that must succeed and complain of nothing.
  std::string output(const std::string& command);

  [[nodiscard]] std::string read(const std::string& name) const;
  void write(const std::string& name, const std::string& bytes) const;
  [[nodiscard]] render::Image picture(const std::string& name) const;
  // A pet file whose own art is 24 pixels square: its left half in `color`, and its right half blue.
  void writeOwnArtPet(const std::string& name, std::uint32_t color) const;

  std::filesystem::path folder;
};

// Whether `condition` comes true within a time that even a loaded machine keeps.
bool eventually(const std::function<bool()>& condition);

// Of JSON Lines. An unfinished last line is left out.
std::vector<JsonValue> recordsIn(const std::string& text);

// The box around the pixels of one colour, given as 0xRRGGBB.
Rect boxAround(const render::Image& image, std::uint32_t color);

// Colours that the built-in art does not have.
constexpr std::uint32_t kRed = 0xff0000;
constexpr std::uint32_t kGreen = 0x00ff00;
constexpr std::uint32_t kBlue = 0x0000ff;

}  // namespace gardenling::cli::terminal
