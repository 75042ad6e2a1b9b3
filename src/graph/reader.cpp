#include "graph/reader.hpp"

#include "catalog/art.hpp"
#include "graph/built_in_text.hpp"
#include "graph/check/art_reader.hpp"
#include "graph/check/node_reader.hpp"
#include "graph/check/source_text.hpp"

namespace gardenling::graph {
namespace {

// FNV-1a.
std::uint32_t hashOf(std::string_view bytes, std::uint32_t hash = 2166136261U) {
  for (const char byte : bytes) hash = (hash ^ static_cast<unsigned char>(byte)) * 16777619U;
  return hash;
}

// Refuses a file that is not worth reading further.
bool checkOutline(Field& root, bool isManifest) {
  if (!root.is(JsonValue::Kind::Object)) {
    root.error("wrong-type", R"(A pet file is an object, such as {"nodes": […]}.)");
    return false;
  }
  root["$schema"];
  root["studio"];
  const Field version = root["version"];
  const double number = isManifest ? 1 : version.number().value_or(1);
  if (number > 2) {
    version.error("newer-version",
                  "This file needs a newer Gardenling than this one, which reads versions 1 and 2.");
    return false;
  }
  if (number != 1 && number != 2) version.mustBe("1 or 2");
  const Field nodes = root["nodes"];
  if (nodes.size() > kMaxNodes) {
    nodes.error("too-many-nodes", "A file may have # nodes at most. Remove some.", {}, kMaxNodesText);
    return false;
  }
  return true;
}

void readGraph(const Field& nodes, const ArtSummary& art, PetFile& file) {
  if (nodes.present() && !nodes.isList()) return;
  if (nodes.size() == 0 && (art.inFile || (art.fromHost && !nodes.present()))) {
    const std::shared_ptr<PetFile> usual = builtIn();
    file.nodes.swap(usual->nodes);
    file.start = usual->start;
    file.hash ^= usual->hash;
    return;
  }
  NameIndex sprites;
  if (art.namesKnown) {
    for (const Sprite& sprite : file.sprites) sprites.add(sprite.name);
    // A graph for the built-in pet stays right under the host's skin.
    for (const std::string_view name : art.inFile ? Names{} : art::publicAnimations()) sprites.add(name);
  }
  file.hasOwnGraph = true;
  readNodes(nodes, sprites, file);
}

// Tells whether the file is whole, apart from any errors.
bool readRoot(Field root, ReaderHost& host, std::string_view skin, PetFile& file) {
  const bool isManifest = isPetdexManifest(root);
  if (!checkOutline(root, isManifest)) return false;
  file.name = root[isManifest ? "displayName" : "name"].name();
  const ArtSummary art = readArt(root, skin, host, file);
  readGraph(root["nodes"], art, file);
  if (!isManifest) root.warnOfUnknownKeys();
  return art.measured;
}

}  // namespace

Reading readPetFile(std::string_view bytes, ReaderHost& host, std::string_view skin) {
  Findings findings;
  Reading reading;
  const JsonValue root = parseSource(bytes, R"("nodes", "sprites" or "skin")", findings);
  if (!findings.failed()) {
    auto file = std::make_shared<PetFile>();
    file->hash = hashOf(skin, hashOf(bytes));
    if (readRoot({root, findings, host}, host, skin, *file) && !findings.failed())
      reading.file = std::move(file);
  }
  findings.finish().swap(reading.problems);
  return reading;
}

void readTexts(std::string_view bytes, JsonWriter& json) {
  Findings findings;
  ReaderHost host;
  const JsonValue root = parseSource(bytes, "labels and their texts", findings);
  const Field object{root, findings, host};
  json.list("texts");
  if (!findings.failed() && object.required().isObject()) {
    for (int i = 0; i < object.size(); ++i) json.text({}, root.items[i].key).text({}, object.item(i).text());
  }
  json.close();
  writeProblems(json, findings.finish());
}

std::shared_ptr<PetFile> builtIn() {
  ReaderHost host;
  auto file = readPetFile(kBuiltInText, host).file;
  file->hasOwnGraph = false;
  return file;
}

}  // namespace gardenling::graph
