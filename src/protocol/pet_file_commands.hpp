// Checks pet files for the glue, and keeps the last one that passed until a world takes it.
#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "catalog/home_file.hpp"
#include "graph/pet_file.hpp"

namespace gardenling::protocol {

class PetFileCommands {
 public:
  // Gives Unicode's composed form (NFC) of valid UTF-8. It is only called for text that is not ASCII.
  using Normalize = std::string (*)(std::string_view text);

  explicit PetFileCommands(Normalize normalize) : normalize_(normalize) {}

  // The request and the reply are JSON: `Checker` in web/internal/pet-file/checker.ts. A file with images is
  // sent twice, first to learn their addresses and then with their sizes, so that no state spans a download.
  std::string check(std::string_view bytes, std::string_view request);
  // The same for a home file. `file` gets what is sound in it.
  std::string checkHome(std::string_view bytes, std::string_view request,
                        std::shared_ptr<const HomeFile>& file) const;

  // For a host that reads and checks files itself.
  void offer(std::shared_ptr<const graph::PetFile> file) { passed_ = std::move(file); }
  // The file of the last check(); null if it did not pass or has been taken.
  std::shared_ptr<const graph::PetFile> take() { return std::move(passed_); }

 private:
  Normalize normalize_;
  std::shared_ptr<const graph::PetFile> passed_;
};

}  // namespace gardenling::protocol
