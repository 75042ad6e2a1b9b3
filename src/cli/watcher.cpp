#include "cli/watcher.hpp"

namespace gardenling::cli {

void Watcher::watch(std::vector<std::filesystem::path> paths) {
  if (paths == paths_) return;
  paths_ = std::move(paths);
  reported_ = lastSeen_ = look();
}

bool Watcher::changed() {
  const Stamps before = std::exchange(lastSeen_, look());
  if (lastSeen_ != before || lastSeen_ == reported_) return false;
  reported_ = lastSeen_;
  return true;
}

Watcher::Stamps Watcher::look() const {
  Stamps stamps;
  // On an error both calls give a value of their own, which serves as the stamp of a missing file.
  std::error_code error;
  for (const auto& path : paths_) stamps.emplace_back(last_write_time(path, error), file_size(path, error));
  return stamps;
}

}  // namespace gardenling::cli
