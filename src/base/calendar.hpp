// Counting the visitor's days, on a clock that may be wrong.
#pragma once

namespace gardenling {

// Notes today's date, in days since 1970, and says whether it is a later one. `latest` starts at -1, and the
// first date is not a later one.
//
// Travel can turn the date back by a day, which must not then count twice. Any further back and the clock has
// been corrected, so counting goes on from there rather than waiting for the wrong date to come.
constexpr bool laterDay(int& latest, int today) {
  if (today == latest - 1) return false;
  const bool later = latest >= 0 && today > latest;
  latest = today;
  return later;
}

// Whole years from one date to another. The 29th of February counts as the 28th.
constexpr int yearsBetween(int from, int to) {
  const auto withoutLeapDays = [](int day) {
    // From the 1st of March 1968, each four years end with a leap day, until 2100.
    const int since = day + 671;
    return since - (since + 1) / 1461;
  };
  return (withoutLeapDays(to) - withoutLeapDays(from)) / 365;
}

}  // namespace gardenling
