// Each limit of a pet file: at it, one past it and far past it, in a process whose memory is capped.
#include <gtest/gtest.h>
#include <unistd.h>

#include <cstdio>
#include <filesystem>
#include <fstream>
#include <functional>
#include <nlohmann/json.hpp>

#include "graph/reader.hpp"

namespace gardenling::cli::pet_limits {
namespace {

namespace fs = std::filesystem;

#ifdef __has_feature
#if __has_feature(address_sanitizer)
#define GARDENLING_UNCAPPED
#endif
#endif
// AddressSanitizer reserves terabytes for itself, and cannot start under a cap.
#if defined(GARDENLING_UNCAPPED) || defined(__SANITIZE_ADDRESS__)
constexpr const char* kCap = "";
#else
constexpr const char* kCap = "ulimit -d 200000; ";
#endif

constexpr const char* kStart =
    R"({"id":"s","type":"start","next":0},{"id":0,"type":"idle","sprite":"idle","next":"s"})";

std::string joined(int count, const std::function<std::string(std::string)>& item) {
  std::string text;
  for (int i = 1; i <= count; ++i) text += (i > 1 ? "," : "") + item(std::to_string(i));
  return text;
}

// A good file of 11 values, and anything in a `position` that lies 3 deep.
std::string holding(const std::string& anything) {
  return R"({"nodes":[{"id":"s","type":"start","next":0},{"id":0,"type":"idle","sprite":"idle","next":"s","position":)" +
         anything + "}]}";
}

class PetLimits : public testing::Test {
 protected:
  void SetUp() override { fs::create_directories(folder_); }
  void TearDown() override { fs::remove_all(folder_); }

  // The code of the first problem, or "ok".
  static std::string verdictOn(const fs::path& path) {
    const std::string command = kCap + ("'" GARDENLING_COMMAND "' check --json '" + path.string() + "'");
    FILE* pipe = popen(command.c_str(), "r");
    const nlohmann::json verdict = nlohmann::json::parse(pipe, nullptr, false);
    pclose(pipe);
    if (!verdict.is_object()) return "crashed";
    return verdict["problems"].empty() ? "ok" : verdict["problems"][0]["code"];
  }

  std::string verdict(const std::string& text) {
    std::ofstream{folder_ / "pet.json"} << text;
    return verdictOn(folder_ / "pet.json");
  }

  void expectLimit(const char* code, int most, int far, const std::function<std::string(int)>& fileWith) {
    EXPECT_EQ(verdict(fileWith(most)), "ok");
    EXPECT_EQ(verdict(fileWith(most + 1)), code);
    EXPECT_EQ(verdict(fileWith(far)), code);
  }

  // A GIF of one dot on a screen of this size: a few bytes, however many pixels.
  std::string spriteOf(const std::string& name, int width, int height) {
    using namespace std::string_literals;
    const auto pair = [](int number) {
      return std::string{static_cast<char>(number), static_cast<char>(number >> 8)};
    };
    std::ofstream{folder_ / (name + ".gif"), std::ios::binary}
        << "GIF89a" << pair(width) << pair(height)
        << "\x80\0\0\0\0\0\xFF\xFF\xFF,\0\0\0\0\1\0\1\0\0\2\2\x44\1\0;"s;
    return '"' + name + R"(":{"image":")" + name + R"(.gif"})";
  }

  static std::string art(const std::string& sprites) { return R"({"sprites":{)" + sprites + "}}"; }

  fs::path folder_ = fs::temp_directory_path() / ("gardenling-limits-" + std::to_string(getpid()));
};

TEST_F(PetLimits, BytesInAFile) {
  const std::string fullest =
      holding('"' + std::string(graph::kMaxFileBytes - holding("\"\"").size(), 'x') + '"');
  EXPECT_EQ(verdict(fullest), "ok");
  EXPECT_EQ(verdict(fullest + ' '), "file-too-large");
  fs::resize_file(folder_ / "pet.json", 2'000'000'000);
  EXPECT_EQ(verdictOn(folder_ / "pet.json"), "file-too-large");
}

TEST_F(PetLimits, BytesInAnImage) {
  const std::string file = art(spriteOf("idle", 8, 8));
  expectLimit("file-too-large", graph::kMaxFileBytes, 2'000'000'000, [&](int bytes) -> const std::string& {
    fs::resize_file(folder_ / "idle.gif", bytes);
    return file;
  });
}

TEST_F(PetLimits, Nesting) {
  expectLimit("too-deep", 64, 1'000'000,
              [](int depth) { return holding(std::string(depth - 3, '[') + std::string(depth - 3, ']')); });
}

TEST_F(PetLimits, Values) {
  expectLimit("too-many-values", 200'000, 4'000'000, [](int values) {
    std::string zeros(2 * static_cast<std::size_t>(values - 12) - 1, '0');
    for (std::size_t i = 1; i < zeros.size(); i += 2) zeros[i] = ',';
    return holding('[' + zeros + ']');
  });
}

TEST_F(PetLimits, Nodes) {
  expectLimit("too-many-nodes", 10'000, 35'000, [](int nodes) {
    const auto entry = [](const std::string& id) {
      return R"({"id":)" + id + R"(,"type":"on","event":"click","next":0})";
    };
    return R"({"nodes":[)" + joined(nodes - 2, entry) + ',' + kStart + "]}";
  });
}

TEST_F(PetLimits, Images) {
  expectLimit("too-many-images", 256, 900, [&](int images) {
    return art(joined(images, [&](const std::string& name) { return spriteOf(name, 8, 8); }));
  });
}

TEST_F(PetLimits, Sprites) {
  spriteOf("idle", 8, 8);
  expectLimit("too-many-sprites", 1000, 50'000, [](int sprites) {
    return art(
        joined(sprites, [](const std::string& name) { return '"' + name + R"(":{"image":"idle.gif"})"; }));
  });
}

TEST_F(PetLimits, Frames) {
  expectLimit("too-many-frames", 400, 4096, [&](int rows) {
    spriteOf("idle", 500, rows);
    return art(R"("idle":{"image":"idle.gif","cell":[1,1]})");
  });
}

TEST_F(PetLimits, PixelsASide) {
  expectLimit("image-too-large", 4096, 65'535, [&](int side) { return art(spriteOf("idle", side, 3)); });
  EXPECT_EQ(verdict(art(spriteOf("idle", 65'535, 65'535))), "image-too-large");
}

TEST_F(PetLimits, PixelsInAll) {
  expectLimit("too-many-pixels", 16, 256, [&](int images) {
    return art(joined(images, [&](const std::string& name) { return spriteOf(name, 1024, 1024); }));
  });
}

}  // namespace
}  // namespace gardenling::cli::pet_limits
