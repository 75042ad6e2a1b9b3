#include "roam/outings.hpp"

#include <algorithm>

#include "base/archive.hpp"

namespace gardenling::roam {
namespace {

// A pet that was put on the page stays at least this long, whatever it needs.
constexpr int kShortestStay = seconds(60);
// A pet that lives on the page stays indoors at least this long, so that it is seen to have gone in.
constexpr int kShortestVisitHome = seconds(2);
constexpr int kStayIn = minutes(10);

}  // namespace

// The first outing comes early, so that a short visit sees one.
Outings::Outings(std::uint32_t seed)
    : random_(seed, Stream::Outings), untilNext_(random_.between(seconds(18), seconds(25))) {}

bool Outings::wait(bool livesOut) {
  if (untilNext_ > 0) --untilNext_;
  if (ticksIn_ < kShortestVisitHome) ++ticksIn_;
  return !keptIn() && (livesOut ? ticksIn_ == kShortestVisitHome : untilNext_ == 0);
}

void Outings::keepIn() { stayIn_ = kStayIn; }

void Outings::waitForRoom() { stayIn_ = std::max(stayIn_, random_.between(seconds(35), seconds(60))); }

void Outings::leaveBriefly() {
  ticksOut_ = ticksIn_ = 0;
  homeward_ = false;
  length_ = seconds(30);
}

void Outings::leave(bool ownIdea) {
  ticksOut_ = ticksIn_ = 0;
  homeward_ = first_ = false;
  length_ = ownIdea ? random_.between(seconds(30), seconds(60)) : kForever;
  untilNext_ = random_.between(minutes(2), minutes(4));
}

void Outings::stayOut(bool needCalls, bool livesOut) {
  ticksOut_ = std::min(ticksOut_ + 1, kForever - 1);
  if ((ticksOut_ >= length_ && !livesOut) || (needCalls && ticksOut_ >= kShortestStay)) homeward_ = true;
}

void Outings::describe(Archive& archive) {
  archive.object("random", random_);
  archive.ticks("untilNext", untilNext_);
  archive.ticks("ticksOut", ticksOut_);
  archive.ticks("length", length_);
  archive.flag("homeward", homeward_);
  archive.flag("first", first_);
  archive.number("ticksIn", ticksIn_, 0, kShortestVisitHome);
  archive.number("stayIn", stayIn_, 0, kStayIn);
}

}  // namespace gardenling::roam
