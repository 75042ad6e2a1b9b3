#include "save/save.hpp"

#include <utility>

#include "base/values.hpp"
#include "save/json_archives.hpp"
#include "save/migration.hpp"

namespace gardenling::save {
namespace {

// Far more than any save has, and little enough that reading a bad one takes no memory to speak of.
constexpr JsonOptions kLimits{.maxDepth = 16, .maxValues = 10'000};

Failure damaged(std::string_view why, std::string_view detail = {}) {
  Failure failure{"damaged-save", "This is not a usable Gardenling save: "};
  failure.message.append(why).append(detail) += '.';
  return failure;
}

// A part that every real save has, so that an empty shell cannot pass for a new pet and wipe the old one.
// Format 2 may come from a script with no home, and then has neither of the home's two.
std::string_view missingPart(const JsonValue& world, std::int64_t version) {
  const bool hasHome = version == 1 || !world["gifts"].key.empty() || !world["home"].key.empty();
  for (const std::string_view part : {"gifts", "home"}) {
    if (hasHome && world[part].items.empty()) return part;
  }
  const std::string_view pets = version == 1 ? "page" : "pets";
  return world[pets].items.empty() ? pets : std::string_view{};
}

}  // namespace

std::string write(world::World& world, Unknown& unknown) {
  JsonWriter json;
  json.object().number("version", kVersion);
  Writer(json, unknown).object("world", world);
  return json.json();
}

Failure load(world::World& world, Unknown& unknown, std::string_view text, Strictness strictness,
             world::OtherFile otherFile) {
  if (text.size() > kMaxBytes) return damaged("it is over 256 KB");
  ParsedJson parsed = parseJson(text, kLimits);
  if (parsed.error)
    return damaged("it is not JSON that a pet wrote; see line ", filledIn("#", parsed.error->line));
  const std::int64_t version = parsed.root["version"].integer().value_or(0);
  if (version > kVersion)
    return {"newer-save", "This save comes from a newer Gardenling. Update the script to open it."};
  if (version < 1) return damaged("it has no version");
  const bool salvaging = strictness == Strictness::Salvage && !parsed.root["world"].items.empty();
  const std::string_view missing = missingPart(parsed.root["world"], version);
  if (!missing.empty() && !salvaging) return damaged("it lacks $.world.", missing);
  for (JsonValue& member : parsed.root.items) {
    if (member.key == "world") migrate(member, version);
  }

  world::World restored = world.anew(0);
  Unknown found;
  Reader reader(parsed.root, found);
  reader.object("world", restored);
  // What is salvaged must make a save that is whole.
  if (salvaging) return load(world, unknown, write(restored, found), Strictness::Whole, otherFile);
  if (!reader.fault().empty()) return damaged("there is a bad value at ", reader.fault());
  unknown.swap(found);
  restored.resume(world, otherFile);
  replace(world, restored);
  return {};
}

}  // namespace gardenling::save
