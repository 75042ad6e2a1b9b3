#include "home/diary.hpp"

#include <algorithm>
#include <array>

#include "base/archive.hpp"

namespace gardenling::home {
namespace {

constexpr auto kDiaryKinds = std::to_array<std::string_view>(
    {"egg", "hatch", "grow", "medicine", "gift", "read", "fish", "meal", "bath", "sleep", "tickets"});

// Of the gifts that it played with, only its favourites are told.
constexpr int kFavourites = 3;
constexpr std::size_t kMostEntries = 64;

}  // namespace

void Diary::note(Kind kind, int count, std::optional<Gift> gift) {
  for (Entry& entry : draft_) {
    if (entry.kind != kind || entry.gift != gift) continue;
    entry.count += count;
    return;
  }
  draft_.push_back({kind, gift, count});
}

void Diary::noteActivity(const StateRecord& record) {
  const std::string_view state = record.state;
  const bool plays = state == "use-gift" || state == "golf" || state == "telescope" || state == "trapdoor" ||
                     state == "water-bushes";
  // A turn in the tub is told as a bath.
  if (plays && record.gift && !isOwn(*record.gift) && record.gift != Gift::Bathtub)
    note(Kind::Gift, 1, record.gift);
  if (state == "get-food" && record.node == "out-lake") note(Kind::Fish, 1);
  if (state == "read") note(Kind::Read, 1);
  if (state == "eat") note(Kind::Meal, 1);
  if (state == "sleep") note(Kind::Sleep, 1);
}

void Diary::note(std::span<const Record> records) {
  for (const Record& record : records) {
    if (const auto* state = record.as<StateRecord>()) noteActivity(*state);
    if (const auto* care = record.as<CareRecord>()) {
      if (care->action == "bathe") note(Kind::Bath, 1);
      if (care->action == "medicine") note(Kind::Medicine, 1);
    }
    if (const auto* bird = record.as<BirdRecord>()) {
      if (bird->action == "hatch") note(Kind::Hatch, 1);
      if (bird->action == "grow") note(Kind::Grow, 1);
      if (bird->action == "egg") note(Kind::Egg, 1);
    }
  }
}

void Diary::finish(bool worthTelling) {
  if (worthTelling) page_.clear();
  for (int favourites = 0; worthTelling && !draft_.empty();) {
    const auto next = std::ranges::min_element(draft_, [](const Entry& a, const Entry& b) {
      return a.kind != b.kind ? a.kind < b.kind : a.count > b.count;
    });
    if (next->kind != Kind::Gift || ++favourites <= kFavourites) page_.push_back(*next);
    draft_.erase(next);
  }
  draft_.clear();
}

void Diary::report(JsonWriter& json) const {
  json.list("diary");
  for (const Entry& entry : page_) {
    if (entry.count == 0) continue;
    json.object()
        .text("kind", kDiaryKinds[static_cast<std::size_t>(entry.kind)])
        .number("count", entry.count);
    json.textOrNull("gift", entry.gift ? nameOf(*entry.gift) : std::string_view{}).close();
  }
  json.close();
}

void Diary::Entry::describe(Archive& archive) {
  const bool knownKind = archive.activity("kind", kind, kDiaryKinds);
  const bool knownGift = archive.activity("gift", gift, kGiftNames);
  archive.number("count", count, 0, kForever);
  // What this version cannot put into words is left untold.
  if (!knownKind || !knownGift) count = 0;
}

void Diary::describe(Archive& archive) { archive.list("diary", page_, kMostEntries); }

}  // namespace gardenling::home
