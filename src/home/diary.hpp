// The pet's diary: a page for each day that the visitor came, and a note for each sentence on it.
#pragma once

#include <string>
#include <string_view>

#include "base/list.hpp"
#include "catalog/records.hpp"

namespace gardenling::home {

constexpr int kDiaryPages = 30;

// The gifts that the pet uses for fun, and not for a need.
constexpr GiftSet kPlaythings{Gift::GolfBall,  Gift::Easel,        Gift::HotTub,    Gift::WateringCan,
                              Gift::JumpRope,  Gift::HatRack,      Gift::Telephone, Gift::Computer,
                              Gift::Console,   Gift::Television,   Gift::Guitar,    Gift::Mirror,
                              Gift::Telescope, Gift::ExerciseBike, Gift::Trapdoor};

class Diary {
 public:
  // The host puts it into words with the label `diary.KIND`.
  struct Note {
    int day = 0;
    std::string kind;
    // The id of a gift, a food, a trick or a sight, or a friend's name.
    std::string about;
    // Tickets, or on an undated page how often it happened.
    int count = 0;

    void describe(Archive& archive);
  };

  // The visitor's date, in days since 1970.
  void setDay(int day);
  // Adds to today's page. A page has each note once, and adds up its counts.
  void note(std::string_view kind, std::string_view about = {}, int count = 0);
  // The same for what happens every day. A page tells of one such kind, so that pages differ.
  void noteRoutine(std::string_view kind, int count = 0);
  void hear(const Record& record);
  // What the latest note of a kind is about, if it is no more than so many days old.
  [[nodiscard]] std::string_view latest(std::string_view kind, int days) const;

  // Writes `diaryPages`, and as the list `diary` one page, counted back from the latest, into an open object.
  void report(JsonWriter& json, int page) const;
  // A save from before there were pages has one undated page, which is taken to be that of `lastVisit`.
  void describe(Archive& archive, int lastVisit);

 private:
  [[nodiscard]] int pages() const;

  int today_ = 0;
  // The oldest first.
  List<Note> notes_;
};

}  // namespace gardenling::home
