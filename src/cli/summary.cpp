#include "cli/summary.hpp"

#include <algorithm>
#include <iomanip>
#include <sstream>

namespace gardenling::cli {

void Summary::add(const Record& record) {
  if (const auto* state = record.as<StateRecord>()) {
    std::vector<Row*> rows{&count("state", state->state)};
    if (state->gift) rows.push_back(&count("using", nameOf(*state->gift)));
    enter(std::move(rows), record.tick);
  } else if (record.as<NodeRecord>() != nullptr) {
    enter({&count("node", record.name)}, record.tick);
  } else if (const auto* care = record.as<CareRecord>()) {
    Row& row = count("care", care->action);
    if (care->action == "faint" || care->action == "death") enter({&row}, record.tick);
  } else if (const auto* place = record.as<PlaceRecord>()) {
    count("place", place->place);
    enter({}, record.tick);
  } else if (record.as<EmitRecord>() != nullptr) {
    count("emit", record.name);
  } else if (const auto* gift = record.as<GiftRecord>()) {
    count("gift", gift->action);
  } else if (const auto* sight = record.as<SightRecord>()) {
    count("sight", sight->sight);
  } else if (const auto* bird = record.as<BirdRecord>()) {
    count("bird", bird->action);
  } else if (const auto* fair = record.as<FairRecord>()) {
    count("fair", fair->action);
  } else if (const auto* history = record.as<HistoryRecord>()) {
    count("history", history->action);
  } else if (const auto* play = record.as<PlayRecord>()) {
    count("play", play->action);
  }
}

std::string Summary::table(Tick end) {
  enter({}, end);
  std::size_t widest = 4;
  for (const auto& [key, row] : rows_) widest = std::max(widest, key.second.size());

  std::ostringstream text;
  const auto begin = [&](const std::string& kind, const std::string& name, const std::string& count) {
    text << std::left << std::setw(8) << kind << std::setw(static_cast<int>(widest)) << name << std::right
         << std::setw(10) << count;
  };
  begin("kind", "name", "count");
  text << "    time\n" << std::fixed << std::setprecision(1);
  for (const auto& [key, row] : rows_) {
    begin(key.first, key.second, std::to_string(row.count));
    if (row.takesTime && end > 0) {
      text << std::setw(7) << 100.0 * static_cast<double>(row.ticks) / static_cast<double>(end) << '%';
    }
    text << '\n';
  }
  return text.str();
}

Summary::Row& Summary::count(std::string_view kind, std::string_view name) {
  Row& row = rows_[{std::string(kind), std::string(name)}];
  ++row.count;
  return row;
}

void Summary::enter(std::vector<Row*> rows, Tick now) {
  for (Row* row : current_) row->ticks += now - since_;
  for (Row* row : rows) row->takesTime = true;
  current_ = std::move(rows);
  since_ = now;
}

}  // namespace gardenling::cli
