#include "home/lines.hpp"

#include "base/archive.hpp"

namespace gardenling::home {
namespace {

// Days. `back` has a line for each, so the first visit of a day is never met with silence.
constexpr int kRest = 14;
static_assert(kTopics[static_cast<std::size_t>(Topic::Back)].lines >= kRest);

}  // namespace

std::optional<Line> Lines::choose(Topics holding, int today, Random& random) {
  told_ &= holding;
  std::optional<Line> chosen;
  int* chosenFreeOn = nullptr;
  int* freeOn = freeOn_.data();
  int choices = 0;
  for (std::size_t i = 0; i < kTopics.size(); ++i) {
    const auto topic = static_cast<Topic>(i);
    const bool isNews = topic < Topic::Night && (told_ & only(topic)) == 0;
    bool foundNews = false;
    for (int number = 1; number <= kTopics[i].lines; ++number, ++freeOn) {
      // A day further off than any rest was noted by a clock that has since been put right.
      const bool rests = *freeOn > today && *freeOn <= today + kRest + 1;
      if (rests || (holding & only(topic)) == 0) continue;
      if (isNews && !foundNews) choices = 0;
      foundNews = isNews;
      // Each of the choices so far is as likely to be the one that is kept.
      if (random.below(++choices) > 0) continue;
      chosen = Line{topic, number};
      chosenFreeOn = freeOn;
    }
    if (foundNews) break;
  }
  if (!chosen) return chosen;
  told_ |= only(chosen->topic);
  // The last two only ever answer a click.
  *chosenFreeOn = today + (chosen->topic >= Topic::Close ? 1 : kRest);
  return chosen;
}

void Lines::describe(Archive& archive) {
  archive.number("told", told_, 0, kForever);
  archive.enterList("freeOn", freeOn_.size(), kForever);
  for (int& day : freeOn_) archive.number({}, day, 0, kForever);
  archive.leave();
}

}  // namespace gardenling::home
