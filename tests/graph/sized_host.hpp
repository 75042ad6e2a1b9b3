// Reads pet files with no disk: an image's address is its size, such as "256x128".
#pragma once

#include <cstdio>
#include <stdexcept>
#include <string>
#include <vector>

#include "graph/reader.hpp"

namespace gardenling::graph {

class SizedHost final : public ReaderHost {
 public:
  List<ImageReport> measure(Names addresses) override {
    List<ImageReport> reports;
    for (const std::string_view address : addresses) {
      ImageReport& report = reports.emplace_back();
      std::sscanf(std::string{address}.c_str(), "%dx%d", &report.width, &report.height);
    }
    return reports;
  }
};

inline Reading readSized(std::string_view text, std::string_view skin = {}) {
  SizedHost host;
  return readPetFile(text, host, skin);
}

inline PetFile passing(std::string_view text, std::string_view skin = {}) {
  const Reading reading = readSized(text, skin);
  if (!reading.problems.empty()) throw std::runtime_error(reading.problems[0].message);
  return *reading.file;
}

inline std::vector<std::string> codesOf(const Reading& reading) {
  std::vector<std::string> codes;
  for (const Problem& problem : reading.problems) codes.push_back(problem.code);
  return codes;
}

}  // namespace gardenling::graph
