#include "cli/summary.hpp"

#include <algorithm>
#include <iomanip>
#include <sstream>

namespace gardenling::cli {

void Summary::add(const JsonValue& record) {
  const std::string& type = record["type"].text;
  const std::string& action = record["action"].text;
  const Tick now = record["tick"].integer().value_or(0);
  if (type == "state") {
    std::vector<Row*> rows{&count(type, record["state"].text)};
    if (!record["gift"].text.empty()) rows.push_back(&count("using", record["gift"].text));
    enter(std::move(rows), now);
  } else if (type == "node") {
    enter({&count(type, record["id"].text)}, now);
  } else if (type == "care" && (action == "faint" || action == "death")) {
    enter({&count(type, action)}, now);
  } else if (type == "place") {
    count(type, record["place"].text);
    enter({}, now);
  } else if (type == "emit") {
    count(type, record["name"].text);
  } else if (!action.empty()) {
    count(type, action);
  }
}

std::string Summary::table(Tick end) {
  enter({}, end);
  std::size_t widest = 4;
  for (const auto& [key, row] : rows_) widest = std::max(widest, key.second.size());

  std::ostringstream text;
  const auto begin = [&](const std::string& kind, const std::string& name, const std::string& count) {
    text << std::left << std::setw(7) << kind << std::setw(static_cast<int>(widest)) << name << std::right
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

Summary::Row& Summary::count(const std::string& kind, const std::string& name) {
  Row& row = rows_[{kind, name}];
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
