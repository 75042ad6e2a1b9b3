#include "save/save.hpp"

#include <utility>

#include "save/json_archives.hpp"

namespace gardenling::save {
namespace {

// Far more than any save has, and little enough that reading a bad one takes no memory to speak of.
constexpr JsonOptions kLimits{.maxDepth = 16, .maxValues = 10'000};

Failure damaged(std::string_view why, std::string_view detail = {}) {
  Failure failure{"damaged-save", "This is not a usable Gardenling save: "};
  failure.message.append(why).append(detail) += '.';
  return failure;
}

}  // namespace

std::string write(world::World& world) {
  JsonWriter json;
  json.object().number("version", kVersion);
  Writer(json).object("world", world);
  return json.json();
}

Failure load(world::World& world, std::string_view text) {
  if (text.size() > kMaxBytes) return damaged("it is over 256 KB");
  const ParsedJson parsed = parseJson(text, kLimits);
  if (parsed.error)
    return damaged("it is not JSON that a pet wrote; see line ", std::to_string(parsed.error->line));
  const std::int64_t version = parsed.root["version"].integer().value_or(0);
  if (version > kVersion)
    return {"newer-save", "This save comes from a newer Gardenling. Update the script to open it."};
  if (version < 1) return damaged("it has no version");
  // Every version has these, so an empty shell cannot pass for a new pet and wipe the old one.
  for (const std::string_view part : {"gifts", "home", "page"}) {
    const bool needed = part == "page" || world.home() != nullptr;
    if (needed && parsed.root["world"][part].items.empty()) return damaged("it lacks $.world.", part);
  }

  world::World restored = world.anew(0);
  Reader reader(parsed.root);
  reader.object("world", restored);
  if (!reader.fault().empty()) return damaged("there is a bad value at ", reader.fault());
  restored.resume(world);
  world = std::move(restored);
  return {};
}

}  // namespace gardenling::save
