// Reads and checks a home file, as leniently as a pet file and within the same limits.
#pragma once

#include <memory>
#include <string_view>

#include "base/list.hpp"
#include "catalog/home_file.hpp"
#include "graph/reader.hpp"

namespace gardenling::graph {

struct HomeReading {
  List<Problem> problems;
  // It has a home file's keys, and none of a pet file's.
  bool isHomeFile = false;
  // An error leaves out only the gift or picture that it is in. Null if nothing could be read.
  std::shared_ptr<const HomeFile> file;
  // What HomePicture::sprite counts.
  List<Sprite> sprites;
};

HomeReading readHomeFile(std::string_view bytes, ReaderHost& host);

}  // namespace gardenling::graph
