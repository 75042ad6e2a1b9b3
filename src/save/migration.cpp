#include "save/migration.hpp"

#include <utility>

#include "base/values.hpp"

namespace gardenling::save {
namespace {

void moveMember(JsonValue& from, std::string_view key, JsonValue& to) {
  from.items.eraseIf([&](JsonValue& member) {
    if (member.key != key) return false;
    replace(to.items.emplace_back(), std::move(member));
    return true;
  });
}

// Format 1 has one pet, as `page` and two keys beside it, and keeps the visitor in there too.
void listThePet(JsonValue& world) {
  JsonValue pets{.kind = JsonValue::Kind::List, .key = "pets"};
  moveMember(world, "page", pets);
  for (JsonValue& pet : pets.items) {
    pet.key.clear();
    moveMember(pet, "visitor", world);
    moveMember(world, "liftedAtHome", pet);
    moveMember(world, "liftedAt", pet);
  }
  replace(world.items.emplace_back(), std::move(pets));
}

}  // namespace

void migrate(JsonValue& world, std::int64_t version) {
  if (version < 2) listThePet(world);
  // Format 3 differs from 2 only in the log that the glue keeps beside the world.
}

}  // namespace gardenling::save
