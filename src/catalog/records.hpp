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

struct Record;

// Each kind has its own `write`, so that a script with no home holds none of the home's.
struct PlaceRecord {
  std::string_view place;

  static void write(JsonWriter& json, const Record& record);
};

struct StateRecord {
  std::string_view state;
  std::string_view node;
  std::optional<Gift> gift;
  std::string_view need;
  Stats stats;

  static void write(JsonWriter& json, const Record& record);
};

struct NodeRecord {
  std::optional<int> ticks;
  int x = 0;

  static void write(JsonWriter& json, const Record& record);
};

struct EmitRecord {
  static void write(JsonWriter& json, const Record& record);
};

struct GiftRecord {
  Gift gift{};
  std::string_view action;
  std::string_view source;

  static void write(JsonWriter& json, const Record& record);
};

struct CareRecord {
  std::string_view action;
  std::optional<Item> item;

  static void write(JsonWriter& json, const Record& record);
};

struct VitalsRecord {
  int health = 0;
  int hygiene = 0;

  static void write(JsonWriter& json, const Record& record);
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

  static void write(JsonWriter& json, const Record& record);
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

  static void write(JsonWriter& json, const Record& record);
};

struct PlayRecord {
  std::string_view action;
  // 0 for the first pet, or a friend's id.
  int pet = 0;

  static void write(JsonWriter& json, const Record& record);
};

// What it is about is the record's name.
struct HistoryRecord {
  std::string_view action;
  // For a line, whose label is `line.TOPIC-LINE`.
  std::string_view topic{};
  int line = 0;
  // Of days.
  int count = 0;

  static void write(JsonWriter& json, const Record& record);
};

struct SightRecord {
  std::string_view action;
  std::string_view sight;

  static void write(JsonWriter& json, const Record& record);
};

struct Record {
  using Content = std::variant<PlaceRecord, StateRecord, NodeRecord, EmitRecord, GiftRecord, CareRecord,
                               VitalsRecord, BirdRecord, FairRecord, PlayRecord, HistoryRecord, SightRecord>;
  using Write = void (*)(JsonWriter& json, const Record& record);

  Tick tick = 0;
  Content content;
  Write write = nullptr;
  // A node's id, the name that is emitted, the id of a home file's gift, or a bird's or a friend's name. It
  // is a copy, since the file may be replaced before it is read.
  std::string name;

  // Null if it is of another type.
  template <typename Type>
  [[nodiscard]] const Type* as() const {
    return std::get_if<Type>(&content);
  }
  [[nodiscard]] std::string json() const;
};

}  // namespace gardenling
