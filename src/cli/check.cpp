#include "cli/check.hpp"

#include <iostream>

#include "base/json_writer.hpp"
#include "cli/pet_loader.hpp"

namespace gardenling::cli {

int check(const std::vector<std::string>& files, bool json) {
  int status = 0;
  for (const std::string& file : files) {
    const std::vector<graph::Problem> problems = loadPet(file).problems;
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
