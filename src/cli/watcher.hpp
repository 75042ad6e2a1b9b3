// Notices when files change, by looking at them now and then.
#pragma once

#include <cstdint>
#include <filesystem>
#include <utility>
#include <vector>

namespace gardenling::cli {

class Watcher {
 public:
  // A file need not exist: its arrival is a change.
  void watch(std::vector<std::filesystem::path> paths);
  // True once for each change, at the first look that finds it finished: editors save in several steps.
  bool changed();

 private:
  using Stamps = std::vector<std::pair<std::filesystem::file_time_type, std::uintmax_t>>;
  [[nodiscard]] Stamps look() const;

  std::vector<std::filesystem::path> paths_;
  Stamps reported_;
  Stamps lastSeen_;
};

}  // namespace gardenling::cli
