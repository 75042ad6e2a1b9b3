// What the world reports having happened. Each type is one kind of line from `gardenling simulate`, and one
// kind of event in the browser. Names are views of literals; a field that is left out is not written.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "base/json_writer.hpp"
#include "base/ticks.hpp"
#include "catalog/gifts.hpp"
#include "catalog/items.hpp"
#include "catalog/living.hpp"

namespace gardenling {

struct PlaceRecord {
  std::string_view place;
};

struct StateRecord {
  std::string_view state;
  std::string_view node;
  std::optional<Gift> gift;
  std::string_view need;
  Stats stats;
  // The gift's id, if it is one of a home file's.
  std::string ownGift{};
};

// These two own their text, since the pet file may be replaced before they are read.
struct NodeRecord {
  std::string id;
  std::optional<int> ticks;
  int x = 0;
};

struct EmitRecord {
  std::string name;
};

struct GiftRecord {
  Gift gift{};
  std::string_view action;
  std::string_view source;
  std::string ownGift{};
};

struct CareRecord {
  std::string_view action;
  std::optional<Item> item;
};

struct VitalsRecord {
  int health = 0;
  int hygiene = 0;
};

// A bird by its id, or else "pet", "pointer" or "beetle". With neither, it is written as null.
struct Someone {
  int bird = 0;
  std::string_view name;

  void write(JsonWriter& json, std::string_view key) const;
};

struct BirdRecord {
  int id = 0;
  std::string_view action;
  std::string_view stage;
  std::optional<Item> item;
  std::optional<Someone> leader;
  std::optional<Someone> target;
};

struct FairRecord {
  std::string_view action;
  std::optional<int> score;
  std::optional<int> tickets;
  std::optional<int> tokens;
  std::optional<bool> good;
  std::optional<bool> newBest;
  std::string_view toward;
  std::optional<Item> item;
};

struct PlayRecord {
  std::string_view action;
  // 0 for the first pet, or a friend's id.
  int pet = 0;
};

struct Record {
  using Content = std::variant<PlaceRecord, StateRecord, NodeRecord, EmitRecord, GiftRecord, CareRecord,
                               VitalsRecord, BirdRecord, FairRecord, PlayRecord>;
  Tick tick = 0;
  Content content;

  // Null if it is of another type.
  template <typename Type>
  [[nodiscard]] const Type* as() const {
    return std::get_if<Type>(&content);
  }
  [[nodiscard]] std::string json() const;
};

}  // namespace gardenling
