// A visitor who comes back day after day, as the glue would tell of it.
#pragma once

#include <chrono>

#include "pilot.hpp"

namespace gardenling {

constexpr int dayOf(std::chrono::year_month_day date) {
  return static_cast<int>(std::chrono::sys_days(date).time_since_epoch().count());
}

class Regular : public Pilot {
 public:
  static constexpr int kFirstDay = dayOf(std::chrono::year{2031} / 5 / 20);

  explicit Regular(std::uint32_t seed = 1, const Json& settings = Json::object(), int firstDay = kFirstDay)
      : Pilot(seed, {{"chatty", true}}), day(firstDay) {
    send("configure", settings);
    setClock(10);
  }

  void setClock(int hour) {
    const std::chrono::year_month_day date{std::chrono::sys_days{std::chrono::days{day}}};
    send("clock", {{"day", day}, {"month", static_cast<unsigned>(date.month())}, {"hour", hour}});
  }

  // Opens a page so many days later. For speed, little of the absence is lived through: the clock tells of
  // it.
  void arrive(int daysLater = 1, int hour = 10, int ticksAway = seconds(1)) {
    const std::string saved = save();
    output();
    day += daysLater;
    setClock(hour);
    if (load(saved)["ok"] != true) throw std::runtime_error("its own save was refused");
    while (ticksAway > 0) ticksAway = send("away", {{"ticks", ticksAway}})["ticks"];
  }

  // Empties the outbox, and keeps the history's records of one action.
  std::vector<Json> history(const std::string& action) {
    std::vector<Json> found = records("history");
    std::erase_if(found, [&](const Json& record) { return record["action"] != action; });
    return found;
  }

  // The record of the line that a return brings, or null.
  Json greeting(int daysLater = 1, int hour = 10) {
    // Within the hour, only the length of the absence tells.
    arrive(daysLater, hour, daysLater <= 0 && hour == 10 ? minutes(10) : seconds(1));
    run(seconds(2));
    const std::vector<Json> lines = history("greet");
    return lines.empty() ? Json{} : lines.front();
  }

  // Makes it an old friend, by way of its save.
  void setBond(int bond) {
    Json saved = Json::parse(save());
    saved["world"]["history"]["bond"] = bond;
    load(saved.dump());
  }

  int day;
};

}  // namespace gardenling
