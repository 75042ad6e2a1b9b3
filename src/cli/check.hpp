// `gardenling check`. The npm package's command, web/cli, prints the same.
#pragma once

#include <string>
#include <vector>

namespace gardenling::cli {

// Prints each file's problems and its verdict, or with `json` one object on a line for each file. Returns the
// exit status: 1 if any file has an error.
int check(const std::vector<std::string>& files, bool json);

}  // namespace gardenling::cli
