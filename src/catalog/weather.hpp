// The season and the day's weather, which follow from the visitor's date alone.
#pragma once

#include <cstdint>
#include <optional>

#include "catalog/season_settings.hpp"
#include "catalog/seasons.hpp"

namespace gardenling {

struct Weather {
  Season season = Season::Summer;
  // Never in winter, when it snows instead.
  bool rain = false;

  friend constexpr bool operator==(Weather, Weather) = default;
};

// `day` counts from 1970, and is negative while unknown, when there may be no telling; `month` is from 1
// to 12. A season is three whole months, and spring begins in March, or south of the equator in September. It
// rains on about one day in five, but not in a season that the site has chosen: that site wants the same
// picture every day.
constexpr std::optional<Weather> weatherOn(int day, int month, SeasonSetting setting) {
  constexpr int kFirstFixed = static_cast<int>(SeasonSetting::Spring);
  if (setting >= SeasonSetting::Spring)
    return Weather{static_cast<Season>(static_cast<int>(setting) - kFirstFixed)};
  if (day < 0) return std::nullopt;
  const auto season = static_cast<Season>((month + (setting == SeasonSetting::AutoSouth ? 3 : 9)) / 3 % 4);
  // The square scatters wet days, so that they do not keep to a weekday.
  const std::uint32_t scattered =
      static_cast<std::uint32_t>(day) * static_cast<std::uint32_t>(day) * 0x9e3779b1U;
  return Weather{season, season != Season::Winter && (scattered >> 16) % 5 == 0};
}

}  // namespace gardenling
