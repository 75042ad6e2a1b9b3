#include "body/outings.hpp"

#include <algorithm>

#include "base/archive.hpp"

namespace gardenling::body {
namespace {

// A pet that was put on the page stays at least this long, whatever it needs.
constexpr int kShortestStay = seconds(60);

}  // namespace

// The first outing comes early, so that a short visit sees one.
Outings::Outings(std::uint32_t seed)
    : random_(seed, Stream::Outings), untilNext_(random_.between(minutes(1), minutes(2))) {}

void Outings::leave(bool ownIdea) {
  ticksOut_ = 0;
  homeward_ = false;
  length_ = ownIdea ? random_.between(seconds(30), seconds(60)) : kForever;
  untilNext_ = random_.between(minutes(2), minutes(4));
}

void Outings::stayOut(bool needCalls) {
  ticksOut_ = std::min(ticksOut_ + 1, kForever - 1);
  if (ticksOut_ >= length_ || (needCalls && ticksOut_ >= kShortestStay)) homeward_ = true;
}

void Outings::describe(Archive& archive) {
  archive.object("random", random_);
  archive.ticks("untilNext", untilNext_);
  archive.ticks("ticksOut", ticksOut_);
  archive.ticks("length", length_);
  archive.flag("homeward", homeward_);
}

}  // namespace gardenling::body
