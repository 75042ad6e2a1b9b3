// Drives a session as the glue does, with real JSON both ways.
#pragma once

#include <nlohmann/json.hpp>
#include <stdexcept>
#include <string>
#include <vector>

#include "home_protocol/kit.hpp"
#include "protocol/session.hpp"

namespace gardenling {

using Json = nlohmann::json;

class Pilot {
 public:
  explicit Pilot(std::uint32_t seed = 1, const Json& settings = Json::object()) : session(shared(), seed) {
    send("configure", settings);
  }

  static protocol::Shared& shared() {
    static protocol::Shared parts([](std::string_view text) { return std::string(text); },
                                  home_protocol::kit());
    return parts;
  }

  Json send(const std::string& command, const Json& arguments = Json::object()) {
    return Json::parse(session.send(command, arguments.dump()));
  }
  const home::Household& household() const { return home_protocol::homeOf(session.world()).household(); }
  Json state() { return send("state"); }
  Json output() { return Json::parse(session.output()); }
  std::string save() { return session.send("save", "{}"); }
  Json load(const std::string& text) { return send("load", {{"text", text}}); }
  void run(int ticks) { session.run(ticks); }

  // The frames of own art in the garden, back to front.
  std::vector<render::Layer> ownArt() {
    std::vector<render::Layer> layers = session.snapshot().layers;
    std::erase_if(layers, [](const render::Layer& layer) { return !layer.rgba.empty(); });
    return layers;
  }

  void use(const std::string& petFile, const std::string& start = "page", const std::string& request = "{}") {
    const Json verdict = Json::parse(shared().petFiles.check(petFile, request));
    if (verdict["ok"] != true) throw std::runtime_error(verdict["problems"].dump());
    send("usePetFile", {{"start", start}});
  }

  // Empties the outbox, and keeps the records of one type.
  std::vector<Json> records(const std::string& type) {
    std::vector<Json> found;
    const Json all = output();
    for (const Json& record : all["records"]) {
      if (record["type"] == type) found.push_back(record);
    }
    return found;
  }

  // Runs until a field of the state has this value; false if it never does.
  bool runUntil(const std::string& field, const Json& value, int limit = minutes(1), int step = 1) {
    for (int ticks = 0; state()[field] != value; ticks += step) {
      if (ticks >= limit) return false;
      run(step);
    }
    return true;
  }

  protocol::Session session;
};

}  // namespace gardenling
