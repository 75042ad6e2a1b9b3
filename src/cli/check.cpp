#include "cli/check.hpp"

#include <iostream>

#include "base/json_writer.hpp"
#include "cli/pet_loader.hpp"

namespace gardenling::cli {

int check(const std::vector<std::string>& files, bool json) {
  int status = 0;
  std::vector<std::optional<graph::HomeReading>> homes;
  // Pet files may name the gifts of the first home file among them.
  std::shared_ptr<const HomeFile> first;
  for (const std::string& file : files) {
    const auto& home = homes.emplace_back(loadHome(file));
    if (home && !first) first = home->file;
  }
  auto next = homes.begin();
  for (const std::string& file : files) {
    const auto& home = *next++;
    const List<graph::Problem> problems = home ? home->problems : loadPet(file, first.get()).problems;
    const bool failed = graph::hasError(problems);
    if (failed) status = 1;
    if (json) {
      JsonWriter verdict;
      graph::writeProblems(verdict.object().text("file", file), problems);
      std::cout << verdict.json() << '\n';
    } else {
      std::cout << describe(file, problems) << (failed ? "" : file + ": ok\n");
    }
  }
  return status;
}

}  // namespace gardenling::cli
