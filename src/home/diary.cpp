#include "home/diary.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "base/archive.hpp"
#include "base/calendar.hpp"

namespace gardenling::home {
namespace {

// They take turns by the date.
constexpr auto kRoutines =
    std::to_array<std::string_view>({"meal", "read", "fish", "egg", "sleep", "bath", "tickets", "grow"});

constexpr int kMostOfAKind = 2;
constexpr int kMostOnAPage = 14;
// With room for an undated page, which may be longer.
constexpr std::size_t kMostNotes = 512;

}  // namespace

void Diary::setDay(int day) { laterDay(today_, day); }

void Diary::note(std::string_view kind, std::string_view about, int count) {
  Note* last = nullptr;
  int alike = 0;
  int onPage = 0;
  for (Note* each = notes_.end(); each != notes_.begin() && (--each)->day == today_; ++onPage) {
    if (each->kind != kind) continue;
    if (each->about == about) {
      each->count = std::min(each->count + count, kForever);
      return;
    }
    if (alike++ == 0) last = each;
  }
  if (alike < kMostOfAKind) {
    if (onPage >= kMostOnAPage) return;
    last = &notes_.emplace_back();
  }
  last->day = today_;
  last->kind = kind;
  last->about = about;
  last->count = count;

  while (pages() > kDiaryPages || notes_.size() > kMostNotes) notes_.erase(notes_.begin());
}

int Diary::pages() const {
  int pages = 0;
  int day = -1;
  for (const Note& each : notes_) pages += std::exchange(day, each.day) != each.day ? 1 : 0;
  return pages;
}

void Diary::noteRoutine(std::string_view kind, int count) {
  if (kRoutines[static_cast<std::size_t>(today_) % kRoutines.size()] == kind) note(kind, {}, count);
}

void Diary::hear(const Record& record) {
  if (const auto* activity = record.as<StateRecord>()) {
    const std::string_view state = activity->state;
    const bool fishes = state == "get-food" && activity->node == "out-lake";
    noteRoutine(fishes ? "fish" : (state == "eat" ? "meal" : state));
    const bool plays = activity->gift && kPlaythings.has(*activity->gift);
    if (plays && latest("gift", 0).empty()) note("gift", nameOf(*activity->gift));
  } else if (const auto* care = record.as<CareRecord>()) {
    if (care->action == "bathe") noteRoutine("bath");
    if (care->action == "medicine") note(care->action);
  } else if (const auto* bird = record.as<BirdRecord>()) {
    noteRoutine(bird->action == "sleep" ? "" : bird->action);
    if (bird->action == "hatch") note(bird->action);
  } else if (const auto* gift = record.as<GiftRecord>()) {
    // A site's own gift has no name on another of its pages.
    if (gift->action == "unlock" && !isOwn(gift->gift)) note("found", nameOf(gift->gift));
  } else if (const auto* sight = record.as<SightRecord>()) {
    note("sight", sight->sight);
  } else if (const auto* play = record.as<PlayRecord>()) {
    if (play->action == "pull") note("friend", record.name);
  }
}

std::string_view Diary::latest(std::string_view kind, int days) const {
  std::string_view about;
  for (const Note& each : notes_) {
    if (each.day >= today_ - days && each.kind == kind) about = each.about;
  }
  return about;
}

void Diary::report(JsonWriter& json, int page) const {
  int pagesLeft = pages();
  json.number("diaryPages", pagesLeft).list("diary");
  int lastDay = -1;
  for (const auto& [day, kind, about, count] : notes_) {
    if (std::exchange(lastDay, day) != day) --pagesLeft;
    if (pagesLeft != page) continue;
    json.object().number("day", day).text("kind", kind).text("about", about).number("count", count).close();
  }
  json.close();
}

void Diary::Note::describe(Archive& archive) {
  archive.number("day", day, 0, kForever);
  archive.text("kind", kind);
  // The undated page's name for it.
  if (archive.loading()) archive.text("gift", about);
  // Most notes have neither of these, and there are hundreds of notes.
  if (archive.loading() || !about.empty()) archive.text("about", about);
  if (archive.loading() || count > 0) archive.number("count", count, 0, kForever);
}

void Diary::describe(Archive& archive, int lastVisit) {
  // Scripts that know only `diary` would refuse a save with many notes there.
  List<Note> undated;
  archive.list("diary", undated, kMostNotes);
  if (archive.loading()) notes_.clear();
  archive.list("pages", notes_, kMostNotes);
  for (Note& each : undated) {
    each.day = std::max(lastVisit, 0);
    if (notes_.size() < kMostNotes) notes_.emplace_back(each);
  }
}

}  // namespace gardenling::home
