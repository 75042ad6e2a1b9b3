// Reads and checks a pet file: bytes in; every problem, and the checked file if none is an error, out.
#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <string_view>

#include "base/list.hpp"
#include "base/text.hpp"
#include "catalog/pet_file_limits.hpp"
#include "graph/pet_file.hpp"
#include "graph/problem.hpp"

namespace gardenling::graph {

// Limits that a host also needs, to stop reading and to skip decoding in time.
constexpr std::size_t kMaxFileBytes = std::size_t{kMaxFileMegabytes} << 20;
// In all of a file's images: one of the largest.
constexpr int kMaxImagePixels = kMaxImageSide * kMaxImageSide;

// What a host found at an image's address. No size and no code means that it would not decode.
struct ImageReport {
  int width = 0;
  int height = 0;
  // Why the host could not get at it.
  std::string code;
  std::string message;
  // Of a drawing that the host has cut out: the size of a frame, and each one's milliseconds.
  Point cell{};
  List<int> durations{};
};

// The one ImageReport::code that is a warning: the host did not look. Such a reading gives no file.
constexpr std::string_view kImageUnchecked = "image-unchecked";

// What the core cannot do by itself. This one serves for a file that has no images and plain ASCII names.
class ReaderHost {
 public:
  virtual ~ReaderHost() = default;
  // Unicode's composed form (NFC) of valid UTF-8.
  virtual std::string normalize(std::string_view text) { return std::string{text}; }
  // One report for each address, as written in the file. Called once at most.
  virtual List<ImageReport> measure(Names /*addresses*/) { return {}; }
  // The RGBA of the middle pixel of each whole square of `step` pixels in a frame, row by row. Empty if the
  // host cannot read the image. It lasts until the next call.
  virtual std::string_view sample(int /*image*/, const Rect& /*frame*/, int /*step*/) { return {}; }

  // The ids of the home file's own gifts, in their order. Nodes may name them too.
  List<std::string_view> ownGifts;
  // The home file could not be read, so any name may be one of its gifts.
  bool homeIsMissing = false;
};

struct Reading {
  List<Problem> problems;
  // Null after an error.
  std::shared_ptr<PetFile> file;
};

// `skin` is the address of a sheet for a file with no art of its own. For a skin alone, the bytes are "{}".
Reading readPetFile(std::string_view bytes, ReaderHost& host, std::string_view skin = {});

// Reads an object of texts, such as a file of labels, with the same leniency. Writes "ok", "problems" and
// "texts", a list of keys and values by turns, into the open object.
void readTexts(std::string_view bytes, JsonWriter& json);

}  // namespace gardenling::graph
